// Keeps an Embree scene in step with the instance table: one Embree instance for each row.
#include "scene/rays/ray_structure.hpp"

#include <glm/matrix.hpp>
#include <unordered_map>
#include <utility>

#include "core/fail.hpp"
#include "core/geometry.hpp"
#include "scene/rays/bent_mesh.hpp"
#include "scene/rays/packets.hpp"
#include "scene/rays/shape.hpp"

namespace daedal {
namespace {

// Metres from the anchor, within which a float is still finer than a hundredth of a millimetre.
constexpr float anchor_reach = 100;

// Embree inverts each instance's matrix, in floats.
bool can_be_inverted(const glm::dmat3& axes) {
  const double volume = std::fabs(glm::determinant(axes));
  const double longest = std::max({length(axes[0]), length(axes[1]), length(axes[2])});
  return volume > 1.0e-30 && volume < 1.0e30 && volume > 1.0e-12 * longest * longest * longest;
}

class EmbreeStructure final : public RayStructure {
 public:
  explicit EmbreeStructure(const ResourceStore& store)
      : store_(store), device_(embree::make_device()) {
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
    if (glm::distance(place, anchor_) <= anchor_reach) return;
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
    return embree::find_nearest({scene_.get(), is_wide_, rays.base - anchor_, rays, filter}, hits);
  }

  RayMask find_blocked(const RayBatch& rays, HitFilter* filter) const override {
    if (observer != nullptr) observer->see(rays, false);
    return embree::find_blocked({scene_.get(), is_wide_, rays.base - anchor_, rays, filter});
  }

  void find_near(const glm::dvec3& centre, double radius,
                 std::vector<TrianglePlace>& found) const override {
    const glm::vec3 place = centre - glm::dvec3(anchor_);
    const double rounding = 1.0e-6 * (glm::length(place) + radius);
    RTCPointQuery query{place.x, place.y, place.z, 0, static_cast<float>(radius + rounding)};
    RTCPointQueryContext context;
    rtcInitPointQueryContext(&context);
    const auto add = [](RTCPointQueryFunctionArguments* arguments) {
      static_cast<std::vector<TrianglePlace>*>(arguments->userPtr)
          ->push_back({arguments->context->instID[0], arguments->geomID, arguments->primID});
      return false;
    };
    rtcPointQuery(scene_.get(), &query, &context, add, &found);
  }

  [[nodiscard]] std::array<glm::dvec3, 3> corners(const TrianglePlace& place) const override {
    const Slot& slot = slots_[place.row];
    const auto corner = [&](int k) {
      return slot.to_world * glm::dvec4(slot.shape->corner(place.part, place.triangle, k), 1);
    };
    return {corner(0), corner(1), corner(2)};
  }

  [[nodiscard]] Vertices bent_vertices(std::uint32_t row) const override {
    const BentMesh& bent = slots_[row].own->bent;
    return {bent.positions, bent.normals, bent.tangents};
  }

  [[nodiscard]] glm::vec3 anchor() const override { return anchor_; }

 private:
  struct SharedShape {
    Shape shape;
    std::uint64_t version = 0;
  };

  // For an instance that is posed, or too flat for Embree to place.
  struct OwnShape {
    Shape shape;
    BentMesh bent{};
    std::vector<glm::vec3> flattened{};
  };

  struct Slot {
    embree::Geometry instance;
    Mesh mesh;
    std::shared_ptr<SharedShape> shared;
    std::unique_ptr<OwnShape> own;
    const Shape* shape = nullptr;  // Null unless it shows.
    glm::dmat4x3 to_world{1.0};
    bool is_stale = false;
  };

  [[nodiscard]] RTCDevice device() const { return device_.get(); }

  void note_new_rows(std::size_t count) {
    const auto known = static_cast<std::uint32_t>(slots_.size());
    slots_.resize(count);
    stale_rows_.reserve(slots_.capacity());
    for (std::uint32_t row = known; row < count; ++row) note_change(row);
  }

