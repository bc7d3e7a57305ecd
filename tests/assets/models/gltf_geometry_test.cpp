// glTF's accessors and primitives.
#include <fmt/core.h>
#include <meshoptimizer.h>

#include <limits>

#include "assets/models/gltf_text.hpp"
#include "support/near.hpp"

namespace daedal::test {
namespace {

using GltfGeometry = ModelReading;
using GltfMeshopt = ModelReading;
using Indices = std::vector<std::uint32_t>;
using Points = std::vector<glm::vec3>;

const Points unit_triangle{{0, 0, 0}, {1, 0, 0}, {0, 1, 0}};

// A file with `count` points, whose attribute `name` is an accessor into a packed view.
std::string gltf_with_packed_attribute(std::string_view packed, int count, const std::string& name,
                                       const std::string& accessor, const std::string& extension) {
  const std::string counted = R"("count":)" + std::to_string(count) + ",";
  return GltfText()
      .view(packed, R"(,"extensions":{"KHR_meshopt_compression":{"buffer":0,"mode":"ATTRIBUTES",)" +
                        counted + R"("byteLength":)" + std::to_string(packed.size()) + "," +
                        extension + "}}")
      .accessor(counted + R"("type":"VEC3","componentType":5126)")
      .accessor(counted + R"("bufferView":0,)" + accessor)
      .with_primitive(R"("mode":0,"attributes":{"POSITION":0,")" + name + R"(":1})");
}

// A stream of version 1 for elements of four bytes.
std::string meshopt_stream(std::vector<std::uint8_t> blocks,
                           const std::vector<std::uint8_t>& tail) {
  blocks.insert(blocks.begin(), 0xA1);
  blocks.resize(blocks.size() + 24 - tail.size());
  return raw_bytes(blocks) + raw_bytes(tail);
}

TEST_F(GltfGeometry, InterleavedAndQuantisedAttributesBecomeFloats) {
  // Each vertex is a position of three shorts, a normal of three bytes, and a uv of two bytes.
  const std::vector<std::uint8_t> vertices{1,    0,    2, 0, 3, 0, 0,    127, 0, 0, 255, 0,  //
                                           0xFF, 0xFF, 0, 0, 0, 1, 0x80, 0,   0, 0, 0,   51};
  const std::string common = R"("bufferView":0,"count":2,)";
  const ModelFile::Mesh mesh =
      read(GltfText()
               .view(raw_bytes(vertices), R"(,"byteStride":12)")
               .accessor(common + R"("type":"VEC3","componentType":5122)")
               .accessor(common +
                         R"("type":"VEC3","componentType":5120,"byteOffset":6,"normalized":true)")
               .accessor(common +
                         R"("type":"VEC2","componentType":5121,"byteOffset":10,"normalized":true)")
               .with_primitive(R"("mode":1,"attributes":{"POSITION":0,"NORMAL":1,"TEXCOORD_1":2})"))
          .meshes.at(0);
  EXPECT_TRUE(mesh.positions == (Points{{1, 2, 3}, {-1, 0, 256}}));
  EXPECT_TRUE(mesh.normals == (Points{{0, 1, 0}, {-1, 0, 0}}));
  EXPECT_TRUE(mesh.second_uvs == (std::vector<glm::vec2>{{1, 0}, {0, 0.2F}}));
}

TEST_F(GltfGeometry, SparseValuesReplaceElementsOrZeros) {
  const std::string sparse =
      R"("type":"VEC3","componentType":5126,"count":3,"sparse":{"count":1,)"
      R"("indices":{"bufferView":1,"componentType":5121},"values":{"bufferView":2}})";
  GltfText file = gltf_triangle();
  file.view("\2").view(raw_bytes(Points{{7, 8, 9}}));
  file.accessor(sparse + R"(,"bufferView":0)").accessor(sparse);
  const ModelFile::Mesh mesh =
      read(file.with_primitive(R"("attributes":{"POSITION":1},"targets":[{"POSITION":2}])"))
          .meshes.at(0);
  EXPECT_TRUE(mesh.positions == (Points{{0, 0, 0}, {1, 0, 0}, {7, 8, 9}}));
  EXPECT_TRUE(mesh.morph_targets.at(0).positions == (Points{{0, 0, 0}, {0, 0, 0}, {7, 8, 9}}));
}

TEST_F(GltfGeometry, ColoursWithoutAlphaAreOpaque) {
  GltfText file = gltf_triangle();
  file.array<std::uint16_t>("VEC3", {65535, 0, 0, 0, 65535, 0, 0, 0, 0}, R"(,"normalized":true)");
  const ModelFile model = read(file.with_primitive(R"("attributes":{"POSITION":0,"COLOR_0":1})"));
  EXPECT_TRUE(model.meshes.at(0).colors ==
              (std::vector<glm::vec4>{{1, 0, 0, 1}, {0, 1, 0, 1}, {0, 0, 0, 1}}));
}

TEST_F(GltfGeometry, EveryModeBecomesOneOfTheEnginesTopologies) {
  const GltfText file = GltfText().array("VEC3", std::vector<float>(15, 1));
  const auto expect_mode = [&](int mode, Topology topology, const Indices& indices) {
    const ModelFile model = read(file.with_primitive(
        R"("attributes":{"POSITION":0,"NORMAL":0},"mode":)" + std::to_string(mode)));
    EXPECT_EQ(model.meshes.at(0).topology, topology) << mode;
    EXPECT_EQ(model.meshes.at(0).indices, indices) << mode;
  };
  expect_mode(0, Topology::points, {});
  expect_mode(1, Topology::lines, {0, 1, 2, 3});
  expect_mode(2, Topology::line_strip, {0, 1, 2, 3, 4, 0});
  expect_mode(3, Topology::line_strip, {});
  expect_mode(4, Topology::triangles, {0, 1, 2});
  expect_mode(5, Topology::triangle_strip, {});
  expect_mode(6, Topology::triangles, {1, 2, 0, 2, 3, 0, 3, 4, 0});
}

TEST_F(GltfGeometry, MissingNormalsAreFlatAlsoInMorphTargets) {
  // A strip that is folded at a right angle along the y axis, and a target that unfolds it.
  GltfText file;
  file.array<float>("VEC3", {-1, 0, 0, 0, 0, 0, 0, 1, 0, 0, 0, -1});
  file.array<float>("VEC3", {0, 0, 0, 0, 0, 0, 0, 0, 0, 1, 0, 1});
  const ModelFile::Mesh mesh =
      read(
          file.with_primitive(R"("mode":5,"attributes":{"POSITION":0},"targets":[{"POSITION":1}])"))
          .meshes.at(0);
  ASSERT_EQ(mesh.normals.size(), 6U);
  for (std::size_t corner = 0; corner < 6; ++corner) {
    EXPECT_TRUE(near(mesh.normals[corner], corner < 3 ? glm::vec3(0, 0, 1) : glm::vec3(1, 0, 0)));
    EXPECT_TRUE(near(mesh.normals[corner] + mesh.morph_targets.at(0).normals[corner], {0, 0, 1}));
  }
}

TEST_F(GltfGeometry, PrimitivesThatShareAccessorsKeepOnlyTheirOwnVertices) {
  GltfText file;
  file.array<float>("VEC3", {0, 0, 0, 1, 0, 0, 2, 0, 0, 3, 0, 0});
  file.array<std::uint8_t>("SCALAR", {0, 1}).array<std::uint32_t>("SCALAR", {3, 2});
  const ModelFile model =
      read(file.with_primitive(R"("mode":1,"attributes":{"POSITION":0},"indices":1},)"
                               R"({"mode":1,"attributes":{"POSITION":0},"indices":2)"));
  EXPECT_TRUE(model.meshes.at(1).positions == (Points{{2, 0, 0}, {3, 0, 0}}));
  EXPECT_EQ(model.meshes.at(1).indices, (Indices{1, 0}));
}

TEST_F(GltfGeometry, APrimitiveThatCannotShowIsLeftOutWithAWarning) {
  const GltfText file = GltfText().array<float>("VEC3", {0, 0, 0, 1, 0, 0});
  const ModelFile model =
      read(file.with_primitive(R"("attributes":{}},{"attributes":{"POSITION":0})"));
  EXPECT_TRUE(model.nodes.at(0).parts.empty());
  ASSERT_EQ(warnings.size(), 2U);
  EXPECT_THAT(warnings[1], testing::HasSubstr("meshes[0].primitives[1]: this has too few"));
}

TEST_F(GltfMeshopt, WhatTheLibraryPacksUnpacks) {
  std::vector<unsigned char> packed(meshopt_encodeVertexBufferBound(3, 12));
  packed.resize(
      meshopt_encodeVertexBuffer(packed.data(), packed.size(), unit_triangle.data(), 3, 12));
  const std::string file =
      gltf_with_packed_attribute(raw_bytes(packed), 3, "NORMAL",
                                 R"("type":"VEC3","componentType":5126)", R"("byteStride":12)");
  EXPECT_TRUE(read(file).meshes.at(0).normals == unit_triangle);
  EXPECT_TRUE(read(replaced(file, "KHR_meshopt", "EXT_meshopt")).meshes.at(0).normals ==
              unit_triangle);
  EXPECT_TRUE(refuses(replaced(file, R"("byteStride":12)", R"("byteStride":13)"), "no mode"));
  EXPECT_TRUE(refuses(replaced(file, R"("byteStride":12)", R"("byteStride":16)"), "is damaged"));
  EXPECT_TRUE(refuses(replaced(file, R"("count":3)", R"("count":3000000000)"), "cannot hold"));
}

TEST_F(GltfMeshopt, VersionOneDecodesTheSpecificationsExample) {
  // The first byte has the example's group of four-bit deltas, and the others have no deltas.
  const std::string packed =
      meshopt_stream({0b10'10'10'00, 3, 0x17, 0x5F, 0xF0, 0xBC, 0x77, 0xA9, 0x21, 0x00, 0x34, 0xB5},
                     {100, 1, 2, 3, 0});
  const auto file = [](std::string_view bytes) {
    return gltf_with_packed_attribute(bytes, 16, "COLOR_0", R"("type":"VEC4","componentType":5121)",
                                      R"("byteStride":4)");
  };
  const std::vector<glm::vec4> colors = read(file(packed)).meshes.at(0).colors;
  int value = 100;
  std::size_t element = 0;
  for (const int delta : {-1, -4, -3, 26, -91, 0, -6, 6, -4, -4, 5, -5, 1, -1, 0, 0}) {
    value += delta;
    EXPECT_TRUE(colors.at(element++) == glm::vec4(value, 1, 2, 3)) << element;
  }
  for (std::size_t length = 0; length < packed.size(); ++length) {
    EXPECT_TRUE(refuses(file(packed.substr(0, length)), "KHR_meshopt_compression")) << length;
  }
}

TEST_F(GltfMeshopt, VersionOneHasWideAndRotatedDeltasAndAColourFilter) {
  const auto first_color = [&](const std::string& packed, const std::string& filter) {
    return read(gltf_with_packed_attribute(packed, 1, "COLOR_0",
                                           R"("type":"VEC4","componentType":5121)",
                                           R"("byteStride":4,"filter":")" + filter + '"'))
        .meshes.at(0)
        .colors.at(0);
  };
  // 255 + 1 carries into the second byte, and 256 - 1 borrows from the fourth.
  EXPECT_TRUE(first_color(meshopt_stream({0xFF, 2, 0, 1, 0}, {255, 0, 0, 1, 1}), "NONE") ==
              glm::vec4(0, 1, 255, 0));
  EXPECT_TRUE(first_color(meshopt_stream({0xFF, 1, 2, 3, 4}, {0, 0, 0, 0, 0x82}), "NONE") ==
              glm::vec4(2, 3, 4, 1));
  // One-bit deltas run from the lowest bit, and a set one means that a byte follows.
  EXPECT_TRUE(first_color(meshopt_stream({0b10'10'10'01, 0, 1, 0, 10}, {0, 0, 0, 0, 0}), "NONE") ==
              glm::vec4(5, 0, 0, 0));
  // A luma of 100, an orange of 20 and a green of -10.
  EXPECT_TRUE(first_color(meshopt_stream({0xAA}, {100, 20, 246, 255, 0}), "COLOR") ==
              glm::vec4(130, 90, 90, 255));
}

class GltfMeshoptFilters : public ModelReading {
 protected:
  // Packs seeded unit vectors of `dimensions` with one of the library's filters, and unpacks them.
  template <typename Component>
  void expect_filter_undone(const std::string& filter, int dimensions, auto encode) {
    constexpr int count = 200;
    constexpr int stride = 4 * sizeof(Component);
    Random random(5);
    std::vector<glm::vec4> vectors(count, glm::vec4(0));
    for (glm::vec4& vector : vectors) {
      for (int k = 0; k < dimensions; ++k) vector[k] = random.between(-1, 1);
      vector = glm::normalize(vector);
    }
    std::vector<Component> filtered(4 * count);
    encode(filtered.data(), count, stride, 8 * sizeof(Component), &vectors[0].x);
    std::vector<unsigned char> packed(meshopt_encodeVertexBufferBound(count, stride));
    packed.resize(
        meshopt_encodeVertexBuffer(packed.data(), packed.size(), filtered.data(), count, stride));
    const std::string file = gltf_with_packed_attribute(
        raw_bytes(packed), count, "COLOR_0",
        fmt::format(R"("type":"VEC4","normalized":true,"componentType":{})",
                    stride == 4 ? 5120 : 5122),
        fmt::format(R"("byteStride":{},"filter":"{}")", stride, filter));
    const std::vector<glm::vec4> found = read(file).meshes.at(0).colors;
    for (int i = 0; i < count; ++i) {
      // A quaternion and its negative are one rotation.
      const float sign = dimensions == 4 && glm::dot(found.at(i), vectors[i]) < 0 ? -1.0F : 1.0F;
      EXPECT_LT(glm::distance(found.at(i) * sign, vectors[i]),
                3.0F / std::numeric_limits<Component>::max())
          << filter << i;
    }
  }
};

TEST_F(GltfMeshoptFilters, ForNormalsAndRotationsAreUndone) {
  expect_filter_undone<std::int8_t>("OCTAHEDRAL", 3, meshopt_encodeFilterOct);
  expect_filter_undone<std::int16_t>("OCTAHEDRAL", 3, meshopt_encodeFilterOct);
  expect_filter_undone<std::int16_t>("QUATERNION", 4, meshopt_encodeFilterQuat);
}

}  // namespace
}  // namespace daedal::test
