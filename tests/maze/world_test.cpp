// What the maze looks like: geometry, culling, materials and the user's pictures.
#include <algorithm>
#include <daedal/daedal.hpp>

#include "maze/art/shrink.hpp"
#include "maze/art/surfaces.hpp"
#include "mazes.hpp"

namespace daedal::maze {
namespace {

using test::fails_with;

constexpr Size small{96, 54};
constexpr Pixel red{255, 0, 0};
constexpr Pixel green{0, 255, 0};
constexpr Pixel blue{0, 0, 255};

// Flat textures and sky, which spare a test the painting of a theme.
class MazeWorld : public testing::Test {
 protected:
  std::filesystem::path flat(const std::string& name, Pixel color, Size size = {4, 4}) {
    Image(size, color).save(folder / name);
    return folder / name;
  }

  TextureFiles flat_textures() {
    return {flat("wall.png", red), flat("floor.png", green), flat("roof.png", blue),
            flat("sky.png", {0, 0, 0})};
  }

  Image picture(Game& game, FrameDesc frame = {}, Size size = small) {
    frame.size = size;
    frame.shadows = false;  // They have their own tests, beside the character's.
    const View view = game.prepare_frame(frame);
    const Target target = engine.create(TargetDesc{.size = size});
    stats = engine.render(game.scene(), view, target);
    Image image = engine.read(target);
    engine.destroy(target);
    return image;
  }

  // From the middle of a cell.
  Pixel seen(Game& game, Cell cell, const glm::vec3& direction) {
    const glm::vec3 eye = to_world(center_of(cell), eye_height);
    Camera camera = Camera::looking_at(eye, eye + direction);
    camera.view_angle = 0.002F;
    return picture(game, {.camera = camera}, {1, 1}).at(0, 0);
  }

  Material unlit(const glm::vec3& color) {
    return engine.create(MaterialDesc{.base_color = {color, 1}, .unlit = true});
  }

