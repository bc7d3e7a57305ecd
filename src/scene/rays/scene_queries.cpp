// The public scene's ray and collision queries.
#include <algorithm>
#include <daedal/scene.hpp>

#include "core/float_mode.hpp"
#include "core/geometry.hpp"
#include "scene/rays/sliding.hpp"
#include "scene/scene_graph.hpp"

namespace daedal {
namespace {

// Leaves out a subtree, and for picking the faces that their materials cull.
class QueryFilter final : public HitFilter {
 public:
  QueryFilter(const SceneGraph& scene, Node ignored, bool culls = false)
      : scene_(scene), ignored_(ignored ? &scene.get(ignored) : nullptr), culls_(culls) {}

  // Null where it would keep everything.
  HitFilter* if_needed() { return ignored_ != nullptr || culls_ ? this : nullptr; }

  [[nodiscard]] bool keeps_all(std::uint32_t row, std::uint32_t /*part*/) const override {
    return !culls_ && !is_ignored(row);
  }

  [[nodiscard]] RayMask keep(const Meeting& meeting) override {
    if (is_ignored(meeting.row)) return 0;
    const Instance& instance = scene_.instances()[meeting.row];
    const MeshResource* mesh = scene_.store().find(instance.mesh);
    if (mesh == nullptr) return 0;
    const MaterialResource* material =
        scene_.store().find(instance.material_of(mesh->parts[meeting.part].material_slot));
    if (material == nullptr) return meeting.rays & ~meeting.backs;
    RayMask shown = 0;
    if (material->passes().empty()) shown = material->desc.double_sided ? ~0ULL : ~meeting.backs;
    for (const MaterialPass& pass : material->passes()) {
      if (pass.cull != Cull::front) shown |= ~meeting.backs;
      if (pass.cull != Cull::back) shown |= meeting.backs;
    }
    return meeting.rays & shown;
  }

 private:
  [[nodiscard]] bool is_ignored(std::uint32_t row) const {
    if (ignored_ == nullptr) return false;
    const SceneNode* node = scene_.node_of(row);
    while (node != nullptr && node != ignored_) node = node->parent;
    return node != nullptr;
  }

  const SceneGraph& scene_;
  const SceneNode* ignored_;
  bool culls_;
};

Hit hit_at(const SceneGraph& scene, const TrianglePlace& place, const Gap& gap, double distance) {
  const SceneNode* node = scene.node_of(place.row);
  const MeshResource& mesh = scene.store().get(scene.instances()[place.row].mesh);
  return {.node = (node->is_further_part ? node->parent : node)->handle,
          .triangle = mesh.parts[place.part].first_index / 3 + place.triangle,
          .point = gap.point,
          .normal = gap.normal,
          .distance = static_cast<float>(distance)};
}

// Up to a batch of a user's rays, in the form that the structure takes.
class QueryRays {
 public:
  explicit QueryRays(std::span<const Ray> rays) {
    for (std::size_t i = 0; i < rays.size(); ++i) {
      const Ray& ray = rays[i];
      const glm::vec3 direction = direction_of(ray.direction, glm::vec3(0.0F));
      if (!is_finite(ray.origin) || direction == glm::vec3(0.0F) || !(ray.length >= 0)) {
        fail(ErrorKind::invalid_argument,
             "a ray needs a finite origin and direction, and a length that is not negative");
      }
      for (int k = 0; k < 3; ++k) {
        origins_[k][i] = ray.origin[k];
        directions_[k][i] = direction[k];
      }
      ends_[i] = ray.length;
      mask_ |= RayMask{1} << i;
    }
  }

  [[nodiscard]] RayBatch batch() const {
    static constexpr Numbers starts{};
    return {.mask = mask_,
            .origins = {origins_[0].data(), origins_[1].data(), origins_[2].data()},
            .directions = {directions_[0].data(), directions_[1].data(), directions_[2].data()},
            .starts = starts.data(),
            .ends = ends_.data()};
  }
  [[nodiscard]] glm::dvec3 direction(std::size_t i) const {
    return {directions_[0][i], directions_[1][i], directions_[2][i]};
  }

 private:
  using Numbers = std::array<float, rays_per_batch>;

