// Real glTF files from other people's tools.
#include <glm/geometric.hpp>

#include "assets/models/model_files.hpp"

namespace daedal::test {
namespace {

class GltfSamples : public ModelReading {
 protected:
  void SetUp() override {
    if (!data_folder()) GTEST_SKIP() << "DAEDAL_TEST_DATA is not set";
  }

  ModelFile sample(const std::string& name) { return read_path(*data_folder() / "gltf" / name); }
};

// The total area of a mesh's triangles, which does not depend on their order.
float surface_area(const ModelFile::Mesh& mesh) {
  float area = 0;
  for (std::size_t first = 0; first < mesh.indices.size(); first += 3) {
    const auto corner = [&](std::size_t at) { return mesh.positions[mesh.indices[first + at]]; };
    area += glm::length(glm::cross(corner(1) - corner(0), corner(2) - corner(0))) / 2;
  }
  return area;
}

TEST_F(GltfSamples, AllLoadAndSurviveSaving) {
  int count = 0;
  for (const auto& entry : std::filesystem::recursive_directory_iterator(*data_folder() / "gltf")) {
    if (entry.path().extension() != ".gltf" && entry.path().extension() != ".glb") continue;
    SCOPED_TRACE(entry.path().string());
    const ModelFile model = read_path(entry.path());
    EXPECT_FALSE(model.meshes.empty());
    for (const std::string& warning : warnings) {
      EXPECT_THAT(warning, testing::HasSubstr("is not supported, and is ignored"));
    }
    expect_same_model(read(encode_glb(model, threads)), model);
    ++count;
  }
  EXPECT_GT(count, 0);
}

TEST_F(GltfSamples, TextBinaryAndEmbeddedFormsAgree) {
  const ModelFile text = sample("Box/glTF/Box.gltf");
  expect_same_model(sample("Box/glTF-Binary/Box.glb"), text);
  expect_same_model(sample("Box/glTF-Embedded/Box.gltf"), text);
  expect_same_model(sample("Fox/glTF-Binary/Fox.glb"), sample("Fox/glTF/Fox.gltf"));
}

TEST_F(GltfSamples, DracoKeepsTheSurfaceAndTheSkin) {
  EXPECT_NEAR(surface_area(sample("Box/glTF-Draco/Box.gltf").meshes.at(0)), 6, 0.01);

  const ModelFile::Mesh plain = sample("CesiumMan/glTF-Binary/CesiumMan.glb").meshes.at(0);
  const ModelFile::Mesh packed = sample("CesiumMan/glTF-Draco/CesiumMan.gltf").meshes.at(0);
  EXPECT_NEAR(surface_area(packed) / surface_area(plain), 1, 0.01);
  ASSERT_EQ(packed.weights.size(), packed.positions.size());
  for (const glm::vec4& weights : packed.weights) {
    ASSERT_NEAR(glm::dot(weights, glm::vec4(1)), 1, 0.02);
  }
}

TEST_F(GltfSamples, MeshoptGivesUnitNormals) {
  for (const ModelFile::Mesh& mesh : sample("PirateMeshopt/pirate.glb").meshes) {
    ASSERT_FALSE(mesh.normals.empty());
    for (const glm::vec3& normal : mesh.normals) ASSERT_NEAR(glm::length(normal), 1, 0.02);
  }
}

TEST_F(GltfSamples, PrimitivesThatDifferOnlyInMaterialShareAMesh) {
  const ModelFile model =
      sample("MetalRoughSpheresNoTextures/glTF-Binary/MetalRoughSpheresNoTextures.glb");
  EXPECT_GT(model.materials.size(), 90U);
  EXPECT_LT(model.meshes.size(), 40U);
}

}  // namespace
}  // namespace daedal::test
