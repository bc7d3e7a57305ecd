// glTF: whatever loads is also posed, drawn and saved.
#include <draco/compression/encode.h>
#include <draco/mesh/triangle_soup_mesh_builder.h>
#include <fmt/core.h>
#include <meshoptimizer.h>

#include <algorithm>
#include <array>
#include <daedal/engine.hpp>
#include <daedal/files.hpp>
#include <daedal/scene.hpp>

#include "assets/models/gltf/container.hpp"
#include "reader.hpp"

namespace daedal::fuzz {
namespace {

constexpr std::array<glm::vec3, 3> seed_corners{{{0, 0, 0}, {1, 0, 0}, {0, 1, 0}}};

template <typename Numbers>
std::string bytes_in(const Numbers& numbers) {
  return {reinterpret_cast<const char*>(numbers.data()), std::span(numbers).size_bytes()};
}

// Beside whole files, an input may be the JSON, a zero byte and the buffer. A change of length then
// breaks no header.
std::string as_model_file(std::string_view bytes) {
  const std::size_t end = bytes.find('\0');
  if (end == std::string_view::npos || !bytes.starts_with('{')) return std::string(bytes);
  return gltf::wrap_as_glb(bytes.substr(0, end), bytes.substr(end + 1));
}

// The buffer of the seeds that are written out, at the offsets that their views have.
std::string seed_buffer() {
  constexpr std::array<float, 12> weights{1, 0, 0, 0, 0.5F, 0.5F, 0, 0, 0, 1, 0, 0};
  constexpr std::array<std::uint8_t, 12> joints{0, 0, 0, 0, 0, 1, 0, 0, 0, 1, 0, 0};
  constexpr std::array<float, 3> times{0, 0.5F, 1};
  constexpr std::array<std::uint8_t, 4> indices{0, 1, 2, 0};
  return bytes_in(seed_corners) + bytes_in(weights) + bytes_in(joints) + bytes_in(times) +
         bytes_in(indices) + Image({2, 2}, {128, 128, 255, 128}).encode(ImageFormat::png);
}

// `members` hold no buffers, views or accessors. The last view is `packed`, or else an image.
std::string seed_with(std::string_view members, std::string_view packed = {},
                      std::string_view last_view = {}) {
  constexpr std::size_t numbers = 112;
  std::string buffer = seed_buffer();
  if (!packed.empty()) buffer.replace(numbers, std::string::npos, packed);
  return fmt::format(R"({{"asset":{{"version":"2.0"}},"buffers":[{{"byteLength":{}}}],
"bufferViews":[{{"buffer":0,"byteLength":112}},
{{"buffer":0,"byteOffset":112,"byteLength":{}{}}}],
"accessors":[{{"bufferView":0,"componentType":5126,"count":3,"type":"VEC3"}},
{{"bufferView":0,"byteOffset":36,"componentType":5126,"count":3,"type":"VEC4"}},
{{"bufferView":0,"byteOffset":84,"componentType":5121,"count":3,"type":"VEC4"}},
{{"bufferView":0,"byteOffset":96,"componentType":5126,"count":3,"type":"SCALAR"}},
{{"bufferView":0,"byteOffset":108,"componentType":5121,"count":3,"type":"SCALAR"}},
{{"bufferView":0,"componentType":5123,"normalized":true,"count":3,"type":"VEC2"}},
{{"componentType":5126,"count":3,"type":"VEC3","sparse":{{"count":2,"values":{{"bufferView":0}},
"indices":{{"bufferView":0,"byteOffset":109,"componentType":5121}}}}}},
{{"bufferView":1,"componentType":5126,"count":3,"type":"VEC3"}}],
{}}}{}{})",
                     buffer.size(), buffer.size() - numbers, last_view, members, '\0', buffer);
}