  std::array<Numbers, 3> origins_{};
  std::array<Numbers, 3> directions_{};
  Numbers ends_{};
  RayMask mask_ = 0;
};

void cast_batch(SceneGraph& scene, std::span<const Ray> rays, QueryFilter filter,
                std::span<std::optional<Hit>> hits) {
  const StandardFloatMode float_mode;
  const RayStructure& structure = scene.rays();
  const QueryRays query(rays);
  std::array<std::array<std::int32_t, rays_per_batch>, 3> places{};
  std::array<std::array<float, rays_per_batch>, 3> numbers{};
  auto& [rows, parts, triangles] = places;
  auto& [seconds, thirds, distances] = numbers;
  const RayMask found = structure.find_nearest(query.batch(), filter.if_needed(),
                                               {rows.data(),
                                                parts.data(),
                                                triangles.data(),
                                                {seconds.data(), thirds.data()},
                                                distances.data()});
  for (std::size_t i = 0; i < rays.size(); ++i) {
    hits[i].reset();
    if ((found >> i & 1U) == 0) continue;
    const TrianglePlace place{static_cast<std::uint32_t>(rows[i]),
                              static_cast<std::uint32_t>(parts[i]),
                              static_cast<std::uint32_t>(triangles[i])};
    const auto [first, second, third] = structure.corners(place);
    const glm::dvec3 point =
        first + (second - first) * double{seconds[i]} + (third - first) * double{thirds[i]};
    const glm::dvec3 back = -query.direction(i);
    const glm::dvec3 normal = direction_of(glm::cross(second - first, third - first), back);
    hits[i] = hit_at(scene, place, {point, glm::dot(normal, back) < 0 ? -normal : normal, 0},
                     distances[i]);
  }
}

void check_move(const Capsule& capsule, const glm::vec3& motion) {
  if (!is_finite(capsule.position) || !is_finite(capsule.axis) || !is_finite(motion)) {
    fail(ErrorKind::invalid_argument, "a capsule's position, axis and motion must be finite");
  }
  if (!(capsule.radius > 0 && capsule.radius < infinity)) {
    fail(ErrorKind::invalid_argument, "a capsule's radius must be finite and above 0, not {}",
         capsule.radius);
  }
}

}  // namespace

std::optional<Hit> Scene::cast(const Ray& ray, Node ignored) const {
  std::optional<Hit> hit;
  cast_batch(*graph_, {&ray, 1}, {*graph_, ignored}, {&hit, 1});
  return hit;
}

void Scene::cast(std::span<const Ray> rays, std::span<std::optional<Hit>> hits,
                 Node ignored) const {
  if (rays.size() != hits.size()) {
    fail(ErrorKind::invalid_argument, "there are {} rays but room for {} hits", rays.size(),
         hits.size());
  }
  for (std::size_t first = 0; first < rays.size(); first += rays_per_batch) {
    const std::size_t count = std::min<std::size_t>(rays_per_batch, rays.size() - first);
    cast_batch(*graph_, rays.subspan(first, count), {*graph_, ignored}, hits.subspan(first, count));
  }
}

bool Scene::blocks(const Ray& ray, Node ignored) const {
  const StandardFloatMode float_mode;
  QueryFilter filter(*graph_, ignored);
  return graph_->rays().find_blocked(QueryRays({&ray, 1}).batch(), filter.if_needed()) != 0;
}

std::optional<Hit> Scene::pick(const Camera& camera, const glm::vec2& place, Size size) const {
  const Ray ray = camera.ray_through(place, size);
  std::optional<Hit> hit;
  cast_batch(*graph_, {&ray, 1}, {*graph_, {}, true}, {&hit, 1});
  return hit;
}

std::optional<Hit> Scene::sweep(const Capsule& capsule, const glm::vec3& motion,
                                Node ignored) const {
  const StandardFloatMode float_mode;
  check_move(capsule, motion);
  const QueryFilter filter(*graph_, ignored);
  const std::optional<SceneContact> contact =
      CapsuleMover(graph_->rays(), filter, capsule).sweep(motion);
  if (!contact) return std::nullopt;
  return hit_at(*graph_, contact->place, contact->gap, contact->distance);
}

Slide Scene::slide(const Capsule& capsule, const glm::vec3& motion, Node ignored) const {
  const StandardFloatMode float_mode;
  check_move(capsule, motion);
  const QueryFilter filter(*graph_, ignored);
  return CapsuleMover(graph_->rays(), filter, capsule).slide(motion);
}

}  // namespace daedal
