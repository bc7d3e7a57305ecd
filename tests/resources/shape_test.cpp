// The ready-made shapes, against their volumes on paper.
#include <array>
#include <daedal/daedal.hpp>
#include <map>

#include "resources/shapes.hpp"
#include "support/near.hpp"

namespace daedal {
namespace {

constexpr glm::vec3 uneven_size{2, 3, 5};

std::array<glm::vec3, 3> corners_of(const ShapeMesh& mesh, std::size_t first) {
  return {mesh.positions[mesh.indices[first]], mesh.positions[mesh.indices[first + 1]],
          mesh.positions[mesh.indices[first + 2]]};
}

// Negative if the triangles face inwards.
float volume_of(const ShapeDesc& desc) {
  const ShapeMesh mesh = build_shape(desc);
  double volume = 0;
  for (std::size_t first = 0; first < mesh.indices.size(); first += 3) {
    const auto [a, b, c] = corners_of(mesh, first);
    volume += glm::dot(a, glm::cross(b, c)) / 6;
  }
  return static_cast<float>(volume);
}

std::vector<ShapeDesc> solids_with(int segments) {
  return {
      {ShapeType::box, uneven_size, 0, segments},  {ShapeType::box, uneven_size, 0.3F, segments},
      {ShapeType::box, {1, 3, 1}, 9, segments},    {ShapeType::sphere, uneven_size, 0, segments},
      {ShapeType::cone, uneven_size, 0, segments}, {ShapeType::cylinder, uneven_size, 0, segments}};
}

TEST(Shapes, HaveTheirVolumesOnPaper) {
  EXPECT_FLOAT_EQ(volume_of({.size = uneven_size}), 30);
  EXPECT_NEAR(volume_of({ShapeType::sphere, uneven_size, 0, 256}), 30 * pi / 6, 0.01F);
  EXPECT_NEAR(volume_of({ShapeType::cylinder, uneven_size, 0, 256}), 30 * pi / 4, 0.01F);
  EXPECT_NEAR(volume_of({ShapeType::cone, uneven_size, 0, 256}), 30 * pi / 12, 0.01F);
  // A capsule: a sphere, and a cylinder 2 m long.
  EXPECT_NEAR(volume_of({ShapeType::box, {1, 3, 1}, 9, 256}), pi / 6 + pi / 2, 0.001F);
}

TEST(Shapes, LieAroundTheirCenter) {
  for (ShapeDesc desc : solids_with(8)) {
    desc.center = {1, -2, 4};
    Bounds bounds;
    for (const glm::vec3& position : build_shape(desc).positions) bounds.include(position);
    EXPECT_TRUE(test::near(bounds.min, desc.center - desc.size / 2.0F));
    EXPECT_TRUE(test::near(bounds.max, desc.center + desc.size / 2.0F));
  }
}

TEST(Shapes, SolidsHaveNoCracks) {
  using Edge = std::array<float, 6>;
  for (const int segments : {3, 7, 48}) {
    for (const ShapeDesc& desc : solids_with(segments)) {
      const ShapeMesh mesh = build_shape(desc);
      std::map<Edge, int> balance;
      for (std::size_t first = 0; first < mesh.indices.size(); first += 3) {
        const auto corners = corners_of(mesh, first);
        for (int side = 0; side < 3; ++side) {
          const glm::vec3 a = corners[side];
          const glm::vec3 b = corners[(side + 1) % 3];
          ++balance[{a.x, a.y, a.z, b.x, b.y, b.z}];
          --balance[{b.x, b.y, b.z, a.x, a.y, a.z}];
        }
      }
      EXPECT_THAT(balance, testing::Each(testing::Pair(testing::_, 0)))
          << "type " << static_cast<int>(desc.type) << " with " << segments << " segments";
    }
  }
}

TEST(Shapes, NormalsFollowTheTrianglesAndTexturesStayInRange) {
  for (const ShapeDesc& desc : solids_with(48)) {
    const ShapeMesh mesh = build_shape(desc);
    for (std::size_t index = 0; index < mesh.indices.size(); ++index) {
      const auto [a, b, c] = corners_of(mesh, index / 3 * 3);
      const glm::vec3 face = glm::normalize(glm::cross(b - a, c - a));
      ASSERT_NEAR(glm::dot(mesh.normals[mesh.indices[index]], face), 1, 0.04F);
      const glm::vec2 uv = mesh.uvs[mesh.indices[index]];
      ASSERT_LE(std::max(std::fabs(uv.x - 0.5F), std::fabs(uv.y - 0.5F)), 0.50001F);
    }
  }
}

TEST(Shapes, APlaneShowsATextureUprightFromAbove) {
  Engine engine({.threads = 1});
  Image picture({2, 2}, {0, 0, 255});
  picture.at(1, 0) = {255, 0, 0};
  const Texture texture = engine.create(picture, {.filter = Filter::nearest});
  Scene scene(engine);
  scene.add(
      {.mesh = engine.create_shape({.type = ShapeType::plane, .size = {4, 0, 4}}),
       .material = engine.create(MaterialDesc{.base_color_texture = texture, .unlit = true})});
  Camera camera = Camera::looking_at({0, 1, 0}, {0, 0, 0}, {0, 0, -1});
  camera.orthographic_height = 4;
  EXPECT_EQ(engine.render_image(scene, {.camera = camera}, {2, 2}), picture);
}

TEST(Shapes, RefusalsNameTheField) {
  const auto refuses = [](std::string_view words, const ShapeDesc& desc) {
    return test::fails_with(ErrorKind::invalid_argument, words, [&] { build_shape(desc); });
  };
  EXPECT_TRUE(refuses("size", {.size = {1, 0, 1}}));
  EXPECT_TRUE(refuses("size", {.size = {infinity, 1, 1}}));
  EXPECT_TRUE(refuses("corner_radius", {.corner_radius = -1}));
  EXPECT_TRUE(refuses("center", {.center = {0, infinity, 0}}));
  EXPECT_TRUE(refuses("segments", {.segments = 2}));
  EXPECT_TRUE(refuses("segments", {.segments = 1025}));
}

}  // namespace
}  // namespace daedal
