// The files that release 0.1 wrote open whole. Each is compared with the same thing made in memory
// by today's engine, so a corrected picture changes nothing here.
//
// Usage: formats FOLDER [--write]     --write made the files, but for effect.glsl.
#include <array>
#include <cstdio>
#include <daedal/daedal.hpp>
#include <daedal/maze_layout.hpp>
#include <filesystem>
#include <stdexcept>
#include <string>

namespace {

namespace dd = daedal;
using Path = std::filesystem::path;

constexpr dd::Pixel red{255, 0, 0};
constexpr dd::Pixel green{0, 255, 0};
constexpr dd::Pixel black{0, 0, 0};

void expect(bool holds, const std::string& claim) {
  if (!holds) throw std::runtime_error("It is not true that " + claim);
}

dd::maze::Maze make_maze() {
  using dd::maze::Cell;
  using dd::maze::Direction;
  dd::maze::Maze maze({4, 3});
  for (int x = 0; x < 3; ++x) maze.set_wall({x, 1}, Direction::east, false);
  for (int x = 0; x < 4; ++x) maze.set_wall({x, x % 2}, Direction::north, false);
  maze.set_start({2, 0});
  maze.set_goals(std::array{Cell{1, 2}, Cell{3, 2}});
  return maze;
}

dd::Image make_image() {
  dd::Image image({2, 2}, {240, 200, 120});
  image.at(1, 1) = green;
  return image;
}

// It has a skin, a morph target, a clip, a texture, waves, a light and a camera.
dd::Model make_model(dd::Engine& engine) {
  const std::array<glm::vec3, 3> corners{{{-2, -1, 0}, {2, -1, 0}, {0, 2, 0}}};
  const std::array<glm::vec3, 3> lifts{{{0, 0.5F, 0}, {0, 0, 0}, {0.5F, 0, 0}}};
  const std::array<glm::vec2, 3> uvs{{{0, 1}, {1, 1}, {0.5F, 0}}};
  const std::array<glm::u16vec4, 3> joints{};
  const std::array<glm::vec4, 3> weights{{{1, 0, 0, 0}, {1, 0, 0, 0}, {1, 0, 0, 0}}};
  const std::array targets{dd::MorphTarget{.positions = lifts}};
  const dd::Mesh sail = engine.create(dd::MeshDesc{.positions = corners,
                                                   .uvs = uvs,
                                                   .joints = joints,
                                                   .weights = weights,
                                                   .morph_targets = targets});
  const dd::Texture texture = engine.create(make_image(), {.filter = dd::Filter::nearest});
  const dd::Material cloth = engine.create(dd::MaterialDesc{
      .base_color_texture = {texture, {.scale = {3, 3}}}, .roughness = 0.5F, .clearcoat = 1});
  const dd::Mesh pond = engine.create_shape({.type = dd::ShapeType::plane, .size = {9, 0, 9}});
  const dd::Material water =
      engine.create(dd::MaterialDesc{.metallic = 1,
                                     .roughness = 0.125F,
                                     .wave_steepness = 0.25F,
                                     .wave_length = 2,
                                     .wave_speed = 0.5F,
                                     .reflection = dd::Reflection::environment});
  const dd::Light lamp{.type = dd::LightType::spot,
                       .intensity = 40,
                       .position = {1, 3, 4},
                       .direction = {0, -1, -1},
                       .casts_shadows = true,
                       .radius = 0.25F};
  const dd::Camera camera{.position = {0, 1, 5}, .shift = {0.125F, 0.25F}, .pixel_aspect = 1.5F};
  return engine.create(dd::ModelDesc{
      .nodes = {{.name = "mast"},
                {.name = "sail", .parts = {{sail, cloth}}, .skin = 0, .morph_weights = {0.5F}},
                {.name = "pond", .transform = {.position = {0, -1, 0}}, .parts = {{pond, water}}},
                {.name = "rig", .parent = 2, .camera = camera, .light = lamp}},
      .skins = {{.joints = {0}, .inverse_bind_matrices = {glm::mat4(1)}}},
      .clips = {{.name = "Drift", .channels = {{.times = {0, 2}, .values = {0, 0, 0, 2, 1, 0}}}}}});
}

void write_files(const Path& folder) {
  make_maze().save(folder / "maze.txt");
  dd::Engine engine;
  engine.resources().save(make_model(engine), folder / "model.glb");

  const Path content = folder / "content";
  create_directories(content / "textures");
  make_maze().save(content / "maze.txt");
  make_image().save(content / "textures/grün.png");
  dd::Pack::create(content, folder / "pack.zip", {.name = "sample", .version = "1.0"});
  remove_all(content);
}

void check_pack(const Path& file) {
  const dd::Pack pack(file);
  const dd::PackManifest manifest = pack.manifest().value();
  expect(manifest.format == 1 && manifest.name == "sample" && manifest.version == "1.0" &&
             manifest.engine_version.starts_with("0.1.0"),
         "the pack keeps its manifest");
  expect(pack.verify().empty() && pack.entries().size() == 2, "the pack has two sound files");
  dd::Files files;
  files.mount(file);
  expect(dd::maze::Maze::load(files, "maze.txt") == make_maze(), "the pack keeps its maze");
  expect(dd::Image::load(files, "textures/grün.png") == make_image(), "the pack keeps its image");
}

dd::Image draw_model(dd::Engine& engine, dd::Model model) {
  dd::Scene scene(engine);
  const dd::Node node = scene.add(model);
  scene.play(node, "Drift");
  scene.advance(0.5);
  return engine.render_image(scene, {.camera = scene.cameras(node).at(0)}, {128, 96});
}

void check_model(dd::Engine& engine, const Path& file) {
  const dd::Model model = engine.load_model(file, {.on_warning = [](std::string_view text) {
                                              expect(text.empty(), "nothing is skipped");
                                            }});
  const dd::ModelDesc& desc = engine.describe(model);
  expect(desc.nodes.size() == 4 && desc.skins.size() == 1 && desc.clips.at(0).duration() == 2,
         "the model keeps its nodes, skin and clip");
  const dd::ModelNode& rig = desc.nodes[3];
  expect(rig.name == "rig" && rig.parent == 2U && rig.light.value().radius == 0.25F,
         "the model keeps its light");
  const dd::Image picture = draw_model(engine, model);
  expect(dd::compare(picture, dd::Image(picture.size())).changed_pixels > 2000, "the model shows");
  expect(dd::compare(picture, draw_model(engine, make_model(engine)), 1).changed_pixels == 0,
         "the model looks as it does unsaved");
}

void check_effect(dd::Engine& engine, const Path& file) {
  const dd::Effect effect = engine.load_effect(file);
  engine.set_parameter(effect, "right", glm::vec3(0, 1, 0));
  dd::Scene scene(engine);
  scene.add({.mesh = engine.create_shape({.size = {99, 99, 1}}),
             .material = engine.create(dd::MaterialDesc{.unlit = true, .effect = effect})});
  const dd::Image picture = engine.render_image(scene, {.camera = {.position = {0, 0, 5}}}, {2, 2});
  expect(picture.at(0, 0) == red && picture.at(1, 0) == green && picture.at(0, 1) == black,
         "the effect is red on the left, green on the right and cut away below");
}

// Users store seeds in place of what they give.
void check_seeds() {
  expect(dd::Random(0).next() == 0xE220A8397B1DCDAF, "a seed gives SplitMix64's numbers");
  dd::Random random(1);
  expect(random.below(1000) == 566, "a seed gives the same whole number");
  expect(random.between(0, 8) == 5.96625423F, "a seed gives the same fraction");
  std::array items{0, 1, 2, 3, 4};
  random.shuffle<int>(items);
  expect(items == std::array{0, 2, 3, 1, 4}, "a seed gives the same order");
  expect(dd::maze::Maze::generate({4, 3}, 7) == dd::maze::Maze::decode("o---o---o---o---o\n"
                                                                       "|       |   | G |\n"
                                                                       "o---o   o   o   o\n"
                                                                       "|     S |       |\n"
                                                                       "o---o   o   o---o\n"
                                                                       "|               |\n"
                                                                       "o---o---o---o---o\n"),
         "a seed gives the same maze");
}

}  // namespace

int main(int argc, char** argv) try {
  expect(argc > 1, "a folder is named");
  const Path folder = argv[1];
  if (argc > 2) write_files(folder);

  dd::Engine engine;
  expect(dd::maze::Maze::load(folder / "maze.txt") == make_maze(), "the maze is as it was saved");
  check_pack(folder / "pack.zip");
  check_model(engine, folder / "model.glb");
  check_effect(engine, folder / "effect.glsl");
  check_seeds();
} catch (const std::exception& error) {
  std::fprintf(stderr, "%s\n", error.what());
  return 1;
}
