// Terrain with all that it has, from the air and on foot.
#include <daedal/terrain.hpp>

#include "parity/agreement.hpp"
#include "support/backends.hpp"

namespace daedal::test {
namespace {

// The second picture has other chunks in the first one's meshes and textures.
std::vector<Drawing> draw_from_air_and_ground(Engine& engine, const terrain::Heightmap& land) {
  constexpr Size size{320, 180};
  constexpr float water_level = 30;
  Scene scene(engine);
  terrain::Terrain terrain(engine, scene, land,
                           {.pixel_error = 8, .alpine_scatters = true, .water_level = water_level});
  const float ground = std::max(land.height_at(2000, 1900), water_level);
  std::vector<Drawing> drawings;
  for (const Camera& camera :
       {Camera::looking_at({700, 1000, 3600}, {1500, -400, 2600}),
        Camera::looking_at({2000, ground + 25, 1900}, {2030, ground, 1920})}) {
    View view = terrain.prepare_frame(camera, size);
    view.shadow_map_side = 256;
    drawings.push_back(draw_with_depth(engine, scene, view, size));
  }
  return drawings;
}

TEST(Terrains, ShowTheSameOnEveryBackEnd) {
  const auto land = terrain::Heightmap::generate({.size = {140, 140}, .spacing = 30});
  std::vector<Engine> engines = start_every_backend();
  const std::vector<Drawing> native = draw_from_air_and_ground(engines.front(), land);
  for (Engine& engine : std::span(engines).subspan(1)) {
    const std::vector<Drawing> drawn = draw_from_air_and_ground(engine, land);
    expect_agreement(native[0], drawn[0], engine.info().backend, "air", least_decibels);
    expect_agreement(native[1], drawn[1], engine.info().backend, "ground", least_decibels);
  }
}

}  // namespace
}  // namespace daedal::test
