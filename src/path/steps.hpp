// The eight directions, and costs as whole numbers.
#pragma once

#include <algorithm>
#include <array>
#include <bit>
#include <cstdint>
#include <cstdlib>
#include <daedal/path.hpp>
#include <numbers>

namespace daedal::path {

// Searches add whole numbers, so that equal paths tie exactly. 19601 / 13860 is a convergent of the
// square root of two, too large by 1.3e-9 of it: two paths compare as they really do unless their
// counts of diagonal moves differ by 13860 or more.
using Cost = std::int64_t;
inline constexpr int straight_cost = 13860;
inline constexpr int diagonal_cost = 19601;

// 0 to 3 are straight. Diagonal 4 + i lies between straight i and the next.
using Direction = unsigned;
inline constexpr std::array<Point, 8> steps{
    {{1, 0}, {0, 1}, {-1, 0}, {0, -1}, {1, 1}, {-1, 1}, {-1, -1}, {1, -1}}};

constexpr bool is_diagonal(Direction direction) { return direction >= 4; }
// The straight direction after some quarter turns. Turns of 0 and 1 give a diagonal's two parts.
constexpr Direction turned(Direction direction, unsigned quarter_turns) {
  return (direction + quarter_turns) & 3U;
}
// The diagonal between two straight directions at right angles.
constexpr Direction between(Direction first, Direction second) {
  return 4 + (turned(first, 1) == second ? first : second);
}
constexpr int cost_of(Direction direction) {
  return is_diagonal(direction) ? diagonal_cost : straight_cost;
}
constexpr double length_of(Direction direction) {
  return is_diagonal(direction) ? std::numbers::sqrt2 : 1.0;
}

// The length of so many straight and diagonal moves.
constexpr double real_cost(std::int64_t straight, std::int64_t diagonal) {
  return static_cast<double>(straight) + std::numbers::sqrt2 * static_cast<double>(diagonal);
}

constexpr int sign(int value) { return int{value > 0} - int{value < 0}; }

// The direction with the same signs as an offset, which must not be zero.
constexpr Direction direction_of(Point offset) {
  constexpr std::array<Direction, 9> by_signs{6, 3, 7, 2, 0, 0, 5, 1, 4};
  return by_signs[3 * sign(offset.y) + sign(offset.x) + 4];
}

// A bit for each direction.
using Directions = unsigned;
inline constexpr Directions straight_directions = 0x0F;
inline constexpr Directions diagonal_directions = 0xF0;

constexpr Directions only(Direction direction) { return 1U << direction; }
constexpr bool has(Directions set, Direction direction) { return (set & only(direction)) != 0; }

template <typename Visit>
void for_each_direction(Directions set, const Visit& visit) {
  for (; set != 0; set &= set - 1) visit(static_cast<Direction>(std::countr_zero(set)));
}

constexpr Point operator+(Point first, Point second) {
  return {first.x + second.x, first.y + second.y};
}
constexpr Point operator-(Point first, Point second) {
  return {first.x - second.x, first.y - second.y};
}
constexpr Point operator*(Point step, int count) { return {step.x * count, step.y * count}; }

// Distances across open ground. All fit in 32 bits, even in the largest map.
inline int longer_side(Point offset) { return std::max(std::abs(offset.x), std::abs(offset.y)); }
inline int shorter_side(Point offset) { return std::min(std::abs(offset.x), std::abs(offset.y)); }

inline int octile(Point offset) {
  return straight_cost * longer_side(offset) +
         (diagonal_cost - straight_cost) * shorter_side(offset);
}

inline int manhattan(Point offset) {
  return straight_cost * (std::abs(offset.x) + std::abs(offset.y));
}

// Of all shortest routes across open ground, the one that jump point search follows: a sweep, then
// a straight run. Sweeps are diagonal with eight moves, and along y with four. Either may be empty.
struct CanonicalRoute {
  CanonicalRoute(Point offset, bool diagonals)
      : sweep(direction_of({diagonals ? offset.x : 0, offset.y})),
        sweep_length(diagonals ? shorter_side(offset) : std::abs(offset.y)),
        run(direction_of(offset - steps[sweep] * sweep_length)),
        run_length(longer_side(offset - steps[sweep] * sweep_length)) {}

  Direction sweep;
  int sweep_length;
  Direction run;
  int run_length;
};

}  // namespace daedal::path
