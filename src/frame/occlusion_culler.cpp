#include "frame/occlusion_culler.hpp"

#include <algorithm>
#include <tuple>

namespace daedal {
namespace {

// First the largest things are drawn, and then the smaller ones that those leave in sight.
constexpr float least_share_at_first = 1.0F / 16;
constexpr float least_share_at_last = 1.0F / 512;
// These keep a round's cost to a small part of the picture's.
constexpr std::size_t most_occluders = 512;
constexpr float pixels_for_each_triangle = 16;
constexpr float least_triangle_budget = 1024;

float triangles_of(const Draw& draw) {
  return static_cast<float>(draw.mesh->parts[draw.part].index_count) / 3;
}

}  // namespace

OcclusionCuller::OcclusionCuller(SurfaceCache& surfaces, Arena& arena)
    : surfaces_(surfaces), arena_(arena) {
  candidates_.reserve(4 * most_occluders);
}

void OcclusionCuller::begin_frame(const SceneGraph& scene, const View& view,
                                  const ViewGeometry& geometry, bool is_wanted) {
  geometry_ = &geometry;
  tests_ = Tests::none;
  if (!is_wanted || painter_ == nullptr) return;
  const bool may_show_through = scene.store().has_had_see_through_passes();
  finder_.detail = {&geometry, view.detail_error};
  if (may_show_through && may_depth_recede(scene)) return;

  TargetResource no_target;
  view_ = geometry.empty_view(ViewKind::shadow, no_target);
  view_.target = nullptr;
  picture_pixels_ = float(view_.size.width) * float(view_.size.height);
  pyramid_.begin(view_.view_projection, view_.size);
  const float large = picture_pixels_ * least_share_at_first;
  nearest_pixel_ = static_cast<float>(geometry.pixel_height_at(0));
  pixel_growth_ = static_cast<float>(geometry.pixel_height_at(1)) - nearest_pixel_;
  find_candidates(scene, large, infinity);
  draw_candidates(view.samples);
  find_candidates(scene, picture_pixels_ * least_share_at_last, large);
  draw_candidates(view.samples);
  tests_ = may_show_through ? Tests::instances : Tests::boxes;
}

bool OcclusionCuller::has_pass(const Placement& placement, bool (*wanted)(const PassState&)) {
  for (const MeshPart& part : placement.mesh.parts) {
    const SurfaceForms* forms =
        &surfaces_.forms(placement.material_of(part), placement.mesh, placement.instance);
    for (; forms != nullptr; forms = forms->next_pass) {
      if (wanted(forms->plain.pass)) return true;
    }
  }
  return false;
}

// A pass that writes its depth from behind an occluder lets later ones through too.
bool OcclusionCuller::may_depth_recede(const SceneGraph& scene) {
  const auto recedes = [](const PassState& pass) {
    return shows_through(pass) && pass.writes_depth;
  };
  bool found = false;
  finder_.for_each_in(scene, geometry_->origin(), geometry_->frustum(),
                      [&](const Placement& placement) { found |= has_pass(placement, recedes); });
  return found;
}

float OcclusionCuller::pixels_of(const Bounds& box, const glm::vec3& weights) const {
  const glm::vec3 sides = box.max - box.min;
  const glm::vec3 faces(sides.y * sides.z, sides.z * sides.x, sides.x * sides.y);
  const float distance =
      std::max(geometry_->distance_to_nearest(box), geometry_->camera().near_plane);
  const float pixel = nearest_pixel_ + pixel_growth_ * distance;
  return glm::dot(faces, weights) / (pixel * pixel);
}

float OcclusionCuller::pixels_as_seen(const Bounds& box) const {
  const glm::vec3 offset = (box.min + box.max) * 0.5F - geometry_->position();
  const glm::vec3 sight =
      geometry_->orthographic() ? geometry_->forward() : direction_of(offset, geometry_->forward());
  return pixels_of(box, glm::abs(sight));
}

void OcclusionCuller::find_candidates(const SceneGraph& scene, float least_pixels,
                                      float most_pixels) {
  candidates_.clear();
  finder_.for_each(
      scene, geometry_->origin(),
      [&](const Bounds& box) {
        return pixels_of(box, glm::vec3(1.0F)) >= least_pixels &&
               geometry_->frustum().may_see(box) && !pyramid_.hides(box);
      },
      [&](const Placement& placement) { add_candidates(placement, least_pixels, most_pixels); });
}

void OcclusionCuller::add_candidates(const Placement& placement, float least_pixels,
                                     float most_pixels) {
  const MeshResource& mesh = placement.mesh;
  if (placement.posed() || mesh.primitive != Primitive::triangle) return;
  for (std::uint32_t part = 0; part < mesh.parts.size(); ++part) {
    const Bounds box = placement.bounds_of(mesh.parts[part]);
    const float pixels = pixels_as_seen(box);
    if (!(pixels >= least_pixels && pixels < most_pixels) || !geometry_->frustum().may_see(box))
      continue;
    SurfaceForms& forms =
        surfaces_.forms(placement.material_of(mesh.parts[part]), mesh, placement.instance);
    if (forms.plain.has(feature::cutout | feature::blend | feature::transmission)) continue;
    Draw draw = placement.draw();
    draw.part = part;
    // It must be there in the ground truth too, whose surface has just the sides that show.
    draw.surface = surfaces_.truth(forms, mesh);
    if (draw.surface == nullptr || triangles_of(draw) > pixels) continue;
    candidates_.push_back({draw, pixels, geometry_->distance_to_nearest(box)});
  }
}

void OcclusionCuller::draw_candidates(int samples) {
  if (candidates_.empty()) return;
  std::ranges::sort(candidates_, {}, [](const Candidate& candidate) {
    return std::tuple(-candidate.pixels, candidate.draw.instance, candidate.draw.part);
  });
  float budget = std::max(picture_pixels_ / pixels_for_each_triangle, least_triangle_budget);
  queue_.clear();
  for (const Candidate& candidate :
       std::span(candidates_).first(std::min(candidates_.size(), most_occluders))) {
    if (triangles_of(candidate.draw) > budget) continue;
    budget -= triangles_of(candidate.draw);
    queue_.add(opaque_key(DrawOrder::front_to_back, {}, candidate.distance), candidate.draw);
  }
  view_.opaque = queue_.sorted(arena_);

  const Size size = DepthPyramid::cells_over(view_.size);
  const auto paint = [&](int count) {
    const std::span cells = arena_.allocate<float>(std::size_t{1} * size.width * size.height);
    view_.samples = count;
    painter_->draw_occluders(view_, cells);
    return cells;
  };
  // The ground truth is always taken at the pixels' centres, where none of four samples lies.
  const std::span<float> cells = paint(1);
  if (samples > 1) {
    std::ranges::transform(cells, paint(samples), cells.begin(),
                           [](float one, float other) { return std::min(one, other); });
  }
  pyramid_.add(cells);
}

}  // namespace daedal
