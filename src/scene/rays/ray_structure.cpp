// Keeps an Embree scene in step with the instance table.
//
// A row either places a shape that all users of its mesh share, so that moving it costs nothing; or
// is baked into the world's coordinates, which spares rays the change of space.
#include "scene/rays/ray_structure.hpp"

#include <glm/matrix.hpp>
#include <unordered_map>
#include <utility>

#include "core/fail.hpp"
#include "core/geometry.hpp"
#include "scene/rays/bent_mesh.hpp"
#include "scene/rays/packets.hpp"
#include "scene/rays/triangles.hpp"

namespace daedal {
namespace {

// Metres from the anchor, within which a float is still finer than a hundredth of a millimetre.
constexpr float anchor_reach = 100;
// Moving it bakes everything again. So it waits for this many views in a row that are further away,
// as two cameras may take turns; but not if they are very far.
constexpr int patience = 16;
constexpr float far_anchor_reach = 2000;

// The size up to which a mesh that stands still is baked. Rays spend longer in larger ones anyway.
constexpr std::size_t most_baked_indices = 3 << 14U;
// A tiny mesh is baked even where it moves, for its first few users. It is often a floor or a wall,
// and entering its instance would cost each of many rays more than its triangles do.
constexpr std::size_t most_tiny_indices = 3 << 5U;
constexpr long most_baked_users = 8;

// Embree inverts each instance's matrix, in floats.
bool can_be_inverted(const glm::dmat3& axes) {
  const double volume = std::fabs(glm::determinant(axes));
  const double longest = std::max({length(axes[0]), length(axes[1]), length(axes[2])});
  return volume > 1.0e-30 && volume < 1.0e30 && volume > 1.0e-12 * longest * longest * longest;
}

bool has_triangles(const MeshResource& mesh) {
  return mesh.primitive == Primitive::triangle && !mesh.parts.empty();
}

// Calls `visit(geometry, triangle)` for those of a scene's own that may reach into a sphere.
template <typename Visit>
void for_each_near(RTCScene scene, const glm::vec3& centre, double radius, Visit visit) {
  const double rounding = 1.0e-6 * (glm::length(centre) + radius);
  RTCPointQuery query{centre.x, centre.y, centre.z, 0, static_cast<float>(radius + rounding)};
  RTCPointQueryContext context;
  rtcInitPointQueryContext(&context);
  const auto call = [](RTCPointQueryFunctionArguments* arguments) {
    if (arguments->context->instStackSize == 0) {
      (*static_cast<Visit*>(arguments->userPtr))(arguments->geomID, arguments->primID);
    }
    return false;
  };
  rtcPointQuery(scene, &query, &context, call, &visit);
}

class EmbreeStructure final : public RayStructure {
 public:
  EmbreeStructure(const ResourceStore& store, const SpatialIndex& index)
      : store_(store), index_(index), device_(embree::make_device()) {
    if (!device_) fail(ErrorKind::unavailable, "Embree cannot start on this machine");
    is_wide_ = rtcGetDeviceProperty(device(), RTC_DEVICE_PROPERTY_NATIVE_RAY16_SUPPORTED) != 0;
    scene_ = embree::make_scene(device(), true);
    rtcCommitScene(scene_.get());
  }

  void note_change(std::uint32_t row) override {
    if (row >= slots_.size()) return;  // New rows are found by their number.
    if (!std::exchange(slots_[row].is_stale, true)) stale_rows_.push_back(row);
  }

  void centre_on(const glm::vec3& place) override {
    const float distance = glm::distance(place, anchor_);
    views_since_near_ = distance <= anchor_reach ? 0 : views_since_near_ + 1;
    if (views_since_near_ < patience && distance <= far_anchor_reach) return;
    views_since_near_ = 0;
    anchor_ = glm::trunc(place);
    for (std::uint32_t row = 0; row < slots_.size(); ++row) note_change(row);
  }

  void update(std::span<const Instance> instances) override {
    note_new_rows(instances.size());
    for (; !stale_rows_.empty(); stale_rows_.pop_back()) {
      const std::uint32_t row = stale_rows_.back();
      rewrite(row, instances[row]);
      slots_[row].is_stale = false;
    }
    if (!std::exchange(awaits_commit_, false)) return;
    rtcCommitScene(scene_.get());
    if (rtcGetDeviceError(device()) != RTC_ERROR_NONE) {
      fail(ErrorKind::limit, "Embree cannot hold the scene's triangles");
    }
  }

  RayMask find_nearest(const RayBatch& rays, HitFilter* filter,
                       const HitBatch& hits) const override {
    if (observer != nullptr) observer->see(rays, true);
    return embree::find_nearest(
        {scene_.get(), rows_.data(), is_wide_, rays.base - anchor_, rays, filter}, hits);
  }

