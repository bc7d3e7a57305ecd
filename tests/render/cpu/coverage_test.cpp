// Which pixels the rasteriser covers, against a plain fixed-point reference and on awkward input.
#include <algorithm>
#include <array>
#include <cmath>

#include "support/near.hpp"
#include "support/shapes.hpp"

namespace daedal {
namespace {

// Powers of two, so that a vertex on the subpixel grid reaches the rasteriser unrounded.
constexpr Size canvas{256, 128};
constexpr int subpixels = 256;
constexpr Pixel white{255, 255, 255};

using Triangle = std::array<glm::ivec2, 3>;  // In subpixels, y down.

// The reference: the top-left rule, straight from its definition.
bool covers(Triangle corners, int x, int y) {
  const auto side_of = [](glm::i64vec2 from, glm::i64vec2 to, glm::i64vec2 point) {
    return (to.x - from.x) * (point.y - from.y) - (to.y - from.y) * (point.x - from.x);
  };
  const std::int64_t area = side_of(corners[0], corners[1], corners[2]);
  if (area < 0) std::swap(corners[1], corners[2]);
  const glm::ivec2 centre = glm::ivec2(x, y) * subpixels + subpixels / 2;
  for (int i = 0; i < 3; ++i) {
    const glm::ivec2 from = corners[i];
    const glm::ivec2 to = corners[(i + 1) % 3];
    const std::int64_t side = side_of(from, to, centre);
    const bool top_or_left = to.y < from.y || (to.y == from.y && to.x > from.x);
    if (side < 0 || (side == 0 && !top_or_left)) return false;
  }
  return area != 0;
}

void paint(const Triangle& corners, Pixel color, Image& image) {
  const glm::ivec2 low = glm::min(corners[0], glm::min(corners[1], corners[2])) / subpixels;
  const glm::ivec2 high = glm::max(corners[0], glm::max(corners[1], corners[2])) / subpixels;
  for (int y = std::max(low.y, 0); y <= std::min(high.y, canvas.height - 1); ++y) {
    for (int x = std::max(low.x, 0); x <= std::min(high.x, canvas.width - 1); ++x) {
      if (covers(corners, x, y)) image.at(x, y) = color;
    }
  }
}

// Half of the corners lie on half pixels, where edges run through pixel centres.
Triangle random_triangle(Random& random, int reach) {
  const auto offset = [&random](int span) { return int(random.below(2 * span)) - span; };
  glm::ivec2 centre(canvas.width / 2 * subpixels, canvas.height / 2 * subpixels);
  for (int axis = 0; axis < 2; ++axis) centre[axis] += offset(centre[axis] + subpixels);
  const int grain = random.below(2) == 0 ? 1 : subpixels / 2;
  Triangle corners{};
  for (glm::ivec2& corner : corners) {
    for (int axis = 0; axis < 2; ++axis) {
      corner[axis] = (centre[axis] + offset(reach * subpixels)) / grain * grain;
    }
  }
  return corners;
}

glm::vec3 in_world(glm::ivec2 corner, float z = 0) {
  const glm::vec2 pixels = glm::vec2(corner) / float{subpixels};
  return {pixels.x - canvas.width / 2.0F, canvas.height / 2.0F - pixels.y, z};
}

// A grid of `cells` squared quads from -1 to 1, with its inner vertices moved at random.
std::vector<glm::vec2> jumbled_grid(int cells, Random& random) {
  std::vector<glm::vec2> points;
  for (int i = 0; i < (cells + 1) * (cells + 1); ++i) {
    glm::vec2 point(i % (cells + 1), i / (cells + 1));
    for (int axis = 0; axis < 2; ++axis) {
      if (point[axis] > 0 && point[axis] < float(cells)) point[axis] += random.between(-0.2F, 0.2F);
    }
    points.push_back(point * 2.0F / float(cells) - 1.0F);
  }
  std::vector<glm::vec2> corners;
  for (int cell = 0; cell < cells * cells; ++cell) {
    for (const int step : {0, 1, cells + 1, cells + 1, 1, cells + 2}) {
      corners.push_back(points[cell + cell / cells + step]);
    }
  }
  return corners;
}

class Coverage : public testing::Test {
 protected:
  Image draw(const MeshDesc& desc, AlphaMode mode = AlphaMode::opaque) {
    Scene scene(engine);
    const Mesh mesh = engine.create(desc);
    scene.add({.mesh = mesh,
               .material = engine.create(MaterialDesc{.base_color = {1, 1, 1, 0.25F},
                                                      .unlit = true,
                                                      .alpha_mode = mode,
                                                      .double_sided = true})});
    Image image = engine.render_image(scene, view, canvas);
    engine.destroy(mesh);
    return image;
  }

