// glTF's nodes, materials, skins and animations, and the files that it names.
#include <sys/stat.h>

#include "assets/models/gltf_text.hpp"
#include "assets/models/node_matrix.hpp"
#include "core/geometry.hpp"
#include "support/near.hpp"

namespace daedal::test {
namespace {

using GltfScene = ModelReading;
using GltfMaterials = ModelReading;
using GltfUris = ModelReading;
using testing::HasSubstr;

constexpr std::string_view plain_primitive = R"("attributes":{"POSITION":0})";

std::string one_red_pixel() { return Image({1, 1}, {255, 0, 0}).encode(ImageFormat::png); }

std::string node_names(const ModelFile& model) {
  std::string names;
  for (const ModelFile::Node& node : model.nodes) names += node.desc.name;
  return names;
}

TEST_F(GltfScene, ContentTellsTheFormatWhateverTheNameOrLineEnds) {
  const std::string text = gltf_triangle().with_primitive(plain_primitive);
  EXPECT_EQ(read("\xEF\xBB\xBF\r\n " + text + "\r\n", "model.obj").meshes.size(), 1U);
  EXPECT_EQ(node_names(read(GltfText().as_glb(R"("nodes":[{"name":"a"}])"), "model")), "a");
}

TEST_F(GltfScene, TheChosenSceneComesWithParentsFirst) {
  const std::string file = GltfText().with(
      R"("nodes":[{"name":"c"},{"name":"x"},{"name":"b","children":[0]},{"name":"a","children":[2]}],)"
      R"("scenes":[{"nodes":[1]},{"nodes":[3]}],"scene":1)");
  EXPECT_EQ(node_names(read(file)), "abc");
  EXPECT_EQ(read(file).nodes.at(2).desc.parent, 1U);
  options.scene = 0;
  EXPECT_EQ(node_names(read(file)), "x");
  options.scene = 2;
  EXPECT_TRUE(refuses(file, "no scene 2: the file has 2", ErrorKind::invalid_argument));
}

TEST_F(GltfScene, AVeryDeepHierarchyNeedsNoDeepStack) {
  constexpr int depth = 20000;
  std::string nodes = "{}";
  for (int node = 1; node < depth; ++node)
    nodes += R"(,{"children":[)" + std::to_string(node - 1) + "]}";
  EXPECT_EQ(read(GltfText().with(R"("nodes":[)" + nodes + "]")).nodes.back().desc.parent,
            depth - 2);
}

TEST(NodeMatrix, SplittingKeepsMirroredAndFlattenedMatrices) {
  Random random(1);
  for (int trial = 0; trial < 500; ++trial) {
    const auto any = [&] { return random.between(-2, 2); };
    const auto scale = [&] { return random.below(4) == 0 ? 0 : any(); };
    const glm::mat4 matrix = to_matrix({{any(), any(), any()},
                                        glm::quat{any(), any(), any(), any()},
                                        {scale(), scale(), scale()}});
    const glm::mat4 again = to_matrix(transform_of_matrix(matrix));
    for (int column = 0; column < 4; ++column) ASSERT_TRUE(near(again[column], matrix[column]));
    ASSERT_FALSE(is_sheared(matrix));
  }
}

TEST_F(GltfScene, MatricesLieInColumns) {
  const ModelFile model =
      read(GltfText().with(R"("nodes":[{"matrix":[0,2,0,0, -2,0,0,0, 0,0,2,0, 5,6,7,1]}])"));
  EXPECT_TRUE(near(to_matrix(model.nodes.at(0).desc.transform) * glm::vec4(1, 0, 0, 1), {5, 8, 7}));
}

TEST_F(GltfScene, CamerasAndLightsTakeTheSpecificationsDefaults) {
  const ModelFile model = read(GltfText().with(
      R"("nodes":[{"camera":0,"extensions":{"KHR_lights_punctual":{"light":0}}},{"camera":1}],)"
      R"("cameras":[{"type":"perspective","perspective":{"yfov":0.5,"znear":0.25}},)"
      R"({"type":"orthographic","orthographic":{"xmag":1,"ymag":3,"znear":0,"zfar":9}}],)"
      R"("extensions":{"KHR_lights_punctual":{"lights":[{"type":"spot","spot":{}}]}})"));
  const ModelNode& first = model.nodes.at(0).desc;
  EXPECT_EQ(first.camera.value().view_angle, 0.5F);
  EXPECT_EQ(first.camera.value().far_plane, infinity);
  EXPECT_EQ(model.nodes.at(1).desc.camera.value().orthographic_height, 6);
  EXPECT_EQ(first.light.value().type, LightType::spot);
  EXPECT_EQ(first.light.value().intensity, 1);
  EXPECT_EQ(first.light.value().outer_cone_angle, pi / 4);
  EXPECT_TRUE(near(first.light.value().direction, {0, 0, -1}));
}

TEST_F(GltfScene, InstancesBecomeChildrenThatMorphTogether) {
  GltfText file = gltf_triangle();
  file.array<float>("SCALAR", {0});
  const ModelFile model = read(file.with(
      R"("nodes":[{"mesh":0,"extensions":{"EXT_mesh_gpu_instancing":{"attributes":{"TRANSLATION":0}}}}],)"
      R"("meshes":[{"weights":[0.5],"primitives":[{"attributes":{"POSITION":0},"targets":[{"POSITION":0}]}]}],)"
      R"("animations":[{"samplers":[{"input":1,"output":1}],)"
      R"("channels":[{"sampler":0,"target":{"node":0,"path":"weights"}}]}])"));
  ASSERT_EQ(model.nodes.size(), 4U);
  EXPECT_TRUE(model.nodes[0].parts.empty());
  const ModelFile::Node& last = model.nodes[3];
  EXPECT_EQ(last.desc.parent, 0U);
  EXPECT_EQ(last.parts.size(), 1U);
  EXPECT_EQ(last.desc.morph_weights, std::vector{0.5F});
  EXPECT_TRUE(near(last.desc.transform.position, {0, 1, 0}));
  ASSERT_EQ(model.clips.at(0).channels.size(), 3U);
  EXPECT_EQ(model.clips[0].channels[2].node, 3U);
}

TEST_F(GltfScene, SkinsHaveAnyNumberOfInfluencesAndMayReachOutsideTheScene) {
  GltfText file = gltf_triangle();
  file.array<std::uint8_t>("VEC4", {0, 1, 99, 99, 0, 1, 99, 99, 0, 1, 99, 99});
  file.array<std::uint8_t>("VEC4", {51, 51, 0, 0, 51, 51, 0, 0, 51, 51, 0, 0},
                           R"(,"normalized":true)");
  const ModelFile model = read(file.with(
      R"("scenes":[{"nodes":[1]}],"nodes":[{},{"mesh":0,"skin":0},{"mesh":0}],"skins":[{"joints":[2,1]}],)"
      R"("meshes":[{"primitives":[{"attributes":{"POSITION":0,"JOINTS_0":1,"WEIGHTS_0":2,)"
      R"("JOINTS_1":1,"WEIGHTS_1":2}}]}])"));
  ASSERT_EQ(model.meshes.at(0).joints.size(), 6U);
  EXPECT_TRUE(model.meshes[0].joints[5] == glm::u16vec4(0, 1, 0, 0));
  EXPECT_TRUE(model.meshes[0].weights[5] == glm::vec4(0.2F, 0.2F, 0, 0));
  EXPECT_EQ(model.skins.at(0).joints, (std::vector<std::uint32_t>{1, 0}));
  EXPECT_TRUE(model.skins[0].inverse_bind_matrices[1] == glm::mat4(1.0F));
  EXPECT_TRUE(model.nodes.at(1).parts.empty());
}

TEST_F(GltfScene, AnUnknownExtensionIsRefusedOnlyIfRequired) {
  const std::string file = GltfText().with(R"("extensionsUsed":["ACME_fur","KHR_materials_ior"])");
  read(file);
  ASSERT_EQ(warnings.size(), 1U);
  EXPECT_THAT(warnings[0], HasSubstr("ACME_fur"));
  EXPECT_TRUE(refuses(replaced(file, "Used", "Required"), "needs the extension ACME_fur"));
}

TEST_F(GltfMaterials, TheDefaultIsRoughWhiteMetal) {
  const ModelFile model = read(gltf_triangle().with_primitive(plain_primitive));
  const MaterialDesc& desc =
      model.materials.at(model.nodes.at(0).parts.at(0).material.value()).desc;
  EXPECT_TRUE(desc.metallic == 1 && desc.roughness == 1 && desc.base_color == glm::vec4(1));
}

TEST_F(GltfMaterials, ExtensionsFillTheirFields) {
  const MaterialDesc desc =
      read(gltf_triangle().with_primitive(R"("attributes":{"POSITION":0},"material":0)",
                                          R"(,"materials":[{
        "alphaMode":"MASK", "alphaCutoff":0.25, "doubleSided":true, "emissiveFactor":[1,0.5,0],
        "pbrMetallicRoughness":{"metallicFactor":0.5,"roughnessFactor":7}, "extras":"anything",
        "extensions":{
          "KHR_materials_unlit":{}, "KHR_materials_ior":{"ior":2},
          "KHR_materials_emissive_strength":{"emissiveStrength":4},
          "KHR_materials_specular":{"specularFactor":0.1,"specularColorFactor":[2,2,2]},
          "KHR_materials_clearcoat":{"clearcoatFactor":0.2,"clearcoatRoughnessFactor":0.3},
          "KHR_materials_sheen":{"sheenColorFactor":[0,1,0],"sheenRoughnessFactor":0.4},
          "KHR_materials_transmission":{"transmissionFactor":0.6},
          "KHR_materials_volume":{"thicknessFactor":3,"attenuationDistance":5,
                                  "attenuationColor":[0,0,1]}}}])"))
          .materials.at(0)
          .desc;
  EXPECT_TRUE(desc.unlit && desc.double_sided && desc.alpha_mode == AlphaMode::cutout);
  EXPECT_EQ((std::vector{desc.alpha_cutoff, desc.metallic, desc.roughness, desc.ior, desc.specular,
                         desc.clearcoat, desc.clearcoat_roughness, desc.sheen_roughness,
                         desc.transmission, desc.thickness, desc.attenuation_distance}),
            (std::vector<float>{0.25F, 0.5F, 1, 2, 0.1F, 0.2F, 0.3F, 0.4F, 0.6F, 3, 5}));
  EXPECT_TRUE(near(desc.emissive, {4, 2, 0}));
  EXPECT_TRUE(near(desc.specular_color, {2, 2, 2}));
  EXPECT_TRUE(near(desc.sheen_color, {0, 1, 0}));
  EXPECT_TRUE(near(desc.attenuation_color, {0, 0, 1}));
}

TEST_F(GltfMaterials, OneImageServesEverySamplerAndColourSpace) {
  write("red.png", one_red_pixel());
  const ModelFile model =
      read(gltf_triangle().with_primitive(R"("attributes":{"POSITION":0},"material":0)", R"(,
        "materials":[{"emissiveTexture":{"index":0}, "normalTexture":{"index":1,"scale":3,
          "extensions":{"KHR_texture_transform":{"texCoord":1,"offset":[1,2],"rotation":3,"scale":[4,5]}}}}],
        "textures":[{"source":0},{"source":1,"sampler":0}],
        "samplers":[{"wrapS":33071,"wrapT":33648,"magFilter":9729,"minFilter":9729}],
        "images":[{"uri":"red.png"},{"uri":"./red.png"},{"uri":"unused.png"}])"));
  EXPECT_TRUE(warnings.empty());
  EXPECT_EQ(model.images.size(), 1U);
  const ModelFile::Material& material = model.materials.at(0);
  const auto sampling = [&](MaterialSlot slot) {
    const TextureDesc& desc = model.textures[material.textures[number_of(slot)].value()].desc;
    return std::tuple(desc.color_space, desc.wrap_u, desc.wrap_v, desc.filter);
  };
  EXPECT_TRUE(sampling(MaterialSlot::emissive) ==
              std::tuple(ColorSpace::srgb, Wrap::repeat, Wrap::repeat, Filter::trilinear));
  EXPECT_TRUE(sampling(MaterialSlot::normal) ==
              std::tuple(ColorSpace::linear, Wrap::clamp, Wrap::mirror, Filter::bilinear));
  const UvMapping& mapping = material.desc.normal_texture.mapping;
  EXPECT_TRUE(mapping.uv_set == 1 && mapping.offset == glm::vec2(1, 2) && mapping.rotation == 3 &&
              mapping.scale == glm::vec2(4, 5) && material.desc.normal_scale == 3);
}

TEST_F(GltfUris, EscapedUnicodeAndDataUrisAreRead) {
  write("a b/é♥.png", one_red_pixel());
  write("50%25.png", one_red_pixel());
  for (const std::string& uri : std::vector<std::string>{"a%20b/%C3%A9%e2%99%a5.png", "a b/é♥.png",
                                                         R"(a b\\\u00e9\u2665.png)", "50%2525.png",
                                                         "50%25.png", data_uri(one_red_pixel())}) {
    EXPECT_EQ(read(gltf_with_image(uri)).images.size(), 1U) << uri;
  }
}

TEST_F(GltfUris, ALostTextureIsOneWarningAndAPlainColour) {
  std::string damaged = one_red_pixel();
  damaged[damaged.find("IDAT") + 6] ^= 1;
  write("damaged.png", damaged);
  write("words.png", "not a picture");
  write("empty.png", "");
  ASSERT_EQ(mkfifo((folder / "pipe.png").c_str(), 0600), 0);
  for (const auto& [uri, cause] : std::vector<std::pair<std::string, std::string>>{
           {"missing.png", "No such file"},
           {"damaged.png", "is damaged"},
           {"words.png", "not a PNG"},
           {"empty.png", "is empty"},
           {"pipe.png", "not a regular file"},
           {".", "not a regular file"},
           {"words.png%00", "zero byte"},
           {"data:;base64,*", "not valid base64"},
           {"made-up-scheme://words.png", "only data URIs and paths"}}) {
    const ModelFile model = read(gltf_with_image(uri));
    EXPECT_TRUE(model.textures.empty());
    EXPECT_TRUE(near(model.materials.at(0).desc.emissive, {0, 0, 0}));
    ASSERT_EQ(warnings.size(), 1U) << uri;
    EXPECT_THAT(warnings[0], HasSubstr("model.gltf: images[0]"));
    EXPECT_THAT(warnings[0], HasSubstr(cause));
  }
}

TEST_F(GltfUris, TheAssetRootConfinesPathsAndLinks) {
  write("root/inside.png", one_red_pixel());
  write("root-not/outside.png", one_red_pixel());
  std::filesystem::create_symlink(folder / "root-not", folder / "root/link");
  const auto loads = [&](const std::string& uri) {
    return !read(gltf_with_image(uri), "root/models/model.gltf").images.empty();
  };
  const std::vector<std::string> escapes{"../../root-not/outside.png", "../link/outside.png",
                                         "..%2F%2E%2E/root-not/outside.png",
                                         (folder / "root-not/outside.png").string()};
  for (const std::string& uri : escapes) EXPECT_TRUE(loads(uri)) << uri;

  options.asset_root = folder / "root/";
  EXPECT_TRUE(loads("../inside.png"));
  EXPECT_FALSE(loads("../nothing/../link/outside.png"));
  for (const std::string& uri : escapes) {
    EXPECT_FALSE(loads(uri));
    EXPECT_THAT(warnings.at(0), HasSubstr("outside the asset root"));
  }
  EXPECT_TRUE(refuses(
      R"({"asset":{"version":"2.0"},"buffers":[{"uri":"link/outside.png","byteLength":1}]})",
      "buffers[0].uri: cannot read", ErrorKind::io, "root/model.gltf"));
  options.asset_root = folder / "nowhere";
  EXPECT_TRUE(fails_with(ErrorKind::io, "is not a folder", [&] { loads("../inside.png"); }));
}

}  // namespace
}  // namespace daedal::test