  RayMask find_blocked(const RayBatch& rays, HitFilter* filter) const override {
    if (observer != nullptr) observer->see(rays, false);
    return embree::find_blocked(
        {scene_.get(), rows_.data(), is_wide_, rays.base - anchor_, rays, filter});
  }

  // Embree 3 does not scale a query's radius for an instance, so each is asked in its own space.
  void find_near(const glm::dvec3& centre, double radius,
                 std::vector<TrianglePlace>& found) const override {
    for_each_near(
        scene_.get(), centre - glm::dvec3(anchor_), radius,
        [&](std::uint32_t row, unsigned triangle) { found.push_back(place_of(row, triangle)); });
    const auto is_near = [&](const Bounds& box) {
      const glm::dvec3 nearest = glm::clamp(centre, glm::dvec3(box.min), glm::dvec3(box.max));
      return glm::distance(centre, nearest) <= radius + 1.0e-6 * glm::length(centre);
    };
    index_.find(SpatialIndex::Among::all, is_near, [&](std::uint32_t row) {
      const Slot& slot = slots_[row];
      if (slot.attached == nullptr || slot.attached != slot.instance.get()) return;
      const glm::dmat3 to_mesh = glm::inverse(glm::dmat3(slot.to_world));
      const double most_stretch =
          glm::length(glm::dvec3(length(to_mesh[0]), length(to_mesh[1]), length(to_mesh[2])));
      for_each_near(slot.shape->scene.get(), to_mesh * (centre - slot.to_world[3]),
                    radius * most_stretch, [&](unsigned /*geometry*/, unsigned triangle) {
                      found.push_back(place_of(row, triangle));
                    });
    });
  }

  [[nodiscard]] std::array<glm::dvec3, 3> corners(const TrianglePlace& place) const override {
    const Triangles& triangles = *rows_[place.row].triangles;
    const auto corner = [&](int k) {
      return slots_[place.row].to_world *
             glm::dvec4(triangles.corner(place.part, place.triangle, k), 1);
    };
    return {corner(0), corner(1), corner(2)};
  }

  [[nodiscard]] Vertices bent_vertices(std::uint32_t row) const override {
    const BentMesh& bent = slots_[row].baked->bent;
    return {bent.positions, bent.normals, bent.tangents};
  }

  [[nodiscard]] glm::vec3 anchor() const override { return anchor_; }

 private:
  // What all the rows with one mesh share.
  struct Shape {
    Triangles triangles;
    embree::Scene scene;
    std::uint64_t version = 0;  // Of the mesh; 0 until a row places it.
  };

  struct Baked {
    Triangles triangles;
    BentMesh bent;
    bool is_at_rest = false;
  };

  struct Slot {
    [[nodiscard]] bool is_baked_at_rest(const glm::vec3& anchor) const {
      return baked && baked->is_at_rest && to_world[3] == glm::dvec3(anchor);
    }

    [[nodiscard]] bool is_worth_baking(const MeshResource& resource) const {
      const std::size_t indices = resource.indices.size();
      return (stands_alone && indices <= most_baked_indices) ||
             (is_early_user && indices <= most_tiny_indices);
    }

    Mesh mesh;
    std::uint64_t mesh_version = 0;
    glm::mat4 world{1.0F};
    glm::dmat4x3 to_world{1.0};  // From its triangles' coordinates.
    std::shared_ptr<Shape> shape;
    std::unique_ptr<Baked> baked;
    embree::Geometry instance;
    RTCGeometry attached = nullptr;
    bool stands_alone = false;   // It was its mesh's first user, and has not moved since.
    bool is_early_user = false;  // Its mesh had few others when it came.
    bool is_stale = false;
  };

  [[nodiscard]] RTCDevice device() const { return device_.get(); }

  [[nodiscard]] TrianglePlace place_of(std::uint32_t row, unsigned triangle) const {
    const glm::uvec2 in_part = rows_[row].triangles->locate(triangle);
    return {row, in_part.x, in_part.y};
  }

  void note_new_rows(std::size_t count) {
    const auto known = static_cast<std::uint32_t>(slots_.size());
    slots_.resize(count);
    rows_.resize(count);
    stale_rows_.reserve(slots_.capacity());
    for (std::uint32_t row = known; row < count; ++row) note_change(row);
  }

  void rewrite(std::uint32_t row, const Instance& instance) {
    Slot& slot = slots_[row];
    const MeshResource* mesh = store_.find(instance.mesh);
    rows_[row] = {};
    if (mesh == nullptr || slot.mesh != instance.mesh) release(row);
    if (mesh == nullptr || !instance.visible) return attach(row, nullptr);

    const bool is_new = std::exchange(slot.mesh_version, mesh->version) != mesh->version;
    if (!slot.shape) take_shape(slot, instance.mesh);
    const bool has_moved = std::exchange(slot.world, instance.world) != instance.world;
    if (has_moved && !is_new) slot.stands_alone = false;
    if (!has_moved && !is_new && instance.pose.empty() && slot.is_baked_at_rest(anchor_)) {
      return show_baked(row);
    }
    const glm::dmat3 axes(instance.world);
    slot.to_world = glm::dmat4x3(instance.world);
    slot.to_world[3] += axes * glm::dvec3(mesh->pivot);
    if (!instance.pose.empty() || !can_be_inverted(axes) || slot.is_worth_baking(*mesh)) {
      bake(row, *mesh, instance.pose);
    } else {
      place(row, *mesh);
    }
  }

