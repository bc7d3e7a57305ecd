// Every loader, through the layers.
#include <daedal/daedal.hpp>
#include <daedal/heightmap.hpp>
#include <daedal/maze_layout.hpp>
#include <daedal/path.hpp>

#include "assets/packs/test_packs.hpp"
#include "support/colors.hpp"

namespace daedal::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;

std::string png_of(Pixel color) { return Image({8, 4}, color).encode(ImageFormat::png); }

// A triangle whose corners are in "corners.bin".
std::string gltf_naming(const std::string& image) {
  return R"({"asset":{"version":"2.0"},"buffers":[{"uri":"./corners.bin","byteLength":36}],
    "bufferViews":[{"buffer":0,"byteLength":36}],
    "accessors":[{"bufferView":0,"componentType":5126,"type":"VEC3","count":3},
                 {"bufferView":0,"componentType":5126,"type":"VEC2","count":3}],
    "nodes":[{"mesh":0}],
    "meshes":[{"primitives":[{"attributes":{"POSITION":0,"TEXCOORD_0":1},"material":0}]}],
    "materials":[{"emissiveFactor":[1,1,1],"emissiveTexture":{"index":0}}],
    "textures":[{"source":0}],"images":[{"uri":")" +
         image + R"("}]})";
}

Tree model_files(const std::string& image = "../art/paint.png") {
  constexpr std::array<float, 9> corners{-99, -99, 0, 99, -99, 0, 0, 99, 0};
  return {{"models/wall.gltf", gltf_naming(image)},
          {"models/corners.bin", {reinterpret_cast<const char*>(corners.data()), sizeof corners}},
          {"art/paint.png", png_of(red)}};
}

struct LayeredLoading : InEmptyFolder {
  Model load(const std::filesystem::path& name, const std::filesystem::path& root = {}) {
    warnings.clear();
    return engine.load_model(
        name, {.asset_root = root,
               .on_warning = [this](std::string_view text) { warnings.emplace_back(text); }});
  }

  Pixel color_of(Texture texture) {
    engine.resources().save(texture, folder / "saved.png");
    return Image::load(folder / "saved.png").at(0, 0);
  }

  // Of its glow, without what it reflects.
  Pixel color_of(Model model) {
    Scene scene(engine);
    scene.add(model);
    const View view{.camera = {.position = {0, 0, 5}}, .tone_mapping = ToneMapping::none};
    const Pixel shown = engine.render_image(scene, view, {2, 2}).at(0, 0);
    const auto rounded = [](std::uint8_t level) -> std::uint8_t { return level < 192 ? 0 : 255; };
    return {rounded(shown.r), rounded(shown.g), rounded(shown.b)};
  }

  Engine engine{{.threads = 1}};
  std::vector<std::string> warnings;
};

TEST_F(LayeredLoading, EachKindOfFileLoadsFromAPackAndItsErrorsNameThePack) {
  const maze::Maze layout = maze::Maze::generate({5, 3}, 1);
  engine.files().mount(pack("game.zip", {{"a.png", png_of(red)},
                                         {"a.txt", layout.encode()},
                                         {"a.r16", std::string(18, '\0')},
                                         {"a.map", "type octile\nheight 1\nwidth 2\nmap\n..\n"},
                                         {"a.scen", "version 1\n0 a.map 2 1 0 0 1 0 1\n"},
                                         {"bad", "\1\2\3"}}));
  const Files& files = engine.files();
  EXPECT_EQ(color_of(engine.load_texture("a.png")), red);
  EXPECT_EQ(color_of(engine.load_skybox("a.png")), red);
  EXPECT_TRUE(engine.load_environment_map("a.png"));
  EXPECT_EQ(maze::Maze::load(files, "a.txt").encode(), layout.encode());
  EXPECT_EQ(terrain::Heightmap::load(files, "a.r16").size(), (Size{3, 3}));
  const path::Map map = path::Map::load(files, "a.map");
  EXPECT_EQ(load_scenario(files, "a.scen", map).size(), 1);

  const std::vector<std::function<void()>> loads{[&] { engine.load_texture("bad"); },
                                                 [&] { engine.load_environment_map("bad"); },
                                                 [&] { engine.load_model("bad"); },
                                                 [&] { maze::Maze::load(files, "bad"); },
                                                 [&] { terrain::Heightmap::load(files, "bad"); },
                                                 [&] { path::Map::load(files, "bad"); },
                                                 [&] { load_scenario(files, "bad", map); }};
  for (const auto& bad_load : loads) {
    EXPECT_TRUE(fails_with(ErrorKind::bad_file, "game.zip/bad", bad_load));
  }
}

