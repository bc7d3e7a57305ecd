// Turns materials into a frame's surfaces, each once.
#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <vector>

#include "core/arena.hpp"
#include "frame/effect_binder.hpp"
#include "frame/snapshot.hpp"
#include "resources/store.hpp"

namespace daedal {

// One pass of a material on one kind of mesh. The cache makes the other forms when they are asked
// for.
struct SurfaceForms {
  Surface plain;
  bool is_body = true;  // Whether it is the pass for shadows and the ground truth.
  SurfaceForms* next_pass = nullptr;
  const Surface* receiver = nullptr;
  std::optional<const Surface*> caster{};
  std::optional<const Surface*> truth{};
};

class SurfaceCache {
 public:
  SurfaceCache(const ResourceStore& store, Arena& arena);

  // Forgets the last frame's surfaces. `geometry` must last while the frame is built.
  void begin_frame(const ViewGeometry& geometry, Effect view_effect, double time);

  // How the first pass of `material`, or plain white if that is null, shows on an instance's mesh.
  SurfaceForms& forms(Material material, const MeshResource& mesh, const Instance& instance);

  // Whether any surface so far in this frame would be a mirror where it is flat.
  [[nodiscard]] bool has_mirrors() const { return has_mirrors_; }

  // With shadows on it, if it is lit.
  const Surface& receiver(SurfaceForms& forms);
  // For a shadow view, and for the ground truth; null if it plays no part there.
  const Surface* caster(SurfaceForms& forms);
  const Surface* truth(SurfaceForms& forms, const MeshResource& mesh);

 private:
  // One material's surfaces, by which attributes the mesh has.
  struct Variants {
    std::uint64_t frame = 0;
    Material material;
    std::array<SurfaceForms*, 24> surfaces{};
  };

  SurfaceForms* make_forms(Material handle, const MeshResource& mesh);
  SurfaceForms* for_instance(SurfaceForms& shared, const Instance& instance);
  const Surface* silhouette(const Surface& surface, std::uint32_t features);

  const ResourceStore& store_;
  Arena& arena_;
  EffectBinder effects_;
  MaterialResource no_material_;
  Effect view_effect_;
  glm::vec3 origin_{0.0F};
  double time_ = 0;
  bool has_mirrors_ = false;
  std::vector<Variants> by_material_;  // The null material first, then by slot in the pool.
  std::uint64_t frame_ = 0;
};

}  // namespace daedal
