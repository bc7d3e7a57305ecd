// Joints, morph targets and mirrored uvs in meshes.
#include <array>

#include "resources/mesh_from_file.hpp"
#include "support/near.hpp"

namespace daedal {
namespace {

const std::array<glm::vec3, 3> bending_corners{{{0, 0, 0}, {1, 0, 0}, {0, 1, 0}}};

TEST(MeshJoints, WeightsAddUpToOneOverAllSetsAndIdleJointsDoNotCount) {
  const std::array<glm::u16vec4, 6> joints{
      {{1, 999, 0, 0}, {2, 3, 0, 0}, {65535, 7, 7, 7}, {4, 0, 0, 0}, {}, {}}};
  const std::array<glm::vec4, 6> weights{{{1, 0, 0, 0}, {5, -1, 0, 0}, {}, {3, 0, 0, 0}, {}, {}}};
  MeshResource mesh;
  mesh.assign({.positions = bending_corners, .joints = joints, .weights = weights});
  EXPECT_EQ(mesh.joint_count, 5U);
  EXPECT_EQ(mesh.weights[0], glm::vec4(0.25F, 0, 0, 0));
  EXPECT_EQ(mesh.weights[3], glm::vec4(0.75F, 0, 0, 0));
  EXPECT_EQ(mesh.weights[1], glm::vec4(1, 0, 0, 0));
  EXPECT_EQ(mesh.weights[2], glm::vec4(1, 0, 0, 0));
  EXPECT_EQ(mesh.joints[2], glm::u16vec4(0));
  EXPECT_EQ(mesh.joint_bounds[2].min, bending_corners[1]);
  EXPECT_TRUE(mesh.joint_bounds[3].empty());
}

TEST(MeshJoints, AndMorphTargetsMustFitThePositions) {
  const auto refuses = [](std::string_view words, const MeshDesc& desc) {
    return test::fails_with(ErrorKind::invalid_argument, words,
                            [&] { MeshResource{}.assign(desc); });
  };
  const std::array<glm::u16vec4, 4> joints{};
  const std::array<glm::vec4, 4> weights{};
  const std::array<MorphTarget, 1> targets{{{.normals = std::span(bending_corners).first(2)}}};
  EXPECT_TRUE(refuses("0 of weights", {.positions = bending_corners, .joints = joints}));
  EXPECT_TRUE(
      refuses("multiple", {.positions = bending_corners, .joints = joints, .weights = weights}));
  EXPECT_TRUE(refuses("multiple", {.joints = joints, .weights = weights}));
  EXPECT_TRUE(refuses("target 0 has 2", {.positions = bending_corners, .morph_targets = targets}));
}

// Two triangles that share the edge along y, about which their uvs are mirrored.
ModelFile::Mesh butterfly() {
  ModelFile::Mesh mesh;
  mesh.positions = {{0, 0, 0}, {0, 1, 0}, {1, 0, 0}, {-1, 0, 0}};
  mesh.uvs = {{0, 1}, {0, 0}, {1, 1}, {1, 1}};
  mesh.indices = {0, 2, 1, 0, 1, 3};
  return mesh;
}

TEST(MeshFromFile, GivesEachSideOfAMirrorSeamItsOwnTangents) {
  ModelFile::Mesh source = butterfly();
  source.joints = {{1, 0, 0, 0}, {2, 0, 0, 0}, {}, {}, {3, 0, 0, 0}, {4, 0, 0, 0}, {}, {}};
  source.weights.assign(8, {1, 0, 0, 0});
  const MeshResource mesh = mesh_from_file(source, 0);
  ASSERT_EQ(mesh.positions.size(), 6U);
  for (std::size_t corner = 0; corner < 6; ++corner) {
    const std::uint32_t vertex = mesh.indices[corner];
    const std::uint32_t original = source.indices[corner];
    EXPECT_EQ(mesh.tangents[vertex], glm::vec4(1, 0, 0, 1) * (corner < 3 ? 1.0F : -1.0F));
    EXPECT_EQ(mesh.positions[vertex], source.positions[original]);
    EXPECT_EQ(mesh.joints[6 + vertex], source.joints[4 + original]);
  }
  EXPECT_EQ(mesh_from_file(source, std::nullopt).positions.size(), 4U);
}

TEST(MeshFromFile, DerivesTangentsFromTheNormalMapsUvs) {
  ModelFile::Mesh source = butterfly();
  source.second_uvs = {{0, 0}, {1, 0}, {0, 1}, {0, -1}};
  EXPECT_EQ(mesh_from_file(source, 1).tangents[0], glm::vec4(0, 1, 0, 1));
}

}  // namespace
}  // namespace daedal
