// A scene's triangles, arranged for rays. It serves both the scene's queries and `trace`.
#pragma once

#include <array>
#include <cstdint>
#include <memory>
#include <span>
#include <vector>

#include "resources/store.hpp"
#include "scene/instance.hpp"
#include "scene/spatial_index.hpp"

namespace daedal {

inline constexpr int rays_per_batch = 64;
using RayMask = std::uint64_t;  // A bit for each ray of a batch.

// Each array has `rays_per_batch` entries, unless the mask is 1.
struct RayBatch {
  RayMask mask = 0;
  glm::vec3 base{0.0F};  // The origins count from here.
  std::array<const float*, 3> origins{};
  std::array<const float*, 3> directions{};
  const float* starts = nullptr;
  const float* ends = nullptr;
  bool is_coherent = false;
};

// Only the entries of rays that hit are written.
struct HitBatch {
  std::int32_t* rows = nullptr;
  std::int32_t* parts = nullptr;
  std::int32_t* triangles = nullptr;  // In the part.
  std::array<float*, 2> weights{};    // Of the second and the third corner.
  float* distances = nullptr;
};

// Decides which hits count.
class HitFilter {
 public:
  // Some rays that meet one part of one instance.
  struct Meeting {
    std::uint32_t row;
    std::uint32_t part;
    RayMask rays;
    RayMask backs;  // Those that meet a back face.
    int first_ray;  // The one that `distances` starts at.
    const float* distances;
  };

  // A short cut for parts whose hits all count.
  [[nodiscard]] virtual bool keeps_all(std::uint32_t row, std::uint32_t part) const = 0;
  [[nodiscard]] virtual RayMask keep(const Meeting& meeting) = 0;

 protected:
  ~HitFilter() = default;
};

// Sees each batch that is traced, on the thread that traces it. The benchmark replays them.
class RayObserver {
 public:
  virtual void see(const RayBatch& rays, bool wants_nearest) = 0;

 protected:
  ~RayObserver() = default;
};

struct TrianglePlace {
  std::uint32_t row = 0;
  std::uint32_t part = 0;
  std::uint32_t triangle = 0;
};

// A mesh's vertices as an instance's pose bends them, in the mesh's space.
struct Vertices {
  std::span<const glm::vec3> positions;
  std::span<const glm::vec3> normals;
  std::span<const glm::vec4> tangents;
};

// Between updates, any number of threads may use what is const.
class RayStructure {
 public:
  RayStructure() = default;
  RayStructure(const RayStructure&) = delete;
  RayStructure& operator=(const RayStructure&) = delete;
  virtual ~RayStructure() = default;

  // The next update looks at this row of the instance table again.
  virtual void note_change(std::uint32_t row) = 0;
  // Makes the next update keep its precision near a place, unless views have just been elsewhere.
  virtual void centre_on(const glm::vec3& place) = 0;
  virtual void update(std::span<const Instance> instances) = 0;

  // These return the rays that hit. Rays that are not finite miss.
  virtual RayMask find_nearest(const RayBatch& rays, HitFilter* filter,
                               const HitBatch& hits) const = 0;
  virtual RayMask find_blocked(const RayBatch& rays, HitFilter* filter) const = 0;
  // Appends all triangles that reach into a sphere, and maybe more.
  virtual void find_near(const glm::dvec3& centre, double radius,
                         std::vector<TrianglePlace>& found) const = 0;

  // In the world.
  [[nodiscard]] virtual std::array<glm::dvec3, 3> corners(const TrianglePlace& place) const = 0;
  // Of a visible instance that has a pose.
  [[nodiscard]] virtual Vertices bent_vertices(std::uint32_t row) const = 0;
  // The point that its own coordinates count from. Their rounding grows with the way from there.
  [[nodiscard]] virtual glm::vec3 anchor() const = 0;

  RayObserver* observer = nullptr;
  std::vector<TrianglePlace> room;  // For `find_near`, so that no query needs memory of its own.
};

// These throw in a build without Embree. The index must be up to date whenever the structure is.
std::unique_ptr<RayStructure> make_ray_structure(const ResourceStore& store,
                                                 const SpatialIndex& index);
void check_rays_are_built();

}  // namespace daedal
