// Which faces a chunk of the maze is made of.
//
// A cell owns every face that looks into it: its floor and roof, one side of each wall, and a
// quarter of each post. So what an eye between floor and roof sees belongs to the cells that its
// rays pass through, which is what makes portal culling exact.
#pragma once

#include <cstdint>
#include <unordered_map>
#include <vector>

#include "maze/world/chunk.hpp"
#include "maze/world/decor.hpp"
#include "maze/world/face_mesh.hpp"

namespace daedal::maze {

// By `cell_index`.
using OwnMaterials = std::unordered_map<std::size_t, CellMaterials>;

// All that geometry depends on.
struct Blueprint {
  const Maze& maze;
  const Look& look;
  const Furnishings& furnishings;
  const OwnMaterials& own_materials;
  std::uint64_t seed = 0;  // Places the adverts.
  int tessellation = 1;
};

// Relative to the south-west corner of the chunk.
struct ChunkFaces {
  std::vector<Face> body;
  std::vector<Face> roof;
};

// Replaces `faces` with a chunk's.
void lay_out_chunk(const Blueprint& blueprint, Cell chunk, ChunkFaces& faces);

// Likewise with one cell's, relative to its own corner.
void lay_out_cell(const Blueprint& blueprint, Cell cell, ChunkFaces& faces);

// Replaces `faces` with as many, in as many of the theme's materials, as any chunk can have.
void lay_out_largest_chunk(const Blueprint& blueprint, ChunkFaces& faces);

}  // namespace daedal::maze
