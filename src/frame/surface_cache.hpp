// Turns materials into a frame's surfaces, each once.
#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <vector>

#include "core/arena.hpp"
#include "frame/snapshot.hpp"
#include "resources/store.hpp"

namespace daedal {

// One material on one kind of mesh. The cache makes the other forms when they are asked for.
struct SurfaceForms {
  Surface plain;
  const Surface* receiver = nullptr;
  std::optional<const Surface*> caster{};
  std::optional<const Surface*> truth{};
};

class SurfaceCache {
 public:
  SurfaceCache(const ResourceStore& store, Arena& arena);

  // Forgets the last frame's surfaces.
  void begin_frame() { ++frame_; }

  // How `material`, or plain white if that is null, shows on `mesh`.
  SurfaceForms& forms(Material material, const MeshResource& mesh);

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

  const Surface* silhouette(const Surface& surface, std::uint32_t features);

  const ResourceStore& store_;
  Arena& arena_;
  std::vector<Variants> by_material_;  // The null material first, then by slot in the pool.
  std::uint64_t frame_ = 0;
};

}  // namespace daedal