  void release(std::uint32_t row) {
    attach(row, nullptr);
    Slot& slot = slots_[row];
    if (slot.shape.use_count() == 1) shapes_.erase(slot.mesh.bits);
    slot = {};
  }

  void take_shape(Slot& slot, Mesh mesh) {
    std::weak_ptr<Shape>& known = shapes_[mesh.bits];
    slot.mesh = mesh;
    slot.stands_alone = known.expired();
    known = slot.shape = known.expired() ? std::make_shared<Shape>() : known.lock();
    slot.is_early_user = slot.shape.use_count() <= most_baked_users;
  }

  // Null takes the row's geometry out of the scene.
  void attach(std::uint32_t row, RTCGeometry geometry) {
    RTCGeometry before = std::exchange(slots_[row].attached, geometry);
    awaits_commit_ = awaits_commit_ || before != nullptr || geometry != nullptr;
    if (before == geometry) return;
    if (before != nullptr) rtcDetachGeometry(scene_.get(), row);
    if (geometry != nullptr) rtcAttachGeometryByID(scene_.get(), geometry, row);
  }

  void bake(std::uint32_t row, const MeshResource& mesh, const Pose& pose) {
    Slot& slot = slots_[row];
    if (!slot.baked) slot.baked = std::make_unique<Baked>();
    auto& [triangles, bent, is_at_rest] = *slot.baked;
    is_at_rest = false;
    if (!pose.empty()) bent.bend(mesh, pose);
    if (!has_triangles(mesh)) return attach(row, nullptr);

    positions_ = pose.empty() ? mesh.positions : bent.positions;
    for (glm::vec3& position : positions_) {
      position = slot.to_world * glm::dvec4(position, 1) - glm::dvec3(anchor_);
    }
    triangles.assign(device(), mesh, positions_,
                     mesh.dynamic || !slot.stands_alone || !pose.empty());
    is_at_rest = pose.empty();
    slot.to_world = {{1, 0, 0}, {0, 1, 0}, {0, 0, 1}, anchor_};
    show_baked(row);
  }

  void show_baked(std::uint32_t row) {
    const Slot& slot = slots_[row];
    rows_[row] = {&slot.baked->triangles, glm::determinant(glm::dmat3(slot.world)) < 0};
    attach(row, slot.baked->triangles.geometry());
  }

  void place(std::uint32_t row, const MeshResource& mesh) {
    if (!has_triangles(mesh)) return attach(row, nullptr);
    Slot& slot = slots_[row];
    Shape& shape = *slot.shape;
    if (std::exchange(shape.version, mesh.version) != mesh.version) {
      if (shape.triangles.assign(device(), mesh, mesh.positions, mesh.dynamic)) {
        shape.scene = embree::make_scene(device(), mesh.dynamic);
        rtcAttachGeometry(shape.scene.get(), shape.triangles.geometry());
      }
      rtcCommitScene(shape.scene.get());
    }
    if (!slot.instance) slot.instance.reset(rtcNewGeometry(device(), RTC_GEOMETRY_TYPE_INSTANCE));
    glm::mat4x3 matrix(slot.to_world);
    matrix[3] = slot.to_world[3] - glm::dvec3(anchor_);
    rtcSetGeometryInstancedScene(slot.instance.get(), shape.scene.get());
    rtcSetGeometryTransform(slot.instance.get(), 0, RTC_FORMAT_FLOAT3X4_COLUMN_MAJOR, &matrix);
    rtcCommitGeometry(slot.instance.get());
    rows_[row] = {&shape.triangles, false};
    attach(row, slot.instance.get());
    slot.baked.reset();
  }

  const ResourceStore& store_;
  const SpatialIndex& index_;
  embree::Device device_;
  embree::Scene scene_;
  std::vector<Slot> slots_;  // By row, as the next are.
  std::vector<RowTriangles> rows_;
  std::vector<std::uint32_t> stale_rows_;
  std::unordered_map<std::uint64_t, std::weak_ptr<Shape>> shapes_;  // By mesh.
  std::vector<glm::vec3> positions_;                                // For baking.
  glm::vec3 anchor_{0.0F};
  int views_since_near_ = patience;
  bool is_wide_ = false;
  bool awaits_commit_ = false;
};

}  // namespace

void check_rays_are_built() {}

std::unique_ptr<RayStructure> make_ray_structure(const ResourceStore& store,
                                                 const SpatialIndex& index) {
  return std::make_unique<EmbreeStructure>(store, index);
}

}  // namespace daedal
