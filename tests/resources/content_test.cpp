// What meshes and textures make of their descriptions.
#include <array>

#include "resources/cube_map.hpp"
#include "resources/mesh.hpp"
#include "resources/texture.hpp"
#include "support/near.hpp"
#include "support/shapes.hpp"

namespace daedal {
namespace {

using test::fails_with;
using test::near;
using testing::ElementsAre;

const std::array<glm::vec3, 6> ribbon{
    {{0, 1, 0}, {0, 0, 0}, {1, 1, 0}, {1, 0, 0}, {2, 1, 0}, {2, 0, 0}}};

MeshResource mesh_of(const MeshDesc& desc) {
  MeshResource mesh;
  mesh.assign(desc);
  return mesh;
}

TEST(Mesh, StripsBecomeListsThatAllFaceOneWay) {
  const std::array<std::uint16_t, 9> narrow{0, 1, 2, 3, 0xFFFF, 0xFFFF, 2, 3, 4};
  const std::array<std::uint32_t, 9> wide{0, 1, 2, 3, ~0U, ~0U, 2, 3, 4};
  const auto strip = Topology::triangle_strip;
  const auto list = ElementsAre(0, 1, 2, 2, 1, 3, 2, 3, 4);
  EXPECT_THAT(mesh_of({.positions = ribbon, .indices16 = narrow, .topology = strip}).indices, list);
  EXPECT_THAT(mesh_of({.positions = ribbon, .indices = wide, .topology = strip}).indices, list);
  EXPECT_THAT(
      mesh_of({.positions = ribbon, .indices = wide, .topology = Topology::line_strip}).indices,
      ElementsAre(0, 1, 1, 2, 2, 3, 2, 3, 3, 4));
}

TEST(Mesh, EachGroupHasItsOwnBoundsAndEmptyOnesGo) {
  const std::array<MeshGroup, 3> groups{{{0, 3, 2}, {3, 0, 1}, {3, 3, 0}}};
  const MeshResource mesh = mesh_of({.positions = ribbon, .groups = groups});
  ASSERT_EQ(mesh.parts.size(), 2U);
  EXPECT_EQ(mesh.parts[0].material_slot, 2U);
  EXPECT_TRUE(near(mesh.parts[0].bounds.max, {1, 1, 0}));
  EXPECT_TRUE(near(mesh.parts[1].bounds.min, {1, 0, 0}));
  EXPECT_TRUE(near(mesh.bounds.max, {2, 1, 0}));
}

TEST(Mesh, DerivesNormalsAndTangentsAsGltfDefinesThem) {
  const auto triangle = std::span(ribbon).first(3);
  const std::array<glm::vec2, 3> upright{{{0, 0}, {0, 1}, {1, 0}}};
  const std::array<glm::vec2, 3> mirrored{{{1, 0}, {1, 1}, {0, 0}}};
  const MeshResource mesh = mesh_of({.positions = triangle, .uvs = upright});
  EXPECT_TRUE(near(mesh.normals[0], {0, 0, 1}));
  EXPECT_EQ(mesh.tangents[0], glm::vec4(1, 0, 0, 1));
  EXPECT_EQ(mesh_of({.positions = triangle, .uvs = mirrored}).tangents[0], glm::vec4(-1, 0, 0, -1));
}

TEST(Mesh, ABadDescriptionIsNamedAndChangesNothing) {
  MeshResource mesh = mesh_of({.positions = ribbon});
  const auto refuses = [&mesh](std::string_view words, const MeshDesc& desc) {
    return fails_with(ErrorKind::invalid_argument, words, [&] { mesh.assign(desc); });
  };
  const std::array<std::uint32_t, 3> beyond{0, 1, 6};
  const std::array<std::uint16_t, 3> restart{0, 1, 0xFFFF};
  const std::array<MeshGroup, 1> wrapping{{{~0U, 3}}};
  const auto four = std::span(ribbon).first(4);
  EXPECT_TRUE(refuses("index 2 is 6", {.positions = ribbon, .indices = beyond}));
  EXPECT_TRUE(refuses("index 2 is 65535", {.positions = ribbon, .indices16 = restart}));
  EXPECT_TRUE(refuses("both", {.positions = ribbon, .indices = beyond, .indices16 = restart}));
  EXPECT_TRUE(refuses("6 positions but 4 normals", {.positions = ribbon, .normals = four}));
  EXPECT_TRUE(refuses("not a multiple of 3", {.positions = four}));
  EXPECT_TRUE(refuses("group 0 ends", {.positions = ribbon, .groups = wrapping}));
  EXPECT_EQ(mesh.positions.size(), 6U);
  EXPECT_EQ(mesh.version, 1U);
}

TEST(Texture, MipLevelsHalveDownToOneTexel) {
  std::vector<Size> sizes;
  for (const Image& level : TextureResource(Image({11, 2}), {}).levels)
    sizes.push_back(level.size());
  EXPECT_THAT(sizes, ElementsAre(Size{11, 2}, Size{5, 1}, Size{2, 1}, Size{1, 1}));
  EXPECT_EQ(TextureResource(Image({11, 2}), {.filter = Filter::bilinear}).levels.size(), 1U);
}

TEST(Texture, MipLevelsAverageLightAndCountEveryTexel) {
  Image image({5, 1});
  image.at(4, 0) = {255, 255, 255};
  EXPECT_TRUE(test::near_pixel(TextureResource(image, {}).levels.back().at(0, 0),
                               test::pixel_of(glm::vec3(0.2F))));
  EXPECT_EQ(TextureResource(image, {.color_space = ColorSpace::linear}).levels.back().at(0, 0),
            (Pixel{51, 51, 51}));
}

TEST(Texture, SquaresOfTexelsAverageAsOtherShapesDo) {
  const Image square = test::noise_image({2, 2}, 4);
  for (const ColorSpace color_space : {ColorSpace::srgb, ColorSpace::linear}) {
    Image column({1, 2});
    Image doubled({2, 2});
    for (int y = 0; y < 2; ++y) {
      column.at(0, y) = doubled.at(0, y) = doubled.at(1, y) = square.at(0, y);
    }
    EXPECT_EQ(TextureResource(doubled, {color_space}).levels.back(),
              TextureResource(column, {color_space}).levels.back());
  }
}

TEST(Texture, ClearTexelsDoNotTintMipLevels) {
  Image image({2, 1}, {0, 200, 0});
  image.at(1, 0) = {255, 0, 255, 0};
  EXPECT_THAT(TextureResource(image, {}).levels.back().at(0, 0),
              testing::FieldsAre(0, 200, 0, testing::AnyOf(127, 128)));
}

// Each face's middle texel's red, from a picture whose red tells the square that it lies in.
std::vector<int> faces_of(int columns, int rows, const std::vector<int>& squares) {
  Image image({16 * columns, 16 * rows});
  for (int y = 0; y < 16 * rows; ++y) {
    for (int x = 0; x < 16 * columns; ++x) {
      image.at(x, y).r = std::uint8_t(squares[y / 16 * columns + x / 16]);
    }
  }
  const Image column = to_cube_column(image);
  const int side = column.size().width;
  std::vector<int> faces(cube_faces);
  for (int face = 0; face < cube_faces; ++face) {
    faces[face] = column.at(side / 2, face * side + side / 2).r;
  }
  return faces;
}

TEST(Skybox, ReadsEveryLayout) {
  const auto in_order = ElementsAre(10, 20, 30, 40, 50, 60);
  EXPECT_THAT(faces_of(6, 1, {10, 20, 30, 40, 50, 60}), in_order);
  EXPECT_THAT(faces_of(1, 6, {10, 20, 30, 40, 50, 60}), in_order);
  EXPECT_THAT(faces_of(4, 3, {0, 30, 0, 0, 20, 50, 10, 60, 0, 40, 0, 0}), in_order);
  EXPECT_THAT(faces_of(8, 3, {30, 30, 30, 30, 30, 30, 30, 30,  //
                              60, 20, 20, 50, 50, 10, 10, 60,  //
                              40, 40, 40, 40, 40, 40, 40, 40}),
              in_order);
}

TEST(Skybox, AFourByThreePhotographIsAPanorama) {
  const std::vector<int> faces = faces_of(4, 3, {30, 30, 30, 30, 9, 9, 9, 9, 99, 99, 99, 99});
  EXPECT_THAT(faces, ElementsAre(9, 9, 30, 99, 9, 9));
  // As a cross, its faces would be 16 texels wide.
  Image photograph({64, 48}, {200, 0, 0});
  for (int x = 0; x < 64; ++x) photograph.at(x, 40) = {0, 0, 0};
  EXPECT_EQ(to_cube_column(photograph).size().width, 24);
}

}  // namespace
}  // namespace daedal
