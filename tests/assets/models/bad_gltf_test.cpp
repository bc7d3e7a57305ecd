// Damaged and absurd glTF files.
#include "assets/models/gltf_text.hpp"

namespace daedal::test {
namespace {

using BadGltf = ModelReading;

// A small file that uses every kind of object.
GltfText arrays_of_every_kind() {
  GltfText file = gltf_triangle();
  file.array<std::uint16_t>("SCALAR", {0, 1, 2});
  file.array<std::uint8_t>("VEC4", {0, 0, 0, 0, 1, 0, 0, 0, 1, 0, 0, 0});
  file.array<float>("VEC4", {1, 0, 0, 0, 1, 0, 0, 0, 1, 0, 0, 0});
  file.array<float>("SCALAR", {0, 1, 2});
  file.array<float>("SCALAR", {0, 2, 1});
  file.array<float>("VEC3", {0, 0, 0, 0, infinity, 0, 0, 0, 0});
  file.array<std::uint8_t>("SCALAR", {3, 0, 1});
  file.view(Image({2, 2}).encode(ImageFormat::png));
  file.accessor(R"("type":"VEC3","componentType":5126,"count":3,"sparse":{"count":1,)"
                R"("indices":{"bufferView":1,"componentType":5123},"values":{"bufferView":0}})");
  file.accessor(R"("type":"MAT4","componentType":5126,"count":2)");
  return file;
}

constexpr std::string_view objects_of_every_kind =
    R"("scene":0,"scenes":[{"nodes":[0]}],)"
    R"("nodes":[{"children":[1],"mesh":0,"skin":0},{"camera":0,"rotation":[0,0,0,1]}],)"
    R"("cameras":[{"type":"perspective","perspective":{"yfov":1,"znear":1}}],)"
    R"("skins":[{"joints":[0,1],"inverseBindMatrices":9}],)"
    R"("meshes":[{"primitives":[{"attributes":{"POSITION":0,"JOINTS_0":2,"WEIGHTS_0":3},)"
    R"("indices":1,"mode":4,"material":0,"targets":[{"POSITION":8}]}]}],)"
    R"("materials":[{"alphaMode":"MASK","normalTexture":{"index":0}}],)"
    R"("textures":[{"source":0,"sampler":0}],"samplers":[{"wrapS":10497}],"images":[{"bufferView":8}],)"
    R"("animations":[{"samplers":[{"input":4,"output":3,"interpolation":"STEP"}],)"
    R"("channels":[{"sampler":0,"target":{"node":1,"path":"rotation"}}]}])";

struct GltfFault {
  std::string_view sound;
  std::string_view faulty;
  std::string_view message;
};

constexpr auto gltf_faults = std::to_array<GltfFault>({
    {R"("2.0")", R"("1.0")", "asset.version: this is glTF 1.0"},
    {R"("scene":0)", R"("scene":1)", "scene: there is no scenes[1]"},
    {R"("nodes":[0])", R"("nodes":[2])", "scenes[0].nodes[0]: there is no nodes[2]"},
    {R"("children":[1])", R"("children":[0])", "nodes[0]: this is its own ancestor"},
    {R"("camera":0)", R"("children":[0])", "the nodes form a cycle"},
    {R"("children":[1])", R"("children":[1,1])", "nodes[0].children[1]: nodes[1] is already"},
    {R"("children":[1])", R"("children":1)", "nodes[0].children: this must be an array"},
    {R"("mesh":0)", R"("mesh":-1)", "nodes[0].mesh: this must be a whole number"},
    {R"("mesh":0)", R"("mesh":4294967296)", "there is no meshes[4294967296]"},
    {R"("mesh":0)", R"("mesh":"a")", R"(not "a")"},
    {R"("skin":0)", R"("skin":1)", "nodes[0].skin"},
    {R"("camera":0)", R"("camera":1)", "nodes[1].camera"},
    {"[0,0,0,1]", "[0,0,0,0]", "nodes[1].rotation: a rotation must be"},
    {"[0,0,0,1]", "[0,0,1]", "nodes[1].rotation: this has 3 numbers, not 4"},
    {"[0,0,0,1]", "[0,0,1e39,1]", "nodes[1].rotation[2]: 1e+39 is too large"},
    {"[0,0,0,1]", "[0,0,1e999,1]", "the JSON is damaged"},
    {R"("joints":[0,1])", R"("joints":[0,2])", "skins[0].joints[1]"},
    {R"("joints":[0,1])", R"("joints":[0])",
     "attributes: a vertex uses joint 1, but its skin has 1"},
    {R"("joints":[0,1])", R"("joints":[0,1,1])", "this has 2 matrices, but the skin has 3 joints"},
    {R"("POSITION":0)", R"("POSITION":6)", "POSITION -> accessors[6]: element 1 is not finite"},
    {R"("POSITION":0)", R"("POSITION":3)", "accessors[3].type: this must be VEC3"},
    {R"("JOINTS_0":2)", R"("JOINTS_0":3)", "accessors[3].componentType: this must be an unsigned"},
    {R"("WEIGHTS_0":3)", R"("WEIGHTS_0":9)", "this has 2 elements, but the primitive has 3"},
    {R"(,"WEIGHTS_0":3)", "", "attributes.WEIGHTS_0: this is missing"},
    {R"("indices":1)", R"("indices":7)", "meshes[0].primitives[0].indices: index 0 is 3"},
    {R"("mode":4)", R"("mode":7)", "7 is not a primitive mode"},
    {R"("material":0)", R"("material":1)", "meshes[0].primitives[0].material"},
    {R"("MASK")", R"("mask")", "materials[0].alphaMode"},
    {R"("index":0)", R"("index":1)", "materials[0].normalTexture.index"},
    {R"("source":0)", R"("source":1)", "textures[0].source"},
    {R"("sampler":0)", R"("sampler":1)", "textures[0].sampler"},
    {"10497", "1", "samplers[0].wrapS"},
    {R"("bufferView":8)", R"("bufferView":9)", "images[0].bufferView"},
    {R"("input":4)", R"("input":5)", "input -> accessors[5]: time 2 is before"},
    {R"("STEP")", R"("CUBICSPLINE")", "this has 3 elements, but 3 keys need 9"},
    {R"("output":3)", R"("output":2)", "the rotation of key 0 is not a unit"},
    {R"("node":1)", R"("node":2)", "animations[0].channels[0].target.node"},
    {R"("count":3)", R"("count":4)", "its 4 elements end at byte 48, but bufferViews[0] has 36"},
    {R"("count":3)", R"("count":4611686018427387904)", "count: 4.611686018427388e+18 is too large"},
    {R"("count":3)", R"("count":3,"byteOffset":1)", "end at byte 37"},
    {"5126", "5124", "5124 is not a component type"},
    {R"("byteLength":36)", R"("byteLength":36,"byteStride":8)",
     "take 12 bytes, but their stride is 8"},
    {R"("byteLength":36)", R"("byteLength":36,"byteStride":16)", "end at byte 44"},
    {R"("byteOffset":0)", R"("byteOffset":9000)", "bufferViews[0]: this ends at byte 9036"},
    {R"("buffer":0)", R"("buffer":1)", "bufferViews[0].buffer"},
    {R"("byteLength":)", R"("byteLength":9)", "buffers[0].byteLength: this is 9"},
    {R"("uri":)", R"("url":)", "buffers[0] has no data"},
    {R"("count":1)", R"("count":4)", "sparse.count: this is 4"},
    {R"(1,"componentType":5123})", R"(7,"componentType":5121})", "sparse.indices: index 0 is 3"},
});

TEST_F(BadGltf, EachFaultIsRefusedWithItsPlace) {
  const std::string file = arrays_of_every_kind().with(objects_of_every_kind);
  ASSERT_EQ(read(file).images.size(), 1U);
  for (const auto& [sound, faulty, message] : gltf_faults) {
    EXPECT_TRUE(refuses(replaced(file, sound, faulty), message)) << faulty;
  }
}

TEST_F(BadGltf, OtherContentIsRefusedByName) {
  EXPECT_TRUE(refuses("", "is empty"));
  EXPECT_TRUE(refuses("hello", "not a glTF, DirectX, OBJ"));
  EXPECT_TRUE(refuses(R"({"name":"a package"})", "it is not glTF"));
  EXPECT_TRUE(refuses("{\n\"asset\":?}", "line 2, column 9"));
  EXPECT_TRUE(fails_with(ErrorKind::io, "none.glb", [&] { read_path(folder / "none.glb"); }));
}

TEST_F(BadGltf, EveryTruncationIsAnError) {
  const GltfText arrays = arrays_of_every_kind();
  for (const std::string& file :
       {arrays.as_glb(objects_of_every_kind), arrays.with(objects_of_every_kind)}) {
    ASSERT_EQ(read(file).meshes.size(), 1U);
    for (std::size_t length = 0; length < file.size(); ++length) {
      ASSERT_TRUE(fails_with(ErrorKind::bad_file, "model.gltf", [&] {
        read(file.substr(0, length));
      })) << length;
    }
  }
}

TEST_F(BadGltf, AnyMutationGivesASoundModelOrANamedError) {
  const std::string sound = arrays_of_every_kind().as_glb(objects_of_every_kind);
  Random random(2);
  int loaded = 0;
  for (int trial = 0; trial < 3000; ++trial) {
    std::string file = sound;
    for (std::uint32_t changes = 1 + random.below(3); changes > 0; --changes) {
      // Changing a digit keeps the JSON whole, so that the damage reaches the checks behind it.
      const std::size_t at = random.below(static_cast<std::uint32_t>(file.size()));
      const std::size_t digit = file.find_first_of("0123456789", at);
      if (trial % 4 != 0 && digit != std::string::npos) {
        file[digit] = static_cast<char>('0' + random.below(10));
      } else {
        file[at] = static_cast<char>(random.below(256));
      }
    }
    try {
      read(file);
      ++loaded;
    } catch (const Error& error) {
      ASSERT_THAT(error.what(), testing::HasSubstr("model.gltf: "));
    }
  }
  EXPECT_GT(loaded, 100);
}

TEST_F(BadGltf, AbsurdSizesAreRefusedBeforeAllocating) {
  const auto zeros = [](const std::string& count) {
    return GltfText().accessor(R"("type":"VEC3","componentType":5126,"count":)" + count);
  };
  constexpr std::string_view primitive = R"("attributes":{"POSITION":0})";
  EXPECT_TRUE(refuses(zeros("4000000000").with_primitive(primitive),
                      "accessors[0]: this has 4000000000 elements", ErrorKind::limit));
  EXPECT_TRUE(refuses(zeros("200000000").with_primitive(primitive),
                      "accessors[0]: the model expands beyond", ErrorKind::limit));
  EXPECT_TRUE(refuses(
      replaced(zeros("5000000").with_primitive(primitive), R"("mesh":0)",
               R"("mesh":0,"extensions":{"EXT_mesh_gpu_instancing":{"attributes":{"SCALE":0}}})"),
      "attributes.SCALE -> accessors[0]: the model expands beyond", ErrorKind::limit));
  EXPECT_TRUE(
      refuses(R"({"extras":)" + std::string(100000, '['), "nested deeper", ErrorKind::limit));
}

TEST_F(BadGltf, DracosCountsAreCheckedBeforeItAllocates) {
  const auto file = [](const std::string& counts) {
    return gltf_triangle()
        .view(std::string("DRACO\2\2\1\0\0\0", 11) + counts)
        .with_primitive(
            R"("attributes":{"POSITION":0},)"
            R"("extensions":{"KHR_draco_mesh_compression":{"bufferView":1,"attributes":{"POSITION":0}}})");
  };
  EXPECT_TRUE(refuses(file("\xFF\xFF\xFF\x7F\3"), "KHR_draco_mesh_compression: the model expands",
                      ErrorKind::limit));
  EXPECT_TRUE(refuses(file("\1\3"), "the Draco data is damaged"));
  EXPECT_TRUE(refuses(file("\xFF"), "damaged in its header"));
}

TEST_F(BadGltf, TooManyPixelsAreRefusedBeforeDecoding) {
  // Only the headers are ever read: these are BMP files that claim the largest size.
  const std::string header = "BM" + raw_bytes(std::vector{0, 0, 54, 40, 16384, 16384});
  GltfText file = gltf_triangle();
  std::string primitives;
  std::string materials;
  std::string textures;
  std::string images;
  for (const std::string number : {"0", "1", "2", "3", "4"}) {
    file.view(header);
    primitives += R"("attributes":{"POSITION":0},"material":)" + number + "},{";
    materials += R"({"normalTexture":{"index":)" + number + "}},";
    textures += R"({"source":)" + number + "},";
    images += R"({"bufferView":)" + std::to_string(std::stoi(number) + 1) + "},";
  }
  EXPECT_TRUE(refuses(
      file.with_primitive(primitives, R"(,"materials":[)" + materials + R"({}],"textures":[)" +
                                          textures + R"({}],"images":[)" + images + "{}]"),
      "images[4]: the model's images have more than", ErrorKind::limit));
}

TEST_F(BadGltf, WarningsAreBounded) {
  read(gltf_triangle().with_primitive(repeated("", 500, "},{")));
  ASSERT_EQ(warnings.size(), 101U);
  EXPECT_THAT(warnings.back(), testing::HasSubstr("further warnings"));
}

}  // namespace
}  // namespace daedal::test
