#include "maze/world/glazing.hpp"

#include <glm/geometric.hpp>

#include "maze/art/arch.hpp"
#include "maze/art/paint.hpp"

namespace daedal::maze {
namespace {

// Metres. Mirrors and panes run on into the wall around their arch, which hides their edges.
constexpr float lap = 1.0F / 128;
constexpr float mirror_in_front = wall_half_thickness - 1.0F / 64;
constexpr float pane_half_thickness = 1.0F / 256;
constexpr float mullion_half_width = 1.0F / 128;

MaterialDesc glass_of(const Color& tint) {
  return {.roughness = 0,
          .transmission = 1,
          .thickness = 2 * pane_half_thickness,
          .attenuation_color = from_srgb(tint),
          .attenuation_distance = 2 * pane_half_thickness};
}

// A closed box in an arch, between two places along the wall.
void add_upright(const Side& side, float from, float to, float half_thickness, Material material,
                 std::vector<Face>& faces) {
  const glm::vec3 corner = side.at(from - 0.5F, arch::sill - lap, half_thickness);
  const glm::vec3 across = side.right * (to - from);
  const glm::vec3 up = upwards * (arch::apex - arch::sill + 2 * lap);
  const glm::vec3 back = side.inwards * (-2 * half_thickness);
  faces.insert(faces.end(), {{corner, across, up, material},
                             {corner + back, up, across, material},
                             {corner, up, back, material},
                             {corner + across, back, up, material},
                             {corner, back, across, material},
                             {corner + up, across, back, material}});
}

}  // namespace

Glazing create_glazing(Engine& engine, toolkit::OwnedResources& owned) {
  const auto create = [&](const MaterialDesc& desc) { return owned.keep(engine.create(desc)); };
  const auto glass = [&](std::uint32_t tint) { return create(glass_of(rgb(tint))); };
  return {.mirror = create({.base_color = {0.86F, 0.9F, 0.9F, 1}, .metallic = 1, .roughness = 0}),
          .water = create(
              {.base_color = {0.74F, 0.92F, 0.95F, 1},
               .roughness = 0,
               .ior = 1.333F,
               .specular_color = glm::vec3(4.0F),
               .transmission = 1,
               // Less than its depth, or rasterisers would look for the floor outside the picture.
               .thickness = water_level / 2,
               .attenuation_color = {0.75F, 0.92F, 0.95F},
               .attenuation_distance = water_level,
               .wave_steepness = 0.03F,
               .wave_length = 0.55F,
               .wave_speed = 0.3F}),
          .trim = create({.base_color = {from_srgb(rgb(0xD9A845)), 1}, .specular = 0}),
          .clear_glass = glass(0xE4F7F2),
          .stained_glass = {glass(0xFFC24A), glass(0xFF6F8E), glass(0x6FA8FF), glass(0x74E6A4),
                            glass(0xC58CFF)}};
}

Opening Openings::possible_at(Cell cell, Direction side) {
  const bool runs_east = side == Direction::north || side == Direction::south;
  return ((runs_east ? cell.x : cell.y) & 1) == 0 ? Opening::pane : Opening::mirror;
}

Random Openings::luck_at(Cell cell, Direction side) const {
  // The middle of the wall, in half metres from beyond the maze's corner.
  const Cell other = neighbor(cell, side);
  const std::uint64_t x = static_cast<std::uint32_t>(cell.x + other.x + 2);
  const std::uint64_t y = static_cast<std::uint32_t>(cell.y + other.y + 2);
  return Random(seed_ + (y << 32U) + x);
}

Opening Openings::at(Cell cell, Direction side) const {
  Random luck = luck_at(cell, side);
  const Opening possible = possible_at(cell, side);
  if (possible == Opening::mirror && is_near_side(side)) luck.next();
  return luck.below(10) < 7 ? possible : Opening::none;
}

void add_arch(const Side& side, Material wall, Material trim, std::vector<Face>& faces) {
  const auto add_piece = [&](glm::vec2 low, glm::vec2 high, glm::vec2 raised = {0, 0}) {
    faces.push_back({.corner = side.at(low.x - 0.5F, low.y, wall_half_thickness),
                     .across = side.right * (high.x - low.x),
                     .up = upwards * (high.y - low.y),
                     .material = wall,
                     .patch = {low, high},
                     .raised = raised});
  };
  const auto add_reveal = [&](glm::vec2 from, glm::vec2 to) {
    faces.push_back({side.at(from.x - 0.5F, from.y, 0),
                     side.right * (to.x - from.x) + upwards * (to.y - from.y),
                     side.inwards * wall_half_thickness, trim});
  };
  // Pieces overlap where a corner would meet the middle of an edge, so that no crack can open.
  const float spring = arch::curve.front().y;
  add_piece({0, 0}, {1, arch::sill});
  for (const float from : {0.0F, arch::right}) {
    add_piece({from, arch::sill - lap}, {from + arch::left, spring});
    add_piece({from, spring}, {from + arch::left, wall_height});
  }
  for (std::size_t i = 1; i < arch::curve.size(); ++i) {
    const glm::vec2 from = arch::curve[i - 1];
    const glm::vec2 to = arch::curve[i];
    add_piece({from.x, 0}, {to.x, wall_height}, glm::vec2(from.y, to.y) / wall_height);
    add_reveal(from, to);
  }
  add_reveal(arch::curve.back(), {arch::right, arch::sill});
  add_reveal({arch::right, arch::sill}, {arch::left, arch::sill});
  add_reveal({arch::left, arch::sill}, arch::curve.front());
}

void add_mirror(const Side& side, const Glazing& glazing, std::vector<Face>& faces) {
  faces.push_back({.corner = side.at(arch::left - lap - 0.5F, arch::sill - lap, mirror_in_front),
                   .across = side.right * (arch::right - arch::left + 2 * lap),
                   .up = upwards * (arch::apex - arch::sill + 2 * lap),
                   .material = glazing.mirror,
                   .stands_alone = true});
}

void add_clear_pane(const Side& side, const Glazing& glazing, std::vector<Face>& faces) {
  add_upright(side, arch::left - lap, arch::right + lap, pane_half_thickness, glazing.clear_glass,
              faces);
}

void add_stained_pane(const Side& side, const Glazing& glazing, std::size_t first_color,
                      std::vector<Face>& faces) {
  constexpr std::array<float, 4> joints{arch::left - 1.5F * lap, 0.375F, 0.625F,
                                        arch::right + 1.5F * lap};
  for (std::size_t light = 0; light + 1 < joints.size(); ++light) {
    const Material glass =
        glazing.stained_glass[(first_color + light) % glazing.stained_glass.size()];
    // The slabs end inside the mullions, and so never touch.
    add_upright(side, joints[light] + lap / 2, joints[light + 1] - lap / 2, pane_half_thickness,
                glass, faces);
    if (light == 0) continue;
    add_upright(side, joints[light] - mullion_half_width, joints[light] + mullion_half_width,
                1.5F * mullion_half_width, glazing.trim, faces);
  }
}

}  // namespace daedal::maze