TEST_F(LayeredLoading, ALargeEntryIsRefusedForItsHeaderBeforeTheRestIsRead) {
  // The rest is not there, so reading on would find damage.
  const std::string start =
      "type octile\nheight 9000\nwidth 9000\nmap\n" + std::string(300'000, '.');
  engine.files().mount(
      zip("a.zip", {{.name = "a.map", .bytes = start, .claimed_size = 81'000'000}}));
  EXPECT_TRUE(fails_with(ErrorKind::limit, "a.zip/a.map",
                         [&] { path::Map::load(engine.files(), "a.map"); }));
}

TEST_F(LayeredLoading, ANameIsLoadedOnceAndFollowsLaterMounts) {
  write_tree(".", {{"a.png", png_of(white)}});
  engine.files().mount(pack("game.zip", {{"a.png", png_of(red)}}));
  const Texture texture = engine.load_texture("a.png");
  EXPECT_EQ(engine.load_texture("x/../a.png"), texture);
  EXPECT_EQ(engine.resources().find<Texture>("a.png"), texture);
  EXPECT_EQ(color_of(engine.load_texture("./a.png")), white);

  engine.files().mount(pack("mod.zip", {{"a.png", png_of(green)}}));
  EXPECT_EQ(engine.load_texture("a.png"), texture);
  EXPECT_EQ(color_of(texture), green);

  engine.files().mount(pack("broken.zip", {{"a.png", "no picture"}}));
  EXPECT_THAT(engine.reload_changed_files().at(0).what(), HasSubstr("broken.zip/a.png"));
  EXPECT_THAT(engine.reload_changed_files(), IsEmpty());
  EXPECT_EQ(color_of(texture), green);
}

TEST_F(LayeredLoading, APlayerOverridesOneTextureOfAPackedModelWhileItShows) {
  engine.files().mount(pack("game.zip", model_files()));
  const Model model = load("models/wall.gltf");
  EXPECT_EQ(color_of(model), red);
  create_directory(folder / "player");
  engine.files().mount("player", Files::Layer::player);
  EXPECT_THAT(engine.reload_changed_files(), IsEmpty());
  EXPECT_EQ(engine.times_reloaded(model), 0);

  write_tree("player", {{"art/paint.png", png_of(green)}});
  EXPECT_THAT(engine.reload_changed_files(), IsEmpty());
  EXPECT_EQ(color_of(model), green);
  remove(folder / "player/art/paint.png");
  EXPECT_THAT(engine.reload_changed_files(), IsEmpty());
  EXPECT_EQ(color_of(model), red);
}

TEST_F(LayeredLoading, AModelOnDiskTakesNoSideFileFromTheLayers) {
  write_tree(".", model_files());
  engine.files().mount(pack("game.zip", {{"art/paint.png", png_of(green)}}));
  EXPECT_EQ(color_of(load("models/wall.gltf")), red);
}

TEST_F(LayeredLoading, APackedModelTakesNoSideFileFromTheDisk) {
  write_tree(".", {{"models/mine.png", png_of(green)}});
  const std::map<std::string, std::string> causes{
      {"mine.png", "no mounted folder or pack has it"},
      {folder / "models/mine.png", "outside the mounted"},
      {"../.." / folder.path().filename() / "models/mine.png", "outside the mounted"}};
  for (const auto& [image, cause] : causes) {
    engine.files().mount(pack("game.zip", model_files(image)));
    engine.destroy(load("models/wall.gltf"));
    EXPECT_THAT(warnings, ElementsAre(HasSubstr(cause)));
  }
}

TEST_F(LayeredLoading, TheAssetRootHoldsWithinAPack) {
  engine.files().mount(pack("game.zip", model_files()));
  load("models/wall.gltf", "models");
  EXPECT_THAT(warnings, ElementsAre(HasSubstr("outside the asset root")));
  const Model model = load("models/wall.gltf", ".");
  EXPECT_EQ(color_of(model), red);

  engine.files().mount(pack("mod.zip", {{"art/paint.png", png_of(green)}}));
  std::filesystem::current_path("/");
  EXPECT_THAT(engine.reload_changed_files(), IsEmpty());
  EXPECT_EQ(color_of(model), green);
}

TEST_F(LayeredLoading, ALinkInAMountedFolderIsFollowedOnlyWithoutAnAssetRoot) {
  write_tree("mod", model_files("link.png"));
  write_tree(".", {{"mine.png", png_of(green)}});
  create_symlink(folder / "mine.png", folder / "mod/models/link.png");
  engine.files().mount("mod");
  EXPECT_EQ(color_of(load("models/wall.gltf")), green);
  load("models/wall.gltf", ".");
  EXPECT_THAT(warnings, ElementsAre(HasSubstr("link.png: a link could lead outside")));
}

TEST_F(LayeredLoading, AnObjFindsItsMaterialsAndTexturesInAPackHoweverTheyAreSpelt) {
  if (DAEDAL_HAS_ASSIMP == 0) GTEST_SKIP() << "this build has no assimp";
  engine.files().mount(pack(
      "game.zip", {{"m/wall.obj",
                    "mtllib WALL.mtl\nusemtl paint\nv -99 -99 0\nv 99 -99 0\nv 0 99 0\n"
                    "vt 0 0\nf 1/1 2/1 3/1\n"},
                   {"m/wall.mtl", "newmtl paint\nKd 0 0 0\nKe 1 1 1\nmap_Ke C:\\work\\Paint.PNG\n"},
                   {"m/Textures/paint.png", png_of(red)}}));
  const Model model = load("m/wall.obj");
  EXPECT_THAT(warnings, IsEmpty());
  EXPECT_EQ(color_of(model), red);

  engine.files().mount(pack("mod.zip", {{"m/wall.mtl", "newmtl paint\nKd 0 0 0\nKe 0 1 0\n"}}));
  EXPECT_THAT(engine.reload_changed_files(), IsEmpty());
  EXPECT_EQ(color_of(model), green);
}

TEST_F(LayeredLoading, AnEffectsErrorNamesTheLayerThatItNowComesFrom) {
  if (DAEDAL_HAS_EFFECTS == 0) GTEST_SKIP() << "this build has no effects";
  const std::string start = "#pragma daedal 1\nvoid surface(Point point, inout Surface surface) {";
  engine.files().mount(pack("game.zip", {{"a.glsl", start + "}"}}));
  engine.load_effect("a.glsl");
  engine.files().mount(pack("mod.zip", {{"a.glsl", start + "oops;}"}}));
  EXPECT_TRUE(
      fails_with(ErrorKind::bad_file, "mod.zip/a.glsl:2", [&] { engine.load_effect("a.glsl"); }));
}

}  // namespace
}  // namespace daedal::test
