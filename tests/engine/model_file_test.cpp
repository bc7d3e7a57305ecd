// Models through the engine: saved, loaded once, found, and released.
#include <array>
#include <daedal/daedal.hpp>

#include "support/shapes.hpp"
#include "support/support.hpp"

namespace daedal {
namespace {

using test::fails_with;

class ModelFiles : public testing::Test {
 protected:
  // A textured flag that bends and swells, saved at `path`.
  ModelFiles() {
    const std::array<glm::vec3, 4> positions{{{0, 1, 0}, {0, 0, 0}, {1, 1, 0}, {1, 0, 0}}};
    const std::array<glm::vec2, 4> uvs{{{0, 0}, {0, 1}, {1, 0}, {1, 1}}};
    const std::array<glm::u16vec4, 4> joints{{{}, {}, {0, 1, 0, 0}, {1, 0, 0, 0}}};
    const std::array<glm::vec4, 4> weights{{{1, 0, 0, 0}, {}, {1, 2, 0, 0}, {1, 0, 0, 0}}};
    const std::array<MorphTarget, 1> targets{{{.positions = positions}}};
    const Mesh mesh = engine.create(MeshDesc{.positions = positions,
                                             .uvs = uvs,
                                             .topology = Topology::triangle_strip,
                                             .joints = joints,
                                             .weights = weights,
                                             .morph_targets = targets});
    const Texture texture = engine.create(test::noise_image({8, 8}, 1), {.wrap_u = Wrap::mirror});
    const Material material =
        engine.create(MaterialDesc{.base_color_texture = {texture, {.scale = {2, 1}}}});
    const Channel rise{.node = 1, .times = {0, 1}, .values = {0, 0, 0, 0, 1, 0}};
    made = engine.create(
        ModelDesc{.nodes = {{.name = "pole"},
                            {.name = "tip", .parent = 0},
                            {.parts = {{mesh, material}}, .skin = 0, .morph_weights = {0.5F}}},
                  .skins = {{{0, 1}, {glm::mat4(1.0F), glm::mat4(1.0F)}}},
                  .clips = {{"wave", {rise}}},
                  .name = "flag"});
    engine.resources().save(made, path);
  }

  Image picture_of(Model model) {
    Scene scene(engine);
    scene.play(scene.add(model), "wave", {.start = 0.6});
    return engine.render_image(scene, {.camera = Camera::framing(scene.bounds())}, {48, 48});
  }

  test::TemporaryFolder folder;
  std::filesystem::path path = folder / "flag.glb";
  Engine engine;
  Model made;
};

TEST_F(ModelFiles, LoadBackAsTheyWereSaved) {
  const Model loaded = engine.load_model(path);
  EXPECT_NE(picture_of(made), Image({48, 48}));
  EXPECT_EQ(picture_of(loaded), picture_of(made));
  EXPECT_EQ(engine.describe(loaded).nodes[1].name, "tip");
  engine.resources().save(loaded, folder / "again.GLB");
  EXPECT_TRUE(read_file(folder / "again.GLB", 1U << 20U) == read_file(path, 1U << 20U));
  EXPECT_TRUE(fails_with(ErrorKind::invalid_argument, "only as .glb",
                         [&] { engine.resources().save(made, folder / "flag.obj"); }));
}

TEST_F(ModelFiles, LoadOnceForEachPathAndOptions) {
  const Model loaded = engine.resources().load<Model>(path);
  EXPECT_EQ(engine.load_model(folder / "." / "flag.glb"), loaded);
  EXPECT_EQ(engine.resources().find<Model>(path.string()), loaded);
  EXPECT_EQ(engine.resources().find<Model>("flag"), made);
  const Model confined = engine.load_model(path, {.asset_root = folder.path()});
  EXPECT_NE(confined, loaded);
  EXPECT_EQ(engine.load_model(path, {.asset_root = folder.path()}), confined);
}

TEST_F(ModelFiles, OwnTheirResourcesUnlikeOtherModels) {
  const Model loaded = engine.load_model(path);
  const ModelPart owned = engine.describe(loaded).nodes[2].parts[0];
  const ModelPart borrowed = engine.describe(made).nodes[2].parts[0];
  engine.destroy(owned.material);
  engine.destroy(loaded);
  engine.destroy(made);
  EXPECT_FALSE(engine.resources().contains(owned.mesh));
  EXPECT_TRUE(engine.resources().contains(borrowed.mesh));
  EXPECT_NE(engine.load_model(path), loaded);
}

TEST_F(ModelFiles, ThatFailToLoadAreNotRemembered) {
  const std::string bytes = read_file(path, 1U << 20U);
  write_file(path, bytes.substr(0, bytes.size() / 2));
  EXPECT_TRUE(fails_with(ErrorKind::bad_file, "flag.glb", [&] { engine.load_model(path); }));
  EXPECT_FALSE(engine.resources().find<Model>(path.string()));
  write_file(path, bytes);
  EXPECT_TRUE(engine.load_model(path));
}

}  // namespace
}  // namespace daedal
