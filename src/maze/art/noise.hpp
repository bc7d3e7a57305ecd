// Irregularity for patterns: smooth noise, and ways of dividing a square into pieces. All of them
// repeat every metre, so that textures have no seams.
#pragma once

#include <vector>

#include "maze/art/paint.hpp"

namespace daedal::maze {

// Fractal noise, tabulated once.
class Noise {
 public:
  Noise();

  // From about -1 to 1, in blotches a quarter of a metre wide and smaller. Scale `at` by whole
  // numbers to keep the period.
  [[nodiscard]] float operator()(glm::vec2 at) const;

 private:
  std::vector<float> table_;
};

// From -1 to 1, and different in each texel.
float speckle(glm::vec2 at);

// A brick, tile, pebble or leaf.
struct Piece {
  glm::vec2 offset{0.0F};  // Metres from its middle.
  float inset = 0.0F;      // Metres from its edge.
  glm::vec2 luck{0.0F};    // Two random numbers from 0 to 1, the same all over the piece.
};

// Rectangles, with every other row shifted by `stagger` of their length.
Piece block_at(glm::vec2 at, int columns, int rows, float stagger = 0.0F);

// Polygons around scattered points, `count` to the metre.
Piece pebble_at(glm::vec2 at, int count);

}  // namespace daedal::maze
