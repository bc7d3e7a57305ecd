// The mirrors, panes and water of a glazed theme: where they are, and what they are made of.
#pragma once

#include <array>
#include <vector>

#include "maze/grid.hpp"
#include "maze/world/face_mesh.hpp"
#include "maze/world/side.hpp"
#include "toolkit/owned_resources.hpp"

namespace daedal::maze {

// Metres. It stays below every sill, so that glass never stands in water.
inline constexpr float water_level = 3.0F / 32;

struct Glazing {
  Material mirror;
  Material water;
  Material trim;
  Material clear_glass;
  std::array<Material, 5> stained_glass;
};

Glazing create_glazing(Engine& engine, toolkit::OwnedResources& owned);

// Of the two cells beside a wall, the one that has it on such a side builds its pane.
constexpr bool is_near_side(Direction side) {
  return side == Direction::south || side == Direction::west;
}

enum class Opening { none, mirror, pane };

// Which walls of a maze are glazed. Along a corridor, every other wall may hold a pane, and those
// between may have a mirror on either face.
class Openings {
 public:
  explicit Openings(std::uint64_t seed) : seed_(Random(seed).next()) {}

  // For a side on which a wall stands. A pane is one from both sides.
  [[nodiscard]] Opening at(Cell cell, Direction side) const;
  // As if every wall had what it may.
  static Opening possible_at(Cell cell, Direction side);
  // For choices about one wall, the same from both sides.
  [[nodiscard]] Random luck_at(Cell cell, Direction side) const;

 private:
  std::uint64_t seed_;
};

// One face of a wall with an arch through it, as far as the wall's middle.
void add_arch(const Side& side, Material wall, Material trim, std::vector<Face>& faces);
// What fills it. A mirror serves one side, and a pane both.
void add_mirror(const Side& side, const Glazing& glazing, std::vector<Face>& faces);
void add_clear_pane(const Side& side, const Glazing& glazing, std::vector<Face>& faces);
// Three lights side by side, in colours from `first_color` on.
void add_stained_pane(const Side& side, const Glazing& glazing, std::size_t first_color,
                      std::vector<Face>& faces);

}  // namespace daedal::maze
