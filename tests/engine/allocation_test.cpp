// Steady frames never reach the heap. This program replaces operator new to count.
#include <atomic>
#include <cstdlib>
#include <daedal/maze.hpp>
#include <daedal/maze_worlds.hpp>
#include <daedal/path.hpp>
#include <daedal/terrain.hpp>
#include <new>

#include "micromouse/arena.hpp"
#include "micromouse/scripted.hpp"
#include "support/backends.hpp"
#include "support/shapes.hpp"
#include "support/showroom.hpp"
#include "support/support.hpp"

namespace {

std::atomic<long> allocations{0};

void* counted(std::size_t bytes, std::size_t alignment) {
  ++allocations;
  void* memory = nullptr;
  if (posix_memalign(&memory, alignment, bytes) != 0) throw std::bad_alloc();
  return memory;
}

}  // namespace

// The array and non-throwing forms call these.
void* operator new(std::size_t bytes) { return counted(bytes, alignof(std::max_align_t)); }
void* operator new(std::size_t bytes, std::align_val_t alignment) {
  return counted(bytes, std::max(static_cast<std::size_t>(alignment), sizeof(void*)));
}
void* operator new(std::size_t bytes, const std::nothrow_t& /*tag*/) noexcept {
  ++allocations;
  return std::malloc(bytes);
}
void operator delete(void* memory) noexcept { std::free(memory); }
void operator delete(void* memory, std::size_t /*bytes*/) noexcept { std::free(memory); }
void operator delete(void* memory, std::align_val_t /*alignment*/) noexcept { std::free(memory); }
void operator delete(void* memory, std::size_t /*bytes*/, std::align_val_t /*alignment*/) noexcept {
  std::free(memory);
}

