// Terrain with all that it has, from the air and on foot.
#include <array>
#include <daedal/terrain.hpp>

#include "parity/agreement.hpp"
#include "support/backends.hpp"

namespace daedal::test {
namespace {

const terrain::LandDesc parity_land{.size = {140, 140}, .spacing = 30};

// The second picture has other chunks in the first one's meshes and textures.
std::vector<Drawing> draw_from_air_and_ground(Engine& engine, const terrain::Heightmap& land,
                                              const terrain::TerrainDesc& desc) {
  constexpr Size size{320, 180};
  Scene scene(engine);
  terrain::Terrain terrain(engine, scene, land, desc);
  const float ground = land.height_at(2000, 1900);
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

void expect_terrains_to_agree(std::span<Engine> engines, const terrain::TerrainDesc& desc) {
  const auto land = terrain::Heightmap::generate(parity_land);
  const std::vector<Drawing> native = draw_from_air_and_ground(engines.front(), land, desc);
  for (Engine& engine : engines.subspan(1)) {
    const std::vector<Drawing> drawn = draw_from_air_and_ground(engine, land, desc);
    expect_agreement(native[0], drawn[0], engine.info().backend, "air", least_decibels);
    expect_agreement(native[1], drawn[1], engine.info().backend, "ground", least_decibels);
  }
}

TEST(Terrains, ShowTheSameOnEveryRasteriser) {
  std::vector<Engine> engines = start_every_backend();
  expect_terrains_to_agree(engines, {.pixel_error = 8, .alpine_scatters = true, .water_level = 30});
}

TEST(Terrains, WithNoShadowsOrWaterShowTheSameWhenTraced) {
  if (!is_built(Backend::trace)) GTEST_SKIP() << "this build has no Embree";
  std::array engines{Engine({.backend = Backend::native}), Engine({.backend = Backend::trace})};
  expect_terrains_to_agree(
      engines, {.pixel_error = 8, .alpine_scatters = true, .sky = terrain::Sky{.shadows = false}});
}

}  // namespace
}  // namespace daedal::test