  void rewrite(std::uint32_t row, const Instance& instance) {
    Slot& slot = slots_[row];
    const MeshResource* mesh = store_.find(instance.mesh);
    if (slot.mesh != instance.mesh || mesh == nullptr) release_shapes(slot);
    slot.mesh = instance.mesh;
    const bool showed = std::exchange(slot.shape, nullptr) != nullptr;
    if (mesh != nullptr && instance.visible) find_shape(slot, instance, *mesh);
    awaits_commit_ = awaits_commit_ || showed || slot.shape != nullptr;
    if (slot.shape != nullptr) {
      place(row, slot);
    } else if (showed) {
      rtcDetachGeometry(scene_.get(), row);
      slot.instance.reset();
    }
  }

  void release_shapes(Slot& slot) {
    if (slot.shared.use_count() == 1) shapes_.erase(slot.mesh.bits);
    slot.shared.reset();
    slot.own.reset();
  }

  void find_shape(Slot& slot, const Instance& instance, const MeshResource& mesh) {
    const glm::dmat3 axes(instance.world);
    slot.to_world = glm::dmat4x3(instance.world);
    slot.to_world[3] += axes * glm::dvec3(mesh.pivot);
    const bool is_flat = !can_be_inverted(axes);
    if (is_flat || !instance.pose.empty()) {
      if (!slot.own) slot.own = std::make_unique<OwnShape>(OwnShape{Shape(device())});
      slot.own->bent.bend(mesh, instance.pose);
    }
    if (mesh.primitive != Primitive::triangle || mesh.parts.empty()) return;
    if (!is_flat && instance.pose.empty()) return share_shape(slot, mesh);

    OwnShape& own = *slot.own;
    if (is_flat) {
      own.flattened = own.bent.positions;
      for (glm::vec3& position : own.flattened) position = axes * glm::dvec3(position);
      slot.to_world = {{1, 0, 0}, {0, 1, 0}, {0, 0, 1}, slot.to_world[3]};
    }
    own.shape.assign(mesh, is_flat ? own.flattened : own.bent.positions, true);
    slot.shape = &own.shape;
  }

  void share_shape(Slot& slot, const MeshResource& mesh) {
    if (!slot.shared) {
      std::weak_ptr<SharedShape>& known = shapes_[slot.mesh.bits];
      slot.shared = known.lock();
      if (!slot.shared) {
        known = slot.shared = std::make_shared<SharedShape>(SharedShape{Shape(device())});
      }
    }
    if (std::exchange(slot.shared->version, mesh.version) != mesh.version) {
      slot.shared->shape.assign(mesh, mesh.positions, mesh.dynamic);
    }
    slot.shape = &slot.shared->shape;
  }

  void place(std::uint32_t row, Slot& slot) {
    if (!slot.instance) {
      slot.instance.reset(rtcNewGeometry(device(), RTC_GEOMETRY_TYPE_INSTANCE));
      rtcAttachGeometryByID(scene_.get(), slot.instance.get(), row);
    }
    glm::mat4x3 matrix(slot.to_world);
    matrix[3] = slot.to_world[3] - glm::dvec3(anchor_);
    rtcSetGeometryInstancedScene(slot.instance.get(), slot.shape->scene());
    rtcSetGeometryTransform(slot.instance.get(), 0, RTC_FORMAT_FLOAT3X4_COLUMN_MAJOR, &matrix);
    rtcCommitGeometry(slot.instance.get());
  }

  const ResourceStore& store_;
  embree::Device device_;
  embree::Scene scene_;
  std::vector<Slot> slots_;  // By row.
  std::vector<std::uint32_t> stale_rows_;
  std::unordered_map<std::uint64_t, std::weak_ptr<SharedShape>> shapes_;  // By mesh.
  glm::vec3 anchor_{0.0F};
  bool is_wide_ = false;
  bool awaits_commit_ = false;
};

}  // namespace

void check_rays_are_built() {}

std::unique_ptr<RayStructure> make_ray_structure(const ResourceStore& store) {
  return std::make_unique<EmbreeStructure>(store);
}

}  // namespace daedal