constexpr std::string_view animated_members = R"("scene":0,"scenes":[{"nodes":[0,1]}],
"nodes":[{"mesh":0,"skin":0,"weights":[0.5]},{"children":[2],"rotation":[0,0,0,1],"scale":[1,2,1]},
{"name":"tip","matrix":[1,0,0,0,0,1,0,0,0,0,1,0,0,1,0,1]}],
"skins":[{"joints":[1,2]}],
"meshes":[{"primitives":[{"attributes":{"POSITION":0,"WEIGHTS_0":1,"JOINTS_0":2},
"indices":4,"mode":4,"targets":[{"POSITION":6,"NORMAL":0}]}]}],
"animations":[{"samplers":[{"input":3,"output":0},{"input":3,"output":3,"interpolation":"STEP"}],
"channels":[{"sampler":0,"target":{"node":2,"path":"translation"}},
{"sampler":0,"target":{"node":1,"path":"scale"}},
{"sampler":1,"target":{"node":0,"path":"weights"}}]}])";

constexpr std::string_view lit_members = R"("extensionsUsed":["KHR_lights_punctual"],
"nodes":[{"mesh":0,"extensions":{"EXT_mesh_gpu_instancing":{"attributes":{"TRANSLATION":0}}}},
{"camera":0,"translation":[0,0,3],"extensions":{"KHR_lights_punctual":{"light":0}}},
{"camera":1,"scale":[1,1,1],"extensions":{"KHR_lights_punctual":{"light":1}}}],
"cameras":[{"type":"perspective","perspective":{"yfov":0.8,"znear":0.1,"zfar":10}},
{"type":"orthographic","orthographic":{"ymag":2,"znear":0,"zfar":5}}],
"extensions":{"KHR_lights_punctual":{"lights":[{"type":"directional","color":[1,1,0.5]},
{"type":"spot","intensity":5,"range":9,"spot":{"innerConeAngle":0.2,"outerConeAngle":0.7},
"extras":{"daedal":{"castsShadows":true}}}]}},
"meshes":[{"primitives":[{"attributes":{"POSITION":0,"TEXCOORD_0":5,"COLOR_0":1},"material":0},
{"attributes":{"POSITION":0,"NORMAL":6,"TANGENT":1},"mode":6,"material":1}]}],
"images":[{"bufferView":1}],"samplers":[{"wrapS":33648,"minFilter":9987}],
"textures":[{"source":0,"sampler":0}],
"materials":[{"alphaMode":"MASK","alphaCutoff":0.3,"normalTexture":{"index":0,"scale":2},
"pbrMetallicRoughness":{"roughnessFactor":0.5,"baseColorTexture":{"index":0,"texCoord":0,
"extensions":{"KHR_texture_transform":{"offset":[0,1],"rotation":1,"scale":[2,2]}}}}},
{"doubleSided":true,"emissiveFactor":[1,0,0],"extensions":{"KHR_materials_ior":{"ior":1.4},
"KHR_materials_transmission":{"transmissionFactor":1},
"KHR_materials_clearcoat":{"clearcoatFactor":1},
"KHR_materials_volume":{"thicknessFactor":1,"attenuationDistance":2}}}])";

std::string meshopt_seed(int version) {
  std::vector<unsigned char> packed(meshopt_encodeVertexBufferBound(3, 12));
  packed.resize(
      meshopt_encodeVertexBuffer(packed.data(), packed.size(), seed_corners.data(), 3, 12));
  if (version == 1) {
    // The library cannot write this one. No byte changes from the first vertex, which is all zeros.
    packed = {0xA1, 0xAA, 0xAA, 0xAA};
    packed.resize(packed.size() + 24);
  }
  return seed_with(
      R"("nodes":[{"mesh":0}],"meshes":[{"primitives":[{"attributes":{"POSITION":7}}]}])",
      bytes_in(packed),
      fmt::format(R"(,"extensions":{{"KHR_meshopt_compression":{{"buffer":0,"byteOffset":112,
"byteLength":{},"byteStride":12,"count":3,"mode":"ATTRIBUTES","filter":"NONE"}}}})",
                  packed.size()));
}