namespace daedal {
namespace {

constexpr Size size{160, 90};

template <typename Frame>
long allocations_in(int frames, const Frame& frame) {
  const long before = allocations;
  for (int i = 0; i < frames; ++i) frame(i);
  return allocations - before;
}

TEST(PathQueries, AllocateNothingFromTheFirstOn) {
  Random random(1);
  path::Grid grid{.size = {64, 64}, .costs = std::vector<std::uint8_t>(std::size_t{64} * 64)};
  for (std::uint8_t& cost : grid.costs) cost = random.below(5) == 0 ? 0 : 1;
  const auto any_cell = [&] { return path::Point{int(random.below(64)), int(random.below(64))}; };
  using enum path::Algorithm;
  for (const path::Map& map : {path::Map(grid), path::Map(maze::Maze::generate({64, 64}, 1))}) {
    for (const path::SearcherDesc options :
         {path::SearcherDesc{bfs}, {dijkstra}, {astar}, {.weight = 2}, {jps}, {jps_plus}}) {
      path::Searcher searcher(map, options);
      int routes = 0;
      const auto query = [&](int) { routes += int{searcher.find(any_cell(), any_cell()).found()}; };
      EXPECT_EQ(allocations_in(100, query), 0) << searcher.name();
      EXPECT_GT(routes, 50);
    }
  }
}

class SteadyFrames : public testing::TestWithParam<Backend> {};

// With no validation layer, whose allocations would count.
INSTANTIATE_TEST_SUITE_P(On, SteadyFrames, testing::ValuesIn(test::all_backends()),
                         test::backend_name);

TEST_P(SteadyFrames, OfAMovingSceneAllocateNothing) {
  Engine engine({.backend = GetParam(), .threads = 3});
  Scene scene(engine);
  const Target target = engine.create(TargetDesc{.size = size});
  const Texture texture = engine.create(test::noise_image({16, 16}, 1));
  const Mesh ball = test::make_ball(engine, 20);
  const Node wheel = scene.add(NodeDesc{});
  for (int i = 0; i < 30; ++i) {
    const Material material =
        engine.create(MaterialDesc{.base_color_texture = texture, .alpha_mode = AlphaMode(i % 3)});
    const glm::vec3 place = rotation_about({0, 1, 0}, float(i)) * glm::vec3(0, 0, 8);
    const Node node = scene.add(
        {.mesh = ball, .material = material, .transform = {.position = place}, .parent = wheel});
    scene.set_draw_callback(node, [](DrawParameters& parameters) { parameters.tint.r = 0.5F; });
  }
  std::array<glm::vec3, 3> flag{{{0, 0, -3}, {1, 0, -3}, {0, 1, -3}}};
  const Mesh dynamic = engine.create(MeshDesc{.positions = flag, .dynamic = true});
  scene.add({.mesh = dynamic});
  const Node lamp = scene.add(Light{.type = LightType::point});

  const auto frame = [&](int number) {
    const float time = float(number) / 10;
    scene.set_transform(wheel, {.rotation = rotation_about({0, 1, 0}, time)});
    scene.set_light(lamp, {.type = LightType::point, .position = {time, 0, 0}});
    flag[2].x = time;
    engine.update(dynamic, {.positions = flag, .dynamic = true});
    engine.render(scene, {}, target);
    engine.read(target);
  };
  EXPECT_GT(allocations_in(3, frame), 0) << "the first frames do allocate, and that is counted";
  EXPECT_EQ(allocations_in(40, frame), 0);
}

TEST_P(SteadyFrames, WithAnOverlayWhoseNumberChangesAllocateNothing) {
  Engine engine({.backend = GetParam()});
  Scene scene(engine);
  Overlay overlay(engine);
  const Target target = engine.create(TargetDesc{.size = size});
  const Texture texture = engine.create(test::noise_image({16, 16}, 1));
  const auto frame = [&](int number) {
    const Text help{.text = "Some help, שלום, that wraps", .width = 90};
    overlay.clear();
    overlay.add(Rectangle{.size = overlay.measure(help), .corner_radius = 4});
    overlay.add(Sprite{.texture = texture, .size = {30, 30}});
    overlay.add(help);
    overlay.add(Text{.text = std::to_string(number * 37)});
    engine.render(scene, {.overlay = &overlay}, target);
    engine.read(target);
  };
  allocations_in(3, frame);
  EXPECT_EQ(allocations_in(40, frame), 0);
}

TEST_P(SteadyFrames, WithShadowsGlassPosesAndGroundTruthAllocateNothing) {
  Engine engine({.backend = GetParam()});
  Scene scene(engine);
  test::fill_showroom(engine, scene);
  const Target target = engine.create(TargetDesc{.size = size, .depth = true, .normals = true});
  const auto frame = [&](int /*number*/) {
    scene.advance(0.1);
    engine.render(scene, {.samples = 4, .shadow_map_side = 64}, target);
    engine.read(target);
    engine.read_ground_truth(target);
  };
  allocations_in(3, frame);
  EXPECT_EQ(allocations_in(8, frame), 0);
}

// A GPU's driver allocates for an upload, so there the camera only turns.
TEST_P(SteadyFrames, OfAFlightOverTerrainAllocateNothing) {
  if (DAEDAL_HAS_EFFECTS == 0) GTEST_SKIP() << "this build has no effects";
  Engine engine({.backend = GetParam()});
  Scene scene(engine);
  const Target target = engine.create(TargetDesc{.size = size});
  std::vector<float> heights(std::size_t{2049} * 65);
  Random random(1);
  for (float& height : heights) height = random.between(0, 1);
  const terrain::Scatter balls{.mesh = test::make_ball(engine, 3), .spacing = 4, .reach = 40};
  terrain::Terrain land(engine, scene, terrain::Heightmap({heights, {2049, 65}}),
                        {.layers = {{}}, .scatters = {balls}, .sky = std::nullopt});
  scene.add(Light{.direction = {1, -1, 0}, .casts_shadows = true});
  const float speed = GetParam() == Backend::native ? 25 : 0;
  float flown = 0;
  std::size_t built = 0;
  const auto frame = [&](int number) {
    const Camera camera{{600 + (flown += speed), 8, 32}, heading_and_pitch(float(number), -0.3F)};
    View view = land.prepare_frame(camera, size);
    view.shadow_map_side = 64;
    engine.render(scene, view, target);
    engine.read(target);
    built += land.stats().chunks_built;
  };
  allocations_in(7, frame);
  built = 0;
  EXPECT_EQ(allocations_in(speed > 0 ? 30 : 7, frame), 0);
  EXPECT_EQ(built > 100, speed > 0);
}

TEST_P(SteadyFrames, OfBatchesWithOcclusionQueriesAndChangingMazesAllocateNothing) {
  Engine engine({.backend = GetParam(), .threads = 3});
  maze::Worlds worlds(engine, 5);
  const std::array mazes{maze::Maze::generate({6, 6}, 1), maze::Maze::generate({6, 6}, 2)};
  std::vector<BatchView> views(worlds.count());
  std::vector<Pixel> colors(views.size() * 32 * 32);
  std::vector<float> depth(colors.size());
  std::vector<Node> found;
  const auto frame = [&](int number) {
    for (std::size_t world = 0; world < views.size(); ++world) {
      worlds.set_maze(world, mazes.at((world + number) % 2));
      worlds.scene(world).find_in_sphere({}, 9, found);
      const Camera camera{{2.5F, 0.5F, -2.5F}, heading_and_pitch(float(world), 0)};
      views[world] = worlds.prepare_frame(world, camera, {32, 32});
      views[world].view.occlusion_culling = world % 2 == 0;
    }
    engine.render(views, {.size = {32, 32}, .colors = colors, .depth = depth});
  };
  allocations_in(4, frame);
  EXPECT_EQ(allocations_in(10, frame), 0);
}

TEST_P(SteadyFrames, WithPostEffectsAllocateNothing) {
  Engine engine({.backend = GetParam()});
  Scene scene(engine);
  const Node ball = scene.add({.mesh = test::make_ball(engine, 8)});
  if (GetParam() == Backend::native) test::fill_showroom(engine, scene);
  const Target target = engine.create(TargetDesc{.size = size});
  View view{.shadow_map_side = 64,
            .fog = {.density = 0.1F},
            .ambient_occlusion = {1},
            .depth_of_field = {2, 0.1F},
            .bloom = {1},
            .shutter = 1};
  const auto frame = [&](int number) {
    scene.mark_motion_start();
    scene.advance(0.1);
    scene.set_transform(ball, {.position = {0.1F * float(number + 1), 0, -4}});
    view.previous_camera = view.camera;
    view.camera.position.x += 0.01F;
    engine.render(scene, view, target);
    engine.read(target);
  };
  allocations_in(3, frame);
  EXPECT_EQ(allocations_in(6, frame), 0);
}

TEST_P(SteadyFrames, WithEffectsPassesAndChangingParametersAllocateNothing) {
  if (DAEDAL_HAS_EFFECTS == 0) GTEST_SKIP() << "this build has no effects";
  Engine engine({.backend = GetParam(), .threads = 3});
  Scene scene(engine);
  const Effect effect = engine.create(EffectDesc{R"(#pragma cutout
    uniform sampler2D a_picture_with_a_long_name; uniform float level, time;
    uniform mat4 model_matrix;
    void surface(Point p, inout Surface s) {
      s.alpha = texture(a_picture_with_a_long_name, p.uv + time).a + level + model_matrix[3].y;
    })"});
  const std::array passes{MaterialPass{.effect = effect}, MaterialPass{.blend = Blend::add}};
  const Material material = engine.create(MaterialDesc{.passes = passes});
  const Texture texture = engine.create(test::noise_image({16, 16}, 1));
  const Node node = scene.add({.mesh = test::make_ball(engine, 8),
                               .material = material,
                               .transform = {.position = {0, 0, -3}}});
  scene.add(Light{.casts_shadows = true});
  const Target target = engine.create(TargetDesc{.size = size, .ids = true});
  const Parameter level = engine.parameter(effect, "level");

  const auto frame = [&](int number) {
    engine.update(material, {.roughness = float(number) / 10, .passes = passes});
    engine.set_parameter(material, "a_picture_with_a_long_name", texture);
    scene.clear_parameters(node);
    scene.set_parameter(node, level, float(number) / 100);
    scene.advance(0.1);
    engine.render(scene, {.shadow_map_side = 64}, target);
    engine.read(target);
    engine.read_ground_truth(target);
  };
  allocations_in(3, frame);
  EXPECT_EQ(allocations_in(8, frame), 0);
}

TEST_P(SteadyFrames, OfModelsThatPlayAndFadeAllocateNothing) {
  Engine engine({.backend = GetParam(), .threads = 3});
  Scene scene(engine);
  const Target target = engine.create(TargetDesc{.size = size});
  const std::array<glm::vec3, 3> corners{{{0, 0, -3}, {1, 0, -3}, {0, 1, -3}}};
  const std::array<glm::u16vec4, 3> joints{};
  const std::array<glm::vec4, 3> weights{};
  const std::array<MorphTarget, 1> targets{{{.positions = corners}}};
  const Mesh mesh = engine.create(MeshDesc{
      .positions = corners, .joints = joints, .weights = weights, .morph_targets = targets});
  const Channel slide{.times = {0, 1}, .values = {0, 0, 0, 1, 0, 0}};
  const Channel swell{
      .node = 1, .property = AnimatedProperty::morph_weights, .times = {0, 1}, .values = {0, 1}};
  const Model model = engine.create(ModelDesc{.nodes = {{}, {.parts = {{mesh}, {mesh}}, .skin = 0}},
                                              .skins = {{{0}, {glm::mat4(1.0F)}}},
                                              .clips = {{"slide", {slide}}, {"swell", {swell}}}});
  const std::array placed{scene.add(model), scene.add(model), scene.add(model)};

  const auto frame = [&](int number) {
    scene.play(placed[number % 3], number % 2 == 0 ? "slide" : "swell", {.fade = 0.4F});
    if (number % 7 == 6) scene.stop(placed[0], 0.1F);
    scene.advance(0.11);
    engine.render(scene, {}, target);
    engine.read(target);
  };
  allocations_in(3, frame);
  EXPECT_EQ(allocations_in(40, frame), 0);
}

TEST_P(SteadyFrames, WithShadowsGlassAndGroundTruthAllocateNothing) {
  Engine engine({.backend = GetParam(), .threads = 3});
  Scene scene(engine);
  const Target target =
      engine.create(TargetDesc{.size = size, .depth = true, .ids = true, .normals = true});
  const Mesh ball = test::make_ball(engine, 8);
  const Node wheel = scene.add(NodeDesc{});
  for (int i = 0; i < 6; ++i) {
    const glm::vec3 place = rotation_about({0, 1, 0}, float(i)) * glm::vec3(0, 0, 3);
    const MaterialDesc material{.transmission = float(i % 2), .thickness = 1};
    scene.add({.mesh = ball,
               .material = engine.create(material),
               .transform = {.position = place, .scale = glm::vec3(0.9F)},
               .parent = wheel});
    scene.add(Light{.type = LightType::spot,
                    .position = place + glm::vec3(0, 3, 0),
                    .casts_shadows = i == 0},
              wheel);
  }
  scene.add(Light{.casts_shadows = true});
  scene.set_environment({.map = engine.studio_environment_map()});
  const View view{.camera = {.position = {0, 0, 9}}, .samples = 4, .shadow_map_side = 64};

  const auto frame = [&](int number) {
    scene.set_transform(wheel, {.rotation = rotation_about({0, 1, 0}, float(number) / 10)});
    engine.render(scene, view, target);
    engine.read(target);
    engine.read_ground_truth(target);
  };
  allocations_in(3, frame);
  EXPECT_EQ(allocations_in(20, frame), 0);
}

using SharedFrames = testing::TestWithParam<Backend>;
INSTANTIATE_TEST_SUITE_P(On, SharedFrames,
                         testing::ValuesIn(test::with_hybrid(test::all_backends())),
                         test::backend_name);

TEST_P(SharedFrames, WithShadowsAndATargetThatShowsItselfAllocateNothing) {
  Engine engine({.backend = GetParam(), .threads = 3});
  Scene scene(engine);
  const Target inner = engine.create(TargetDesc{.size = {301, 256}});
  const Target outer = engine.create(TargetDesc{.size = size});
  scene.add({.mesh = test::make_ball(engine, 8),
             .material = engine.create(
                 MaterialDesc{.base_color_texture = engine.create(inner), .specular = 0}),
             .transform = {.position = {0, 0, -3}}});
  scene.add(Light{.casts_shadows = true});
  const auto frame = [&](int /*number*/) {
    engine.render(scene, {.shadow_map_side = 64}, inner);
    engine.render(scene, {.shadow_map_side = 64}, outer);
    engine.read(outer);
  };
  allocations_in(4, frame);
  EXPECT_EQ(allocations_in(10, frame), 0);
}

TEST(UndrawnScene, DoesNotGrowAsNodesComeAndGo) {
  Engine engine;
  Scene scene(engine);
  const auto churn = [&scene](int /*number*/) { scene.destroy(scene.add(NodeDesc{})); };
  allocations_in(10, churn);
  EXPECT_EQ(allocations_in(1000, churn), 0);
}

TEST_P(SteadyFrames, WithMoreLightsThanShadersUnrollAllocateNothing) {
  Engine engine({.backend = GetParam()});
  Scene scene(engine);
  const Target target = engine.create(TargetDesc{.size = size});
  scene.add({.mesh = test::make_ball(engine, 8), .transform = {.position = {0, 0, -3}}});
  for (int i = 0; i < 5; ++i) {
    scene.add(Light{});
    scene.add(Light{.type = LightType::point, .position = {float(i), 1, -2}});
  }
  const auto frame = [&](int /*number*/) {
    engine.render(scene, {}, target);
    engine.read(target);
  };
  allocations_in(3, frame);
  EXPECT_EQ(allocations_in(3, frame), 0);
}

// In a minute of a new game, after its first frames.
long allocations_in_a_walk(Engine& engine, Size cells, maze::CameraMode camera = {}) {
  const Target target = engine.create(TargetDesc{.size = size});
  maze::Game game(engine, {.size = cells, .camera = camera});
  const auto frame = [&](int /*number*/) {
    game.advance(0.5);
    const View view = game.prepare_frame({.size = size});
    engine.render(game.scene(), view, target);
    engine.read(target);
  };
  allocations_in(2, frame);
  return allocations_in(120, frame);
}

TEST_P(SteadyFrames, OfTheMazeAllocateNothingWhileTheWalkerExplores) {
  for (const Size cells : {Size{16, 16}, Size{200, 200}}) {
    Engine engine({.backend = GetParam()});
    // A driver compiles each shader when it is first used, and its allocations count here too.
    if (GetParam() != Backend::native) allocations_in_a_walk(engine, cells);
    EXPECT_EQ(allocations_in_a_walk(engine, cells), 0) << cells.width;
  }
}

TEST_P(SteadyFrames, OfMirrorsThatMoveAllocateNothing) {
  Engine engine({.backend = GetParam()});
  Scene scene(engine);
  const Target target = engine.create(TargetDesc{.size = size});
  const Mesh square = test::make_square(engine);
  scene.add({.mesh = test::make_ball(engine, 8)});
  scene.add({.mesh = square,
             .material = engine.create(MaterialDesc{.metallic = 1, .roughness = 0}),
             .transform = {.position = {0, 0, -2}, .scale = glm::vec3(2.0F)}});
  scene.add({.mesh = square,
             .material = engine.create(MaterialDesc{.roughness = 0, .wave_steepness = 0.05F}),
             .transform = {{0, -1, 0}, rotation_about({1, 0, 0}, -pi / 2), glm::vec3(3.0F)}});
  const auto frame = [&](int number) {
    scene.advance(0.1);
    const glm::vec3 eye(0.3F * float(number), 1, 8 - 0.6F * float(number));
    engine.render(scene, {.camera = Camera::looking_at(eye, {0, 0, 0})}, target);
    engine.read(target);
  };
  // A GPU keeps a canvas for each view, and the views change places as they grow.
  allocations_in(GetParam() == Backend::native ? 2 : 7, frame);
  EXPECT_EQ(allocations_in(7, frame), 0);
}

TEST(MazeOfMirrors, AllocatesNothingWhileTheWalkerExplores) {
  Engine engine;
  const Target target = engine.create(TargetDesc{.size = {64, 36}});
  maze::Game game(engine, {.size = {40, 40}, .theme = "mirrors"});
  const auto frame = [&](int /*number*/) {
    game.advance(5);
    View view = game.prepare_frame({.size = {64, 36}});
    view.shadow_map_side = 64;
    engine.render(game.scene(), view, target);
  };
  allocations_in(2, frame);
  EXPECT_EQ(allocations_in(16, frame), 0);
}

TEST(LookingAtUnchangedFiles, AllocatesNothing) {
  const test::TemporaryFolder folder;
  Engine engine;
  test::noise_image({4, 4}, 1).save(folder / "a picture with a name too long for a string.png");
  engine.load_texture(folder / "a picture with a name too long for a string.png");
  EXPECT_EQ(allocations_in(3, [&](int /*number*/) { engine.reload_changed_files(); }), 0);
}

TEST(SolversAndTheirNotes, AllocateNothing) {
  Engine engine;
  for (const std::string& solver : maze::solver_names()) {
    maze::Game game(engine, {.size = {24, 24}, .camera = maze::CameraMode::sky, .solver = solver});
    const auto frame = [&](int /*number*/) {
      game.advance(0.5);
      game.prepare_frame({.size = size, .background = glm::vec3(0)});
    };
    allocations_in(2, frame);
    EXPECT_EQ(allocations_in(60, frame), 0) << solver;
  }
}

TEST(MicromouseReplay, AllocatesNothingOnceItHasGrown) {
  micromouse::ScriptedMouse mouse;
  mouse.run(std::string("setText 0 0 start;setWall 0 0 n;") + micromouse::spiral_route);
  Engine engine;
  micromouse::Arena arena(engine, mouse.maze, mouse.recording, true);
  const auto frame = [&](int number) { arena.show(number * 0.1); };
  allocations_in(25, frame);
  EXPECT_EQ(allocations_in(25, frame), 0);
}

TEST(ChasedWalker, AllocatesNothing) {
  Engine engine;
  EXPECT_EQ(allocations_in_a_walk(engine, {16, 16}, maze::CameraMode::chase), 0);
}

}  // namespace
}  // namespace daedal
