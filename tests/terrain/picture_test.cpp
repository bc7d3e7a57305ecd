// Terrain as it is drawn.
#include <algorithm>
#include <set>

#include "terrain/lands.hpp"

namespace daedal::terrain {
namespace {

// With no sky, and even light that shows each layer's own colour.
class TerrainPictures : public testing::Test {
 protected:
  TerrainPictures() {
    scene.set_environment({.sky_light = glm::vec3(1), .ground_light = glm::vec3(1)});
  }

  const Image& draw(Terrain& terrain, const Camera& camera) {
    View view = terrain.prepare_frame(camera, size);
    view.tone_mapping = ToneMapping::none;
    engine.render(scene, view, target);
    return engine.read(target);
  }
  const GroundTruth& truth() { return engine.read_ground_truth(target); }

  // Of a terrain 64 metres wide: a pixel for each cell.
  static Camera from_above() {
    Camera camera = Camera::looking_at({32, 200, 32}, {32, 0, 32}, {0, 0, -1});
    camera.orthographic_height = 64;
    return camera;
  }

  static constexpr Size size{64, 64};
  Engine engine;
  Scene scene{engine};
  Target target = engine.create(TargetDesc{.size = size, .depth = true, .ids = true});
};

// Which channels are lit: 1 for red, 2 for green and 4 for blue.
int hue_of(Pixel pixel) {
  return (pixel.r > 128 ? 1 : 0) + (pixel.g > 128 ? 2 : 0) + (pixel.b > 128 ? 4 : 0);
}

TEST_F(TerrainPictures, ShowTheGroundThatRaysMeetWithNoHoleAndOneId) {
  const Size samples{300, 200};
  const Heightmap land({.heights = rough_heights(samples, 9), .size = samples});
  Terrain terrain(engine, scene, land, {.pixel_error = 4, .layers = {{}}, .sky = std::nullopt});
  scene.set_id(terrain.node(), 77);
  // The second frame has moved chunks between slots.
  draw(terrain, Camera::looking_at({290, 60, 10}, {0, 0, 0}));
  const Camera camera = Camera::looking_at({90, 70, 100}, {100, 0, 100});
  draw(terrain, camera);
  EXPECT_THAT(truth().ids, testing::Each(77));
  const glm::vec3 forward = camera.rotation * glm::vec3(0, 0, -1);
  const Intrinsics lens = camera.intrinsics(size);
  std::vector<float> errors;
  for (int index = 0; index < 64 * 64; index += 7) {
    const glm::ivec2 pixel(index % 64, index / 64);
    const glm::vec3 way((float(pixel.x) - lens.cx) / lens.fx, (lens.cy - float(pixel.y)) / lens.fy,
                        -1);
    const auto hit = land.cast({camera.position, camera.rotation * way});
    ASSERT_TRUE(hit);
    errors.push_back(
        std::abs(truth().depth[index] - glm::dot(hit->point - camera.position, forward)));
  }
  std::ranges::sort(errors);
  EXPECT_LT(errors[errors.size() / 2], 0.1F);

  draw(terrain, camera);
  EXPECT_EQ(terrain.stats().chunks_built, 0);
}

TEST_F(TerrainPictures, WaterCoversGroundThatLiesExactlyAtItsLevel) {
  const std::vector<float> heights(std::size_t{65} * 65, 5.0F);
  Terrain terrain(engine, scene, Heightmap({.heights = heights, .size = {65, 65}}),
                  {.layers = {{}}, .water_level = 5.0F, .sky = std::nullopt});
  draw(terrain, Camera::looking_at({30, 20, 50}, {33, 5, 40}));
  EXPECT_THAT(truth().ids, testing::Each(testing::AllOf(testing::Ne(0), truth().ids.front())));
}

TEST_F(TerrainPictures, LayersLieByHeightAndSlopeAndWhereTheyArePainted) {
  // From the west: a low plain, a cliff, and a high plain.
  const Heightmap land = land_from({65, 65}, {1, 1}, [](float column, float) {
    return 3 * std::clamp(column - 24, 0.0F, 16.0F);
  });
  TerrainDesc desc{.layers = {{.color = {1, 0, 0}},
                              {.color = {0, 1, 0}, .zone = {.heights = {.min = 30}}},
                              {.color = {0, 0, 1}, .zone = {.slopes = {.min = radians(30)}}}},
                   .painted_map = Image({16, 16}, {0, 0, 0, 0}),
                   .sky = std::nullopt};
  // The rest are textures of odd sizes, each painted on a row of its own, in nearly its colour.
  for (int number = 3; number < max_layers; ++number) {
    const auto lit = [number](int bit) { return std::uint8_t(((number % 7 + 1) & bit) ? 255 : 0); };
    const Pixel paint{std::uint8_t(16 * number), 0, 0};
    desc.layers.push_back({.texture = Image({number, 20}, {lit(1), lit(2), lit(4)}),
                           .texture_size = 50,
                           .zone = {.coverage = 0},
                           .paint = paint});
    for (int x = 0; x < 8; ++x) desc.painted_map.at(x, number) = {paint.r, 5, 0};
  }
  Terrain terrain(engine, scene, land, desc);
  const Image& picture = draw(terrain, from_above());
  EXPECT_EQ(hue_of(picture.at(10, 4)), 1);
  EXPECT_EQ(hue_of(picture.at(54, 40)), 2);
  EXPECT_EQ(hue_of(picture.at(36, 40)), 4);
  for (int number = 3; number < max_layers; ++number) {
    EXPECT_EQ(hue_of(picture.at(10, 4 * number + 2)), number % 7 + 1) << number;
  }
}

TEST_F(TerrainPictures, RidgesThatTheTrianglesLeaveOutAreStillLit) {
  // Every fourth sample is at 0, and so is the one chunk.
  const Heightmap land = land_from({129, 129}, {0.5F, 0.5F}, [](float column, float) {
    return std::min(std::fmod(column, 4.0F), 4 - std::fmod(column, 4.0F)) / 2;
  });
  Terrain terrain(engine, scene, land,
                  {.pixel_error = 100, .layers = {{.bumpiness = 0}}, .sky = std::nullopt});
  scene.set_environment({.sky_light = glm::vec3(0), .ground_light = glm::vec3(0)});
  scene.add(Light{.direction = {1, -1, 0}});
  Camera camera = from_above();
  camera.orthographic_height = 8;
  const Image& picture = draw(terrain, camera);
  EXPECT_EQ(terrain.stats().chunks, 1);
  EXPECT_NEAR(truth().depth[8], 200, 1e-3);
  EXPECT_GT(picture.at(4, 30).r, 230);
  EXPECT_LT(picture.at(12, 30).r, 40);
}

TEST_F(TerrainPictures, ScatteredThingsStandInTheirZoneWhereverTheCameraHasBeen) {
  const Heightmap land =
      land_from({65, 65}, {1, 1}, [](float column, float) { return column / 4; });
  const std::vector<glm::vec3> tile{{-0.6F, 1, -0.6F}, {0, 1, 0.6F}, {0.6F, 1, -0.6F}};
  const Scatter scatter{.mesh = engine.create(MeshDesc{.positions = tile}),
                        .zone = {.heights = {.max = 12}},
                        .spacing = 2,
                        .reach = 100,
                        .scales = {1, 1}};
  Terrain terrain(engine, scene, land,
                  {.layers = {{}}, .scatters = {scatter}, .water_level = 4, .sky = std::nullopt});
  Camera camera = from_above();
  camera.position.y = 20;
  const Image first = draw(terrain, camera);
  EXPECT_THAT(terrain.stats().scattered, testing::AllOf(testing::Gt(200), testing::Le(16 * 32)));
  std::set<int> columns;
  for (int index = 0; index < 64 * 64; ++index) {
    const int column = index % 64;
    const float ground = std::max((float(column) + 0.5F) / 4, 4.0F);
    const float above = 20 - truth().depth[index] - ground;
    ASSERT_THAT(above, testing::AllOf(testing::Gt(-0.2F), testing::Lt(1.2F)));
    if (above > 0.3F) columns.insert(column);
  }
  ASSERT_FALSE(columns.empty());
  EXPECT_NEAR(*columns.begin(), 16, 1);
  EXPECT_NEAR(*columns.rbegin(), 48, 1);

  terrain.prepare_frame({.position = {900, 20, 0}}, size);
  EXPECT_EQ(terrain.stats().scattered, 0);
  EXPECT_EQ(draw(terrain, camera), first);
}

TEST_F(TerrainPictures, ATerrainAssignedOverAnotherShowsItsOwnMaterialAndSky) {
  const Heightmap land = land_from({3, 3}, {16, 32}, [](float, float) { return 0.0F; });
  const auto of_color = [&](const glm::vec4& color) {
    const Material material = engine.create(MaterialDesc{.base_color = color, .unlit = true});
    return Terrain(engine, scene, land, {.sky = Sky{.haze = 0}, .material = material});
  };
  Terrain terrain = of_color({1, 0, 0, 1});
  const Pixel sky = draw(terrain, from_above()).at(50, 30);
  terrain = of_color({0, 1, 0, 1});
  const Image& picture = draw(terrain, from_above());
  EXPECT_EQ(picture.at(10, 30), (Pixel{0, 255, 0}));
  EXPECT_EQ(picture.at(50, 30), sky);
  EXPECT_GT(sky.b, 200);
}

TEST_F(TerrainPictures, ATerrainLeavesNothingBehindAndRefusesNonsense) {
  const Heightmap land = land_from({3, 3}, {1, 1}, [](float, float) { return 0.0F; });
  {
    Terrain terrain(engine, scene, land, {.layers = {{}}, .water_level = 1});
    draw(terrain, from_above());
    EXPECT_FALSE(scene.bounds().empty());
    EXPECT_TRUE(test::fails_with(ErrorKind::invalid_argument, "position", [&] {
      terrain.prepare_frame({.position = {0, infinity, 0}}, size);
    }));
  }
  EXPECT_TRUE(scene.bounds().empty());
  EXPECT_EQ(engine.render_image(scene, {}, {1, 1}).at(0, 0), Pixel{});

  const auto refuses = [&](ErrorKind kind, std::string_view words, const TerrainDesc& desc) {
    return test::fails_with(kind, words, [&] { const Terrain terrain(engine, scene, land, desc); });
  };
  EXPECT_TRUE(refuses(ErrorKind::invalid_argument, "pixel_error", {.pixel_error = 0}));
  EXPECT_TRUE(refuses(ErrorKind::limit, "17 layers", {.layers = std::vector<Layer>(17)}));
  EXPECT_TRUE(refuses(ErrorKind::invalid_argument, "layer 1's heights must run upwards",
                      {.layers = {{}, {.zone = {.heights = {2, 1}}}}}));
  EXPECT_TRUE(refuses(ErrorKind::invalid_handle, "scatter 0's mesh", {.scatters = {{}}}));
}

}  // namespace
}  // namespace daedal::terrain