std::string draco_seed() {
  draco::TriangleSoupMeshBuilder builder;
  builder.Start(1);
  const int positions =
      builder.AddAttribute(draco::GeometryAttribute::POSITION, 3, draco::DT_FLOAT32);
  builder.SetAttributeValuesForFace(positions, draco::FaceIndex(0), seed_corners.data(),
                                    &seed_corners[1], &seed_corners[2]);
  draco::Encoder encoder;
  encoder.SetAttributeQuantization(draco::GeometryAttribute::POSITION, 8);
  draco::EncoderBuffer packed;
  require(encoder.EncodeMeshToBuffer(*builder.Finalize(), &packed).ok(), "Draco packs a triangle");
  return seed_with(R"("nodes":[{"mesh":0}],"meshes":[{"primitives":[{"attributes":{"POSITION":0},
"extensions":{"KHR_draco_mesh_compression":{"bufferView":1,"attributes":{"POSITION":0}}}}]}])",
                   {packed.data(), packed.size()});
}

Model load_input(Engine& engine, std::string_view bytes) {
  return engine.load_model(scratch_file("model", as_model_file(bytes)),
                           {.asset_root = scratch_folder(), .on_warning = [](std::string_view) {}});
}

std::string saved_bytes(Engine& engine, Model model) {
  const std::filesystem::path path = scratch_folder() / "saved.glb";
  engine.resources().save(model, path);
  std::string bytes = read_file(path, std::size_t{1} << 30);
  std::filesystem::remove(path);
  return bytes;
}

void show_model(std::string_view bytes) {
  Engine engine({.backend = Backend::native, .threads = 1});
  const Model model = load_input(engine, bytes);
  const std::string saved = saved_bytes(engine, model);
  try {
    engine.load_model(scratch_file("again", saved), {.on_warning = [](std::string_view) {}});
  } catch (const Error& error) {
    require(error.kind() == ErrorKind::limit, fmt::format("a saved model loads: {}", error.what()));
  }

  Scene scene(engine);
  const Node placed = scene.add(model);
  if (!engine.describe(model).clips.empty()) scene.play(placed, 0);
  scene.advance(0.7);
  const std::vector<Camera> cameras = scene.cameras(placed);
  const Camera camera = cameras.empty() ? Camera::framing(scene.bounds()) : cameras.front();
  engine.render_image(scene, {.camera = camera, .shadow_map_side = 64}, {8, 8});
}

}  // namespace

Reader gltf_reader() {
  Engine engine({.backend = Backend::native, .threads = 1});
  return {.seeds = {seed_with(animated_members), seed_with(lit_members), meshopt_seed(0),
                    meshopt_seed(1), draco_seed(),
                    saved_bytes(engine, load_input(engine, seed_with(animated_members))),
                    R"({"asset":{"version":"2.0"},"nodes":[{}],"buffers":[{"byteLength":3,
"uri":"data:application/octet-stream;base64,AAEC"},{"byteLength":1,"uri":"m%6Fdel"}]})"},
          .words = {"null",
                    "[]",
                    "{}",
                    "\"byteStride\":4,",
                    "\"normalized\":true,",
                    "5120",
                    "5122",
                    "5125",
                    "MAT4",
                    "CUBICSPLINE",
                    "rotation",
                    "BLEND",
                    "point",
                    "TEXCOORD_1",
                    "\"inverseBindMatrices\":0,",
                    "SCALE",
                    "ROTATION",
                    "TRIANGLES",
                    "INDICES",
                    "OCTAHEDRAL",
                    "QUATERNION",
                    "EXPONENTIAL",
                    "COLOR",
                    R"("extras":{"daedal":{"mount":true,"smooth":true}},)"},
          .read = show_model};
}

}  // namespace daedal::fuzz