  // Opaque, a gap would stay black. Blended, a pixel that is hit twice would be brighter too.
  void expect_each_pixel_once(std::span<const glm::vec3> positions) {
    EXPECT_EQ(draw({.positions = positions}), Image(canvas, white));
    EXPECT_EQ(draw({.positions = positions}, AlphaMode::blend),
              Image(canvas, test::pixel_of(glm::vec3(0.25F))));
  }

  Engine engine;
  View view{
      .camera = {.position = {0, 0, 4}, .orthographic_height = canvas.height, .far_plane = 8}};
};

TEST_F(Coverage, MatchesTheReferenceAtEverySizeAndTheEarlierTriangleWinsATie) {
  Random random(11);
  for (const int reach : {1, 2, 4, 6, 14, 20, 150, 5000}) {
    for (int round = 0; round < 4; ++round) {
      std::vector<Triangle> triangles(std::max(1000 / reach / reach, 3));
      for (Triangle& triangle : triangles) triangle = random_triangle(random, reach);
      const auto color_of = [](std::size_t i) { return glm::vec3(i % 2, i / 2 % 2, 1); };
      std::vector<glm::vec3> positions;
      std::vector<glm::vec4> colors;
      Image expected(canvas);
      for (std::size_t i = 0, last = triangles.size() - 1; i <= last; ++i) {
        for (const glm::ivec2 corner : triangles[i]) positions.push_back(in_world(corner));
        colors.insert(colors.end(), 3, glm::vec4(color_of(i), 1));
        paint(triangles[last - i], test::pixel_of(color_of(last - i)), expected);
      }
      ASSERT_EQ(draw({.positions = positions, .colors = colors}), expected) << "reach " << reach;
    }
  }
}

TEST_F(Coverage, TheNearestOfLargeAndSmallTrianglesShows) {
  Random random(12);
  std::vector<int> depths(600);
  for (std::size_t i = 0; i < depths.size(); ++i) depths[i] = int(i);
  random.shuffle(std::span(depths));
  std::vector<Triangle> by_depth(depths.size());
  std::vector<glm::vec3> positions;
  std::vector<glm::vec4> colors;
  const auto color_of = [](int depth) {
    return glm::vec3(depth % 2, depth / 2 % 2, depth / 4 % 2);
  };
  for (const int depth : depths) {
    by_depth[depth] = random_triangle(random, depth % 25 == 0 ? 90 : 4 + depth % 3 * 6);
    for (const glm::ivec2 corner : by_depth[depth])
      positions.push_back(in_world(corner, float(depth) / 200));
    colors.insert(colors.end(), 3, glm::vec4(color_of(depth), 1));
  }
  Image expected(canvas);
  for (int depth = 0; depth < 600; ++depth)
    paint(by_depth[depth], test::pixel_of(color_of(depth)), expected);
  EXPECT_EQ(draw({.positions = positions, .colors = colors}), expected);
}

TEST_F(Coverage, FourSamplesLieAtTheStandardPlaces) {
  const std::array<glm::ivec2, 4> sixteenths{{{-2, -6}, {6, -2}, {-6, 2}, {2, 6}}};
  view.samples = 4;
  Random random(15);
  for (const int reach : {1, 3, 14, 150}) {
    std::vector<glm::vec3> positions;
    std::vector<Image> samples(4, Image(canvas));
    for (int count = std::max(300 / reach / reach, 3); count > 0; --count) {
      const Triangle triangle = random_triangle(random, reach);
      for (const glm::ivec2 corner : triangle) positions.push_back(in_world(corner));
      for (int i = 0; i < 4; ++i) {
        const glm::ivec2 shift = sixteenths[i] * (subpixels / 16);
        paint({triangle[0] - shift, triangle[1] - shift, triangle[2] - shift}, white, samples[i]);
      }
    }
    const Image picture = draw({.positions = positions});
    for (std::size_t i = 0; i < picture.pixels().size(); ++i) {
      const auto hits = std::ranges::count(samples, white,
                                           [i](const Image& sample) { return sample.pixels()[i]; });
      ASSERT_NEAR(picture.pixels()[i].r, test::pixel_of(glm::vec3(float(hits) / 4)).r, 1)
          << "reach " << reach << ", pixel " << i;
    }
  }
}

TEST_F(Coverage, SharedEdgesLeaveNoGapAndNoDoubleHit) {
  Random random(13);
  for (const int cells : {2, 9, 37, 90}) {
    std::vector<glm::vec3> positions;
    for (const glm::vec2 point : jumbled_grid(cells, random))
      positions.emplace_back(point * 140.0F, 0);
    for (const int samples : {1, 4}) {
      view.samples = samples;
      expect_each_pixel_once(positions);
    }
  }
}

TEST_F(Coverage, AHugeFloorThatRunsBehindTheCameraHasNoHole) {
  Random random(14);
  for (const float extent : {30.0F, 1e3F, 1e5F, 1e6F}) {
    for (const int cells : {1, 2, 7, 20}) {
      std::vector<glm::vec3> positions;
      for (const glm::vec2 point : jumbled_grid(cells, random)) {
        positions.push_back(glm::vec3(point.x, 0, point.y) * extent);
      }
      const float heading = random.between(0, 2 * pi);
      view.camera = {.position = {0.3F, 1, 0.2F},
                     .rotation = heading_and_pitch(heading, -0.7F),
                     .far_plane = infinity};
      SCOPED_TRACE(testing::Message() << "extent " << extent << ", cells " << cells);
      expect_each_pixel_once(positions);
    }
  }
}

TEST_F(Coverage, TheInsideOfABallIsClosedInEveryDirection) {
  Random random(15);
  Scene scene(engine);
  const Material material =
      engine.create(MaterialDesc{.base_color = glm::vec4(9), .unlit = true, .double_sided = true});
  scene.add({.mesh = test::make_ball(engine, 12), .material = material});
  for (int round = 0; round < 20; ++round) {
    const float heading = random.between(0, 2 * pi);
    const float pitch = random.between(-0.6F, 0.6F);
    const View inside{.camera = {.position = {0.9F, 0, 0},
                                 .rotation = heading_and_pitch(heading, pitch),
                                 .near_plane = 0.01F}};
    ASSERT_EQ(engine.render_image(scene, inside, canvas), Image(canvas, white));
  }
}

TEST_F(Coverage, NearAndFarPlanesCutWhereTheyShould) {
  view.camera.near_plane = 2;
  view.camera.far_plane = 6;
  // Its distance grows from 0 at the left border to 8 at the right one.
  const std::array<glm::vec3, 4> slope{
      {{-128, 64, 4}, {-128, -64, 4}, {128, 64, -4}, {128, -64, -4}}};
  const Image image = draw({.positions = slope, .topology = Topology::triangle_strip});
  for (int x = 0; x < canvas.width; ++x)
    EXPECT_EQ(image.at(x, 50), x >= 64 && x < 192 ? white : Pixel{});
}

TEST_F(Coverage, DegenerateAndNonFiniteTrianglesDrawNothingAndSpareTheRest) {
  const std::array<glm::vec3, 3> good{{{-20, -20, 0}, {20, -20, 0}, {0, 30, 0}}};
  for (const float height : {0.0F, float{canvas.height}}) {
    view.camera = {.position = {0, 0, 90}, .orthographic_height = height};
    std::vector<glm::vec3> positions{{1, 1, 0}, {1, 1, 0}, {1, 1, 0},
                                     {0, 9, 0}, {0, 9, 0}, {50, 40, 0}};
    for (const float bad : {std::nanf(""), infinity, -infinity}) {
      for (int axis = 0; axis < 3; ++axis) {
        positions.insert(positions.end(), {{-60, 0, 1}, {60, 0, 1}, {0, 60, 1}});
        positions.back()[axis] = bad;
      }
    }
    positions.insert(positions.end(), good.begin(), good.end());
    EXPECT_EQ(draw({.positions = positions}), draw({.positions = good}));
  }
}

TEST_F(Coverage, LinesAndPointsAreOnePixelWide) {
  const auto at_pixel = [](int x, int y) {
    return in_world(glm::ivec2(x, y) * subpixels + subpixels / 2);
  };
  const std::array ends{at_pixel(10, 5), at_pixel(110, 55), at_pixel(200, 10), at_pixel(190, 90)};
  const Image lines = draw({.positions = ends, .topology = Topology::lines});
  EXPECT_EQ(std::ranges::count(lines.pixels(), white), 100 + 80);
  EXPECT_EQ(lines.at(60, 30), white);
  EXPECT_EQ(lines.at(195, 50), white);
  const Image points = draw({.positions = ends, .topology = Topology::points});
  EXPECT_EQ(std::ranges::count(points.pixels(), white), 4);
  EXPECT_EQ(points.at(190, 90), white);
}

TEST_F(Coverage, OnlyFrontsShowEvenOnMirroredNodes) {
  for (const int cells : {1, 70}) {
    Scene scene(engine);
    const Node node = scene.add({.mesh = test::make_square(engine, cells),
                                 .material = engine.create(MaterialDesc{.unlit = true})});
    const auto shows = [&](const Transform& transform) {
      scene.set_transform(node, transform);
      const Image image = engine.render_image(scene, test::square_view(), {64, 64});
      return std::ranges::count(image.pixels(), white);
    };
    EXPECT_EQ(shows({}), 64 * 64);
    EXPECT_EQ(shows({.scale = {-1, 1, 1}}), 64 * 64);
    EXPECT_EQ(shows({.rotation = rotation_about({0, 1, 0}, pi)}), 0);
    EXPECT_EQ(shows({.scale = {1, 1, -1}}), 0);
  }
}

}  // namespace
}  // namespace daedal