  test::TemporaryFolder folder;
  Engine engine;
  FrameStats stats;
};

// Which channel outweighs the others, if one does.
Pixel hue(Pixel pixel) {
  if (pixel.r > 2 * std::max(pixel.g, pixel.b)) return red;
  if (pixel.g > 2 * std::max(pixel.r, pixel.b)) return green;
  return pixel.b > 2 * std::max(pixel.r, pixel.g) ? blue : Pixel{};
}

// Anywhere between floor and roof, inside walls and on the lines between cells too.
Camera random_camera(Size maze, Random& random) {
  const auto coordinate = [&](int side) {
    const float anywhere = random.between(0, float(side));
    return random.below(6) == 0 ? std::floor(anywhere) : anywhere;
  };
  Camera camera;
  camera.position.x = coordinate(maze.width);
  camera.position.z = -coordinate(maze.height);
  camera.position.y = random.between(0.01F, 0.99F);
  const float heading = random.between(-pi, pi);
  const float pitch = random.between(-1.5F, 1.5F) * (random.below(3) == 0 ? 1.0F : 0.2F);
  const float roll = random.below(4) == 0 ? random.between(-pi, pi) : 0.0F;
  camera.rotation = heading_and_pitch(heading, pitch) * rotation_about({0, 0, 1}, roll);
  camera.view_angle = random.between(0.3F, 2.2F);
  camera.near_plane = random.below(5) == 0 ? random.between(0.1F, 2.0F) : 0.02F;
  if (random.below(4) == 0) {
    camera.shift = {random.between(-1, 1), random.between(-1, 1)};
    camera.pixel_aspect = random.between(0.5F, 2);
  }
  return camera;
}

TEST_F(MazeWorld, CullingNeverChangesThePicture) {
  const TextureFiles textures = flat_textures();
  Random random(8);
  for (const Maze& maze : {Maze::generate({18, 13}, 1), random_maze({13, 18}, 80, 2)}) {
    Game game(engine, {.maze = maze, .textures = textures});
    std::uint64_t with_culling = 0;
    std::uint64_t without = 0;
    for (int i = 0; i < 150; ++i) {
      const Camera camera = random_camera(maze.size(), random);
      const Image culled = picture(game, {.camera = camera});
      with_culling += stats.triangles;
      ASSERT_EQ(culled, picture(game, {.camera = camera, .portal_culling = false})) << "view " << i;
      without += stats.triangles;
    }
    EXPECT_LT(with_culling, without * 9 / 10);
  }
}

TEST_F(MazeWorld, NoSkyShowsThroughCracks) {
  TextureFiles textures = flat_textures();
  textures.sky = flat("sky.png", blue);
  const std::filesystem::path adverts = folder / "adverts";
  std::filesystem::create_directory(adverts);
  flat("adverts/one.png", red);
  for (const int tessellation : {1, 3}) {
    Game game(engine, {.tessellation = tessellation, .textures = textures, .adverts = adverts});
    ASSERT_EQ(seen(game, {-9, -9}, {0, -1, 0}), blue);
    for (int i = 0; i < 30; ++i) {
      game.advance(0.77);
      // The walker looks along the level, so the lower half is all floor and walls.
      const Image image = picture(game, {}, {320, 180});
      const std::span<const Pixel> lower_half = image.pixels().subspan(std::size_t{320} * 90);
      EXPECT_EQ(std::ranges::count(lower_half, blue), 0) << "frame " << i;
    }
  }
}

TEST_F(MazeWorld, AFrameCostsNoMoreInALargeMaze) {
  Game game(engine, {.size = {400, 400}, .textures = flat_textures()});
  for (int i = 0; i < 100; ++i) {
    game.advance(20);
    picture(game, {}, {16, 9});
    EXPECT_LT(stats.objects_drawn + stats.objects_culled, 20U);
  }
}

TEST_F(MazeWorld, ChunksThatAreBuiltOverLookAsNewOnesDo) {
  const GameDesc desc{.size = {60, 60}, .textures = flat_textures()};
  const auto view_in = [](int x, int y) {
    return FrameDesc{.camera = Camera{.position = to_world(center_of({x, y}), eye_height)}};
  };
  Game game(engine, desc);
  const Image first = picture(game, view_in(1, 1));
  for (int i = 0; i < 15 * 15; ++i) game.prepare_frame(view_in(i % 15 * 4 + 1, i / 15 * 4 + 1));
  EXPECT_EQ(picture(game, view_in(1, 1)), first);

  game.handle(pressing(Key::n));
  GameDesc next = desc;
  next.seed += 1;
  next.theme = game.status().theme;
  Game fresh(engine, next);
  EXPECT_EQ(picture(game), picture(fresh));
}

TEST_F(MazeWorld, TessellationAddsTrianglesAndKeepsThePicture) {
  Game plain(engine, {.size = {4, 4}});
  const Image image = picture(plain);
  const std::uint64_t triangles = stats.triangles;
  Game fine(engine, {.size = {4, 4}, .tessellation = 6});
  EXPECT_GT(psnr(picture(fine), image), 40);
  EXPECT_GT(stats.triangles, 5 * triangles);
}

TEST_F(MazeWorld, TheRoofIsTranslucentFromInsideAndHiddenFromAbove) {
  TextureFiles textures = flat_textures();
  textures.sky = flat("sky.png", red);
  Game game(engine, {.maze = Maze({5, 5}), .textures = textures});
  const Pixel overhead = seen(game, {3, 3}, {0, 1, 0});
  EXPECT_THAT(overhead.r, testing::AllOf(testing::Gt(100), testing::Lt(230)));
  EXPECT_GT(overhead.b, 60);
  const Camera above = Camera::looking_at({3.5F, 5, -3.5F}, {3.5F, 0, -3.5F});
  EXPECT_EQ(hue(picture(game, {.camera = above}, {1, 1}).at(0, 0)), green);
}

TEST_F(MazeWorld, TheStartAndTheGoalAreMarked) {
  TextureFiles textures = flat_textures();
  textures.floor = flat("floor.png", {0, 0, 0});
  Game game(engine, {.maze = Maze({5, 5}), .textures = textures});
  const glm::vec3 at_the_ring(0.315F, -0.5F, 0);
  EXPECT_EQ(seen(game, {0, 0}, at_the_ring), to_pixel(rgb(0x4DE08A)));
  EXPECT_EQ(seen(game, {2, 2}, at_the_ring), to_pixel(rgb(0xFFC933)));
  EXPECT_EQ(seen(game, {3, 2}, at_the_ring), (Pixel{0, 0, 0}));
}

TEST_F(MazeWorld, ACellKeepsItsOwnMaterialsUntilTheNextMaze) {
  Game game(engine, {.size = {1, 8}, .textures = flat_textures()});
  const glm::vec3 low_on_the_wall(1, -0.9F, 0);
  EXPECT_EQ(hue(seen(game, {0, 3}, low_on_the_wall)), red);
  game.set_cell_materials({0, 3}, {unlit({0, 0, 1}), unlit({0, 1, 0}), unlit({1, 0, 0})});
  EXPECT_EQ(seen(game, {0, 3}, {0, -1, 0}), blue);
  EXPECT_EQ(seen(game, {0, 3}, low_on_the_wall), green);
  EXPECT_EQ(seen(game, {0, 3}, {0, 1, 0}), red);
  EXPECT_EQ(hue(seen(game, {0, 2}, low_on_the_wall)), red);
  game.handle(pressing(Key::n));
  EXPECT_EQ(hue(seen(game, {0, 3}, low_on_the_wall)), red);
}

TEST_F(MazeWorld, AdvertsComeFromAFolderAndHangOnSomeWalls) {
  const std::filesystem::path adverts = folder / "adverts";
  const GameDesc desc{.maze = Maze({8, 8}), .textures = flat_textures(), .adverts = adverts};
  const auto start = [&] { const Game game(engine, desc); };
  EXPECT_TRUE(fails_with(ErrorKind::io, "adverts", start));
  std::filesystem::create_directory(adverts);
  write_file(adverts / "notes.txt", "not a picture");
  EXPECT_TRUE(fails_with(ErrorKind::invalid_argument, "holds no PNG", start));

  std::filesystem::rename(flat("wide.png", blue, {9, 2}), adverts / "WIDE.PNG");
  Game game(engine, desc);
  int hanging = 0;
  for (int i = 0; i < 8 * 8 * 4; ++i) {
    const glm::vec3 at_its_middle = to_world(step_of(all_directions[i % 4]), 0.15F);
    hanging += int{hue(seen(game, {i / 4 % 8, i / 32}, at_its_middle)) == blue};
  }
  EXPECT_EQ(hanging, 12);

  write_file(adverts / "broken.png", "not a picture");
  EXPECT_TRUE(fails_with(ErrorKind::bad_file, "broken.png", start));
}

TEST_F(MazeWorld, EachThemeLooksDifferent) {
  Game game(engine, {.maze = Maze::generate({4, 4}, 1)});
  std::vector<Image> images;
  for (std::size_t i = 0; i < theme_names().size(); ++i) {
    const Image image = picture(game);
    for (const Image& other : images) EXPECT_LT(psnr(image, other), 20);
    images.push_back(image);
    game.handle(pressing(Key::n));
  }
  EXPECT_EQ(picture(game), images[0]);
}

TEST(Adverts, LargeOnesAreShrunkInLinearLight) {
  // Stripes of black and white on the left, and red on the right.
  Image image({8, 4}, red);
  for (int i = 0; i < 16; ++i) image.at(i % 4, i / 4) = i % 2 == 0 ? Pixel{} : Pixel{255, 255, 255};
  EXPECT_EQ(shrunk(image, 32), image);
  EXPECT_EQ(shrunk(image, 31).size(), (Size{4, 2}));
  Image expected({2, 1}, red);
  expected.at(0, 0) = {188, 188, 188};
  EXPECT_EQ(shrunk(image, 2), expected);
  // Five pixels become two, which share the white one. A fifth of white is 124 in sRGB.
  Image fifths({1, 5}, {0, 0, 0});
  fifths.at(0, 2) = {255, 255, 255};
  EXPECT_EQ(shrunk(fifths, 2), Image({1, 2}, {124, 124, 124}));
  EXPECT_EQ(shrunk(Image({1, 1000}, {1, 77, 254}), 7), Image({1, 7}, {1, 77, 254}));
}

TEST(Themes, PatternsMeetAtTheEdgesOfACell) {
  const Noise noise;
  for (const Theme& theme : themes()) {
    for (const Pattern pattern : {theme.floor, theme.roof}) {
      const auto step = [&](glm::vec2 from, glm::vec2 to) {
        return glm::distance(pattern(noise, from).color, pattern(noise, to).color);
      };
      float total = 0;
      for (int i = 0; i < 200; ++i) {
        const float along = (float(i) + 0.37F) / 200;
        total +=
            step({1e-5F, along}, {1 - 1e-5F, along}) + step({along, 1e-5F}, {along, 1 - 1e-5F});
      }
      EXPECT_LT(total / 400, 0.005F) << theme.name;
    }
  }
}

}  // namespace
}  // namespace daedal::maze
