// Resources whose files change.
#include <daedal/daedal.hpp>
#include <fstream>

#include "engine/engine_state.hpp"
#include "resources/model.hpp"
#include "support/backends.hpp"
#include "support/colors.hpp"
#include "support/near.hpp"
#include "support/support.hpp"

namespace daedal::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;

constexpr std::array<glm::vec3, 3> wall_corners{{{-9, -9, 0}, {30, -9, 0}, {-9, 30, 0}}};
constexpr std::array<glm::vec2, 3> wall_uvs{};

// Its camera sees nothing but a wall at the origin.
struct Reload : testing::Test {
  explicit Reload(Backend backend = Backend::native) : engine({.backend = backend}) {}

  std::vector<std::string> reload() {
    std::vector<std::string> messages;
    for (const Error& error : engine.reload_changed_files()) messages.emplace_back(error.what());
    return messages;
  }

  Pixel shown() {
    const View view{.camera = {.position = {0, 0, 5}}, .tone_mapping = ToneMapping::none};
    return engine.render_image(scene, view, {2, 2}).at(0, 0);
  }

  void add_wall(const MaterialDesc& material) {
    scene.add({.mesh = engine.create(MeshDesc{.positions = wall_corners, .uvs = wall_uvs}),
               .material = engine.create(material)});
  }

  // Another engine saves it. Each node named "wall" gets one, with a texture of this colour.
  void save_model(ModelDesc desc, Pixel color = red) const {
    Engine maker;
    for (ModelNode& node : desc.nodes) {
      if (node.name != "wall") continue;
      node.parts = {
          {maker.create(MeshDesc{.positions = wall_corners, .uvs = wall_uvs}),
           maker.create(MaterialDesc{.base_color_texture = maker.create(Image({1, 1}, color)),
                                     .unlit = true})}};
    }
    maker.resources().save(maker.create(std::move(desc)), model_file);
  }

  // At a metre a second.
  static Clip slide(const std::string& name, std::uint32_t node, glm::vec3 way) {
    return {name, {{.node = node, .times = {0, 4}, .values = {0, 0, 0, 4 * way.x, 4 * way.y, 0}}}};
  }

  [[nodiscard]] glm::vec3 place_of(Node node) const { return scene.world_matrix(node)[3]; }

  TemporaryFolder folder;
  std::filesystem::path picture = folder / "paint.png";
  std::filesystem::path model_file = folder / "model.glb";
  Engine engine;
  Scene scene{engine};
};

struct ReloadOn : Reload, testing::WithParamInterface<Backend> {
  ReloadOn() : Reload(GetParam()) {}
};

INSTANTIATE_TEST_SUITE_P(Each, ReloadOn, testing::ValuesIn(all_backends()), backend_name);

TEST_P(ReloadOn, ATextureKeepsItsLastGoodPictureThroughAnyTrouble) {
  Image({1, 1}, red).save(picture);
  add_wall({.base_color_texture = engine.resources().load<Texture>(picture), .unlit = true});
  EXPECT_THAT(reload(), IsEmpty());
  EXPECT_EQ(shown(), red);

  std::filesystem::remove(picture);
  EXPECT_THAT(reload(), ElementsAre(HasSubstr("paint.png")));
  const std::string bytes = Image({5, 3}, green).encode(ImageFormat::png);
  std::ofstream(picture) << bytes.substr(0, 40);
  EXPECT_THAT(reload(), ElementsAre(HasSubstr("paint.png")));
  EXPECT_THAT(reload(), IsEmpty());
  EXPECT_EQ(shown(), red);

  std::ofstream(picture, std::ios::app) << bytes.substr(40);
  EXPECT_THAT(reload(), IsEmpty());
  EXPECT_EQ(shown(), green);
}

