// Each kind of work that threads share, in one small program for ThreadSanitizer to watch.
#include <daedal/daedal.hpp>
#include <daedal/maze.hpp>
#include <daedal/maze_worlds.hpp>
#include <daedal/terrain.hpp>
#include <future>

#include "support/shapes.hpp"
#include "support/showroom.hpp"
#include "support/support.hpp"

namespace daedal::test {
namespace {

using Pictures = std::vector<Image>;

constexpr Size picture_size{200, 136};  // Several tiles each way.

Pictures drawn_on(int threads, const std::function<Pictures(Engine&)>& draw) {
  Engine engine({.backend = Backend::native, .threads = threads});
  return draw(engine);
}

// The two engines also work at the same time, since they should share nothing.
void expect_same_as_on_one(const std::function<Pictures(Engine&)>& draw) {
  std::future<Pictures> alone = std::async(std::launch::async, drawn_on, 1, draw);
  const Pictures pictures = drawn_on(4, draw);
  EXPECT_TRUE(pictures == alone.get());
  for (const Image& picture : pictures) {
    EXPECT_FALSE(picture == Image(picture.size(), picture.at(0, 0))) << "a picture is blank";
  }
}

TEST(FourThreads, DrawTheMazeWithItsMirrorsShadowsAndAnOverlay) {
  expect_same_as_on_one([](Engine& engine) {
    Overlay overlay(engine);
    overlay.add(Rectangle{{10, 10}, {180, 116}, {0, 0, 0, 0.5F}, 8});
    overlay.add(Text{.text = "Four threads, أربعة خيوط", .size = 32, .width = 200});
    Pictures pictures;
    for (const auto camera : {maze::CameraMode::self, maze::CameraMode::sky}) {
      const char* theme = camera == maze::CameraMode::self ? "mirrors" : "";
      maze::Game game(engine, {.size = {5, 5}, .camera = camera, .theme = theme});
      for (int frame = 0; frame < 2; ++frame) {
        game.advance(1.5);
        View view = game.prepare_frame({.size = picture_size, .shadows = true});
        view.shadow_map_side = 256;
        view.overlay = &overlay;
        pictures.push_back(engine.render_image(game.scene(), view, picture_size));
      }
    }
    return pictures;
  });
}

TEST(FourThreads, DrawShadowsGlassPosesAndPostEffects) {
  expect_same_as_on_one([](Engine& engine) {
    Scene scene(engine);
    fill_showroom(engine, scene);
    Pictures pictures{
        engine.render_image(scene, {.samples = 4, .shadow_map_side = 128}, picture_size)};
    scene.mark_motion_start();
    scene.advance(0.1);
    const View view{.shadow_map_side = 128,
                    .fog = {.density = 0.1F},
                    .ambient_occlusion = {1},
                    .depth_of_field = {2, 0.1F},
                    .bloom = {1},
                    .shutter = 1,
                    .previous_camera = Camera{.position = {0.1F, 0, 0}}};
    pictures.push_back(engine.render_image(scene, view, picture_size));
    return pictures;
  });
}

TEST(FourThreads, DrawABatch) {
  expect_same_as_on_one([](Engine& engine) {
    maze::Worlds worlds(engine, 6);
    std::vector<BatchView> views;
    for (std::size_t world = 0; world < worlds.count(); ++world) {
      worlds.set_maze(world, maze::Maze::generate({6, 6}, world));
      const Camera camera{{2.5F, 0.5F, -2.5F}, heading_and_pitch(float(world), 0)};
      views.push_back(worlds.prepare_frame(world, camera, {32, 32}));
      views.push_back(views.back());  // Two views share each scene.
      views.back().view.occlusion_culling = true;
    }
    Image strip({32, 32 * int(views.size())});
    std::vector<float> depth(strip.pixels().size());
    engine.render(views, {.size = {32, 32}, .colors = strip.pixels(), .depth = depth});
    return Pictures{strip};
  });
}

TEST(FourThreads, FlyOverTerrain) {
  if (DAEDAL_HAS_EFFECTS == 0) GTEST_SKIP() << "this build has no effects";
  expect_same_as_on_one([](Engine& engine) {
    Scene scene(engine);
    const terrain::Scatter balls{.mesh = make_ball(engine, 3), .spacing = 40, .reach = 400};
    terrain::Terrain land(engine, scene, terrain::Heightmap::generate({.size = {129, 129}}),
                          {.layers = {{}}, .scatters = {balls}, .sky = std::nullopt});
    scene.add(Light{.direction = {1, -1, 0}, .casts_shadows = true});
    Pictures pictures;
    for (const float x : {300.0F, 900.0F}) {
      View view =
          land.prepare_frame(Camera::looking_at({x, 300, 300}, {1300, 0, 1300}), picture_size);
      view.shadow_map_side = 128;
      pictures.push_back(engine.render_image(scene, view, picture_size));
    }
    return pictures;
  });
}

TEST(FourThreads, SaveAndLoadAModel) {
  expect_same_as_on_one([](Engine& engine) {
    ModelDesc desc;
    for (int ball = 0; ball < 6; ++ball) {
      const Texture paint = engine.create(Image({64, 64}, {std::uint8_t(40 * ball), 99, 99}));
      const ModelPart part{make_ball(engine, 6 + ball),
                           engine.create(MaterialDesc{.base_color_texture = paint})};
      desc.nodes.push_back(
          {.transform = {.position = {float(ball) - 2.5F, 0, -5}}, .parts = {part}});
    }
    const TemporaryFolder folder;
    engine.resources().save(engine.create(desc), folder / "balls.glb");
    Scene scene(engine);
    scene.add(engine.load_model(folder / "balls.glb", {.levels_of_detail = true}));
    return Pictures{engine.render_image(scene, {}, picture_size)};
  });
}

}  // namespace
}  // namespace daedal::test
