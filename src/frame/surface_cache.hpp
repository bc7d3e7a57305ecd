// Turns materials into a frame's surfaces, each once.
#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "core/arena.hpp"
#include "frame/snapshot.hpp"
#include "resources/store.hpp"

namespace daedal {

class SurfaceCache {
 public:
  SurfaceCache(const ResourceStore& store, Arena& arena);

  // Forgets the last frame's surfaces.
  void begin_frame() { ++frame_; }

  // How `material`, or plain white if that is null, shows on `mesh`.
  const Surface& surface(Material material, const MeshResource& mesh);

 private:
  // One material's surfaces, by which attributes the mesh has.
  struct Variants {
    std::uint64_t frame = 0;
    Material material;
    std::array<const Surface*, 24> surfaces{};
  };

  const ResourceStore& store_;
  Arena& arena_;
  std::vector<Variants> by_material_;  // The null material first, then by slot in the pool.
  std::uint64_t frame_ = 0;
};

}  // namespace daedal
