// Irregularity for patterns: smooth noise, and ways of dividing a square into pieces.
#include "maze/art/noise.hpp"

#include <array>

namespace daedal::maze {
namespace {

constexpr int table_side = 256;

// `value` must be within one period of the range.
int wrapped(int value, int period) {
  return value < 0 ? value + period : value >= period ? value - period : value;
}

// Four random numbers from 0 to 1 for a point of a grid that repeats. A hedge asks for seven
// million, so this is a bare hash and not a `Random`.
inline glm::vec4 luck_at(glm::ivec2 point, glm::ivec2 period) {
  constexpr std::uint32_t golden_ratio = 0x9E3779B1;
  auto bits = static_cast<std::uint32_t>((period.x * 1024 + wrapped(point.y, period.y)) * 1024 +
                                         wrapped(point.x, period.x));
  for (int round = 0; round < 3; ++round) bits = (bits ^ bits >> 15U) * golden_ratio;
  bits ^= bits >> 16U;
  const auto part = [bits](unsigned shift) { return float(int(bits >> shift & 0xFFU)); };
  return glm::vec4(part(0), part(8), part(16), part(24)) / 256.0F;
}

// Adds one octave of Perlin's gradient noise.
void add_octave(std::vector<float>& table, int frequency, float amplitude) {
  const int span = table_side / frequency;
  for (int square = 0; square < frequency * frequency; ++square) {
    const glm::ivec2 corner(square % frequency, square / frequency);
    std::array<glm::vec2, 4> slopes{};
    for (int i = 0; i < 4; ++i) {
      const glm::vec2 luck(luck_at(corner + glm::ivec2(i % 2, i / 2), glm::ivec2(frequency)));
      slopes[i] = luck * 2.0F - 1.0F;
    }
    for (int y = 0; y < span; ++y) {
      for (int x = 0; x < span; ++x) {
        const glm::vec2 at = (glm::vec2(x, y) + 0.5F) / float(span);
        const auto from = [&](int i) { return glm::dot(slopes[i], at - glm::vec2(i % 2, i / 2)); };
        const float across = ramp(0, 1, at.x);
        const float value = glm::mix(glm::mix(from(0), from(1), across),
                                     glm::mix(from(2), from(3), across), ramp(0, 1, at.y));
        table[(corner.y * span + y) * table_side + corner.x * span + x] += value * amplitude;
      }
    }
  }
}

}  // namespace

Noise::Noise() : table_(std::size_t{table_side} * table_side) {
  float amplitude = 1.5F;
  for (int frequency = 4; frequency <= table_side / 4; frequency *= 2) {
    add_octave(table_, frequency, amplitude);
    amplitude *= 0.55F;
  }
}

float Noise::operator()(glm::vec2 at) const {
  const glm::vec2 place = at * float{table_side};
  const int x = floor_of(place.x);
  const int y = floor_of(place.y);
  const auto entry = [&](int right, int up) {
    constexpr int mask = table_side - 1;
    return table_[((y + up) & mask) * table_side + ((x + right) & mask)];
  };
  const float across = place.x - float(x);
  return glm::mix(glm::mix(entry(0, 0), entry(1, 0), across),
                  glm::mix(entry(0, 1), entry(1, 1), across), place.y - float(y));
}

float speckle(glm::vec2 at) {
  constexpr int side = 512;
  return luck_at({floor_of(at.x * side), floor_of(at.y * side)}, glm::ivec2(side)).x * 2 - 1;
}

Piece block_at(glm::vec2 at, int columns, int rows, float stagger) {
  const glm::vec2 counts(columns, rows);
  glm::vec2 place = at * counts;
  const int row = floor_of(place.y);
  if (row % 2 != 0) place.x += stagger;
  const glm::ivec2 block(floor_of(place.x), row);
  const glm::vec2 offset = (place - glm::vec2(block) - 0.5F) / counts;
  const glm::vec2 insets = 0.5F / counts - glm::abs(offset);
  return {offset, std::min(insets.x, insets.y), luck_at(block, {columns, rows})};
}

Piece pebble_at(glm::vec2 at, int count) {
  const glm::vec2 place = at * float(count);
  const glm::ivec2 home(floor_of(place.x), floor_of(place.y));
  Piece piece;
  float nearest = infinity;  // Squared, as are the other distances.
  float second_nearest = infinity;
  for (int i = 0; i < 9; ++i) {
    const glm::ivec2 square = home + glm::ivec2(i % 3 - 1, i / 3 - 1);
    const glm::vec4 luck = luck_at(square, glm::ivec2(count));
    const glm::vec2 offset = place - glm::vec2(square) - (0.15F + 0.7F * glm::vec2(luck));
    const float distance = glm::dot(offset, offset);
    second_nearest = std::min(second_nearest, std::max(nearest, distance));
    if (distance >= nearest) continue;
    nearest = distance;
    piece = {.offset = offset / float(count), .luck = {luck.z, luck.w}};
  }
  piece.inset = (std::sqrt(second_nearest) - std::sqrt(nearest)) / float(2 * count);
  return piece;
}

}  // namespace daedal::maze
