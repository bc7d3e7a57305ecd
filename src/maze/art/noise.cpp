// Irregularity for patterns: smooth noise, and ways of dividing a square into pieces.
#include "maze/art/noise.hpp"

#include <array>

namespace daedal::maze {
namespace {

constexpr int table_side = 256;

int wrapped(int value, int period) { return (value % period + period) % period; }

// Four random numbers from 0 to 1 for a point of a grid that repeats.
glm::vec4 luck_at(glm::ivec2 point, glm::ivec2 period) {
  const int key =
      (period.x * 1024 + wrapped(point.y, period.y)) * 1024 + wrapped(point.x, period.x);
  const std::uint64_t bits = Random(static_cast<std::uint64_t>(key)).next();
  const auto part = [bits](unsigned shift) { return float(bits >> shift & 0xFFFFU); };
  return glm::vec4(part(0), part(16), part(32), part(48)) / 65536.0F;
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

Piece block_at(glm::vec2 at, int columns, int rows, float stagger) {
  const glm::vec2 counts(columns, rows);
  glm::vec2 place = at * counts;
  const int row = floor_of(place.y);
  place.x += stagger * float(row);
  const glm::ivec2 block(floor_of(place.x), row);
  const glm::vec2 offset = (place - glm::vec2(block) - 0.5F) / counts;
  const glm::vec2 insets = 0.5F / counts - glm::abs(offset);
  return {offset, std::min(insets.x, insets.y), luck_at(block, {columns, rows})};
}

Piece pebble_at(glm::vec2 at, int count) {
  const glm::vec2 place = at * float(count);
  const glm::ivec2 home(floor_of(place.x), floor_of(place.y));
  Piece piece;
  float nearest = infinity;
  float second_nearest = infinity;
  for (int i = 0; i < 9; ++i) {
    const glm::ivec2 square = home + glm::ivec2(i % 3 - 1, i / 3 - 1);
    const glm::vec4 luck = luck_at(square, glm::ivec2(count));
    const glm::vec2 offset = place - glm::vec2(square) - (0.15F + 0.7F * glm::vec2(luck));
    const float distance = glm::length(offset);
    second_nearest = std::min(second_nearest, std::max(nearest, distance));
    if (distance >= nearest) continue;
    nearest = distance;
    piece = {.offset = offset / float(count), .luck = {luck.z, luck.w}};
  }
  piece.inset = (second_nearest - nearest) / float(2 * count);
  return piece;
}

}  // namespace daedal::maze
