// A model as a file holds it: plain data with positions for links, and no engine.
#pragma once

#include <array>
#include <daedal/image.hpp>
#include <daedal/material.hpp>
#include <daedal/mesh.hpp>
#include <daedal/model.hpp>

#include "assets/files/file_watch.hpp"
#include "assets/texture_slots.hpp"
#include "core/thread_pool.hpp"

namespace daedal {

// Every position in a `ModelFile` is in range, and what it holds passes the checks of
// `Engine::create`.
struct ModelFile {
  // One image, sampled in one way.
  struct Texture {
    std::uint32_t image = 0;
    TextureDesc desc;
  };

  struct Material {
    MaterialDesc desc;  // With each texture's mapping, but no handle.
    std::array<std::optional<std::uint32_t>, material_slots.size()> textures;
    std::string name;
  };

  struct MorphTarget {
    std::vector<glm::vec3> positions;
    std::vector<glm::vec3> normals;
    std::vector<glm::vec3> tangents;
  };

  // As in `MeshDesc`, with no restarts in strips.
  struct Mesh {
    std::vector<glm::vec3> positions;
    std::vector<glm::vec3> normals;
    std::vector<glm::vec2> uvs;
    std::vector<glm::vec2> second_uvs;
    std::vector<glm::vec4> tangents;
    std::vector<glm::vec4> colors;
    std::vector<glm::u16vec4> joints;
    std::vector<glm::vec4> weights;
    std::vector<MorphTarget> morph_targets;
    std::vector<std::uint32_t> indices;
    Topology topology = Topology::triangles;
  };

  struct Part {
    std::uint32_t mesh = 0;
    std::optional<std::uint32_t> material;  // None is the engine's plain white.
  };

  struct Node {
    ModelNode desc;  // With no parts: they are here.
    std::vector<Part> parts;
  };

  std::vector<Image> images;
  std::vector<Texture> textures;
  std::vector<Material> materials;
  std::vector<Mesh> meshes;
  std::vector<Node> nodes;
  std::vector<Skin> skins;
  std::vector<Clip> clips;
  std::vector<std::string> unread_images;  // The place and the cause, for each that was left out.
};

// Reads any model format, told by content where that is possible. `options.on_warning` must be set.
// With `watched` it reads through its layers, and adds each file that it looks for.
ModelFile read_model_file(const std::filesystem::path& path, const ModelOptions& options,
                          ThreadPool& threads, FileWatch* watched = nullptr);

// The bytes of a `.glb` file that reads back the same.
std::string encode_glb(const ModelFile& model, ThreadPool& threads);

}  // namespace daedal