TEST_P(ReloadOn, AModelShowsItsNewContentInEverySceneAndThroughItsOldHandles) {
  save_model({.nodes = {{.name = "wall"}}});
  const Model model = engine.load_model(model_file);
  const ModelDesc& desc = engine.describe(model);
  const ModelPart part = desc.nodes[0].parts[0];
  const Node placed = scene.add(model);
  Scene other(engine);
  const Node elsewhere = other.add(model);
  EXPECT_EQ(shown(), red);

  save_model({.nodes = {{.name = "frame"}, {.name = "wall", .parent = 0}}}, green);
  EXPECT_THAT(reload(), IsEmpty());
  EXPECT_EQ(shown(), green);
  EXPECT_EQ(engine.times_reloaded(model), 1);
  EXPECT_EQ(desc.nodes.size(), 2);
  EXPECT_TRUE(other.find(elsewhere, "frame"));
  scene.destroy(placed);
  scene.add({.mesh = part.mesh, .material = part.material});
  EXPECT_EQ(shown(), green);
}

TEST_P(ReloadOn, AnEffectKeepsRunningUntilItsFileCompilesAgain) {
  if (DAEDAL_HAS_EFFECTS == 0) GTEST_SKIP() << "this build has no effects";
  const std::filesystem::path file = folder / "paint.glsl";
  const auto save = [&](const std::string& color) {
    write_file(file,
               "#pragma daedal 1\nuniform float level = 0.0;\n"
               "void surface(Point point, inout Surface surface) {\n"
               "  surface.base_color = " +
                   color + ";\n}\n");
  };
  save("vec3(level, 0, 0)");
  const Effect effect = engine.load_effect(file);
  engine.set_parameter(effect, "level", 1.0F);
  add_wall({.unlit = true, .effect = effect});
  EXPECT_EQ(shown(), red);
  save("vec3(0, lever, 0)");
  EXPECT_THAT(reload(), ElementsAre(HasSubstr("paint.glsl:4")));
  EXPECT_EQ(shown(), red);
  save("vec3(0, level, 0)");
  EXPECT_THAT(reload(), IsEmpty());
  EXPECT_EQ(shown(), green);
}

TEST_F(Reload, SkiesAndEnvironmentMapsFollowTheirFilesUntilTheyAreDestroyed) {
  Image({8, 4}, red).save(picture);
  const Texture sky = engine.load_skybox(picture);
  const EnvironmentMap map = engine.load_environment_map(picture);
  scene.set_environment({.skybox = sky, .map = map});
  Image({8, 4}, green).save(picture);
  EXPECT_THAT(reload(), IsEmpty());
  EXPECT_EQ(shown(), green);
  add_wall({.specular = 0});
  EXPECT_GT(shown().g, 200);
  EXPECT_LT(shown().r, 50);

  engine.destroy(sky);
  engine.destroy(map);
  write_file(picture, "nonsense");
  EXPECT_THAT(reload(), IsEmpty());
}

TEST_F(Reload, APlacementKeepsItsTransformItsNamedNodesAndItsClip) {
  save_model({.nodes = {{.name = "arm"}, {.name = "hand", .parent = 0}, {.name = "tail"}},
              .clips = {slide("Idle", 0, {}), slide("Reach", 0, {1, 0, 0})}});
  const Node placed = scene.add(engine.load_model(model_file));
  const Node hand = scene.find(placed, "hand");
  const Node tail = scene.find(placed, "tail");
  const Node sword = scene.add(NodeDesc{.parent = hand});
  const Node ribbon = scene.add(NodeDesc{.parent = tail});
  scene.set_transform(placed, {.position = {0, 0, 7}});
  scene.set_id(placed, 99);
  scene.play(placed, "Reach", {.speed = 2});
  scene.advance(0.5);

  // The hand now carries the arm, and reaches upwards.
  save_model({.nodes = {{.name = "hand"}, {.name = "arm", .parent = 0}, {.name = "hat"}},
              .clips = {slide("Reach", 0, {0, 1, 0})}});
  EXPECT_THAT(reload(), IsEmpty());
  EXPECT_EQ(scene.find(placed, "hand"), hand);
  EXPECT_TRUE(near(place_of(sword), {0, 1, 7}));
  scene.advance(0.5);
  EXPECT_TRUE(near(place_of(scene.find(placed, "arm")), {0, 2, 7}));
  EXPECT_EQ(scene.id(scene.find(placed, "hat")), 99);
  EXPECT_FALSE(scene.contains(tail));
  EXPECT_TRUE(near(place_of(ribbon), {0, 0, 7}));

  save_model({.nodes = {{.name = "hand"}}, .clips = {slide("Wave", 0, {1, 0, 0})}});
  EXPECT_THAT(reload(), IsEmpty());
  scene.advance(0.5);
  EXPECT_TRUE(near(place_of(sword), {0, 0, 7}));
}

