// The chunks in the scene, and their relief maps.
#pragma once

#include <daedal/terrain.hpp>

#include "terrain/chunks/chunk_mesh.hpp"
#include "terrain/chunks/slot_pool.hpp"
#include "terrain/holdings.hpp"
#include "terrain/look/surface.hpp"

namespace daedal::terrain {

class Ground {
 public:
  // Without a surface, every chunk has the description's material.
  Ground(Holdings& holdings, const Grid& grid, const Surface* surface, const TerrainDesc& desc);

  // Fills in all of the figures but `scattered`.
  TerrainStats update(const glm::vec3& eye, PixelSize pixel);

 private:
  struct Chunk {
    Mesh mesh;
    Node node;
    // What those hold.
    ChunkShape shape{};
    Material material{};
    std::uint32_t id = 0;
    bool is_visible = false;
  };
  struct Relief {
    Texture texture;
    Material material;
    Place place{.level = -1};
  };

  [[nodiscard]] MeshDesc describe_mesh() const;
  void make_room(std::span<const WantedChunk> wanted);
  Material material_for(Place place);

  Holdings& holdings_;
  const Grid& grid_;
  const Surface* surface_;
  Material material_;
  float pixel_error_;
  Quadtree quadtree_;
  SlotPool<Chunk> chunks_;
  SlotPool<Relief> reliefs_;
  ChunkMesh mesh_;
  Mesh pattern_;  // It lends its indices to every chunk.
  Image image_;
};

}  // namespace daedal::terrain
