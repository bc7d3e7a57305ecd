// Files of the first formats, which every later version must open. Never make them again.
#include <array>
#include <daedal/daedal.hpp>
#include <daedal/maze_layout.hpp>

#include "support/colors.hpp"
#include "support/support.hpp"

namespace daedal::test {
namespace {

const std::filesystem::path version_1 = std::filesystem::path(DAEDAL_FIXTURES) / "v1";

TEST(Version1, ThePackOpens) {
  const Pack pack(version_1 / "pack.zip");
  ASSERT_TRUE(pack.manifest());
  EXPECT_EQ(pack.manifest()->format, 1);
  EXPECT_EQ(pack.manifest()->name, "fixture");
  EXPECT_EQ(pack.manifest()->version, "1.0");
  EXPECT_THAT(pack.verify(), testing::IsEmpty());

  Files files;
  files.mount(version_1 / "pack.zip");
  EXPECT_EQ(files.read("mazes/maze.txt", 999), read_file(version_1 / "maze.txt", 999));
  EXPECT_EQ(Image::load(files, "textures/grün.png").at(1, 1), green);
}

TEST(Version1, TheMazeOpens) {
  const maze::Maze saved = maze::Maze::load(version_1 / "maze.txt");
  EXPECT_EQ(saved.size(), (Size{4, 3}));
  EXPECT_EQ(saved.start(), (maze::Cell{0, 0}));
  EXPECT_THAT(saved.goals(), testing::ElementsAre(maze::Cell{3, 2}));
  EXPECT_TRUE(saved.has_wall({0, 0}, maze::Direction::north));
  EXPECT_EQ(saved.shortest_path(), 7);
}

TEST(Version1, TheEffectDraws) {
  if (DAEDAL_HAS_EFFECTS == 0) GTEST_SKIP() << "this build has no effects";
  constexpr std::array<glm::vec3, 3> corners{{{-99, -99, 0}, {99, -99, 0}, {0, 99, 0}}};
  Engine engine({.threads = 1});
  const Effect effect = engine.load_effect(version_1 / "effect.glsl");
  engine.set_parameter(effect, "right", glm::vec3(0, 1, 0));
  Scene scene(engine);
  scene.add({.mesh = engine.create(MeshDesc{.positions = corners}),
             .material = engine.create(MaterialDesc{.unlit = true, .effect = effect})});
  const View view{.camera = {.position = {0, 0, 5}}, .tone_mapping = ToneMapping::none};
  const Image picture = engine.render_image(scene, view, {2, 2});
  EXPECT_EQ(picture.at(0, 0), red);
  EXPECT_EQ(picture.at(1, 0), green);
}

}  // namespace
}  // namespace daedal::test