TEST_F(Reload, AModelThatKeepsChangingLeavesNothingBehind) {
  const auto resources_and_instances = [&] {
    const ResourceStore& store = EngineState::of(engine).store();
    std::size_t count = EngineState::of(engine).scenes()[0]->instances().size();
    const auto add = [&](const auto& /*resource*/) { ++count; };
    store.for_each<MeshResource>(add);
    store.for_each<TextureResource>(add);
    store.for_each<MaterialResource>(add);
    return count;
  };
  save_model({.nodes = {{.name = "wall"}}});
  const Model model = engine.load_model(model_file);
  const Node placed = scene.add(model);
  for (const std::size_t walls : {3, 1, 2, 3, 1, 3}) {
    save_model({.nodes = std::vector<ModelNode>(walls, {.name = "wall"})});
    EXPECT_THAT(reload(), IsEmpty());
    EXPECT_EQ(resources_and_instances(), 4 * 3);
  }
  scene.destroy(placed);
  engine.destroy(model);
  EXPECT_EQ(resources_and_instances(), 3) << "a scene keeps its free rows";
}

TEST_F(Reload, AModelStaysAsItWasIfItsLightsWouldNotFitAScene) {
  save_model({.nodes = {{.name = "wall"}}});
  const Model model = engine.load_model(model_file);
  scene.add(model);
  scene.add(model);
  save_model({.nodes = std::vector<ModelNode>(max_lights / 2 + 1, {.light = Light{}})});
  EXPECT_THAT(reload(), ElementsAre(HasSubstr("model.glb: a scene can have at most")));
  EXPECT_EQ(shown(), red);
}

TEST_F(Reload, AModelFollowsItsSideFilesEvenThoseThatWereMissing) {
  write_file(folder / "wall.obj",
             "mtllib wall.mtl\nusemtl paint\nv -9 -9 0\nv 30 -9 0\nv -9 30 0\nvt 0 0\n"
             "f 1/1 2/1 3/1\n");
  write_file(folder / "wall.mtl", "newmtl paint\nKd 1 0 0\n");
  Model model;
  try {
    model = engine.load_model(folder / "wall.obj");
  } catch (const Error& error) {
    if (error.kind() == ErrorKind::unavailable) GTEST_SKIP() << error.what();
    throw;
  }
  scene.add(model);
  scene.set_environment({.sky_light = glm::vec3(1), .ground_light = glm::vec3(1)});
  const auto strongest = [&] {
    const Pixel pixel = shown();
    return pixel.r > 200 ? "red" : pixel.g > 200 ? "green" : pixel.b > 200 ? "blue" : "none";
  };

  write_file(folder / "wall.mtl", "newmtl paint\nKd 1 1 1\nmap_Kd paint.png\n");
  EXPECT_THAT(reload(), ElementsAre(HasSubstr("paint.png")));
  EXPECT_STREQ(strongest(), "red");
  Image({1, 1}, green).save(picture);
  EXPECT_THAT(reload(), IsEmpty());
  EXPECT_STREQ(strongest(), "green");
  write_file(picture, "half written");
  EXPECT_THAT(reload(), ElementsAre(HasSubstr("wall.obj")));
  EXPECT_STREQ(strongest(), "green");
  Image({1, 1}, {0, 0, 255}).save(picture);
  EXPECT_THAT(reload(), IsEmpty());
  EXPECT_STREQ(strongest(), "blue");
}

}  // namespace
}  // namespace daedal::test
