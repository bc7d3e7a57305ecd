#include "assets/models/gltf/reader.hpp"

#include "assets/models/gltf/animation.hpp"
#include "assets/models/gltf/choices.hpp"
#include "assets/models/gltf/container.hpp"
#include "assets/models/gltf/hierarchy.hpp"
#include "assets/models/gltf/material_fields.hpp"
#include "assets/models/gltf/mesh_table.hpp"
#include "assets/models/gltf/node_properties.hpp"
#include "text/strings.hpp"

namespace daedal::gltf {
namespace {

bool is_known_extension(std::string_view name) {
  constexpr auto known = std::to_array<std::string_view>(
      {"EXT_mesh_gpu_instancing", "EXT_meshopt_compression", "KHR_draco_mesh_compression",
       "KHR_lights_punctual", "KHR_mesh_quantization", "KHR_meshopt_compression",
       "KHR_texture_transform", group::clearcoat, group::emissive_strength, group::ior,
       group::sheen, group::specular, group::transmission, group::unlit, group::volume});
  return std::ranges::find(known, name) != known.end();
}

void check_version_and_extensions(const Json& root, ModelSource& source) {
  if (!root["asset"]) root.refuse("this has no \"asset\", so it is not glTF");
  const Json version = root["asset"]["version"];
  if (!version.text().starts_with("2.")) {
    version.refuse("this is glTF {}; only 2.0 is supported", text::excerpt_of(version.text()));
  }
  if (const Json least = root["asset"]["minVersion"]; least.text_or("2.0") != "2.0") {
    least.refuse("the file needs glTF {}; only 2.0 is supported", text::excerpt_of(least.text()));
  }
  if (const Json format = own_extras_of(root["asset"])["format"];
      format.whole_or(0) > own_extras_format) {
    format.refuse("the model has format {}, which needs a newer Daedal; this one reads up to {}",
                  format.whole(), own_extras_format);
  }
  const Json required = root["extensionsRequired"];
  for (std::size_t at = 0; at < required.size(); ++at) {
    const std::string_view name = required.at(at).text();
    if (!is_known_extension(name)) {
      required.refuse("the file needs the extension {}, which is not supported",
                      text::excerpt_of(name));
    }
  }
  const Json used = root["extensionsUsed"];
  for (std::size_t at = 0; at < used.size(); ++at) {
    const std::string_view name = used.at(at).text();
    if (!is_known_extension(name)) {
      source.warn(
          fmt::format("the extension {} is not supported, and is ignored", text::excerpt_of(name)));
    }
  }
}

class SceneReader {
 public:
  explicit SceneReader(const Document& document)
      : document_(document),
        nodes_(document.root["nodes"]),
        textures_(document.source),
        materials_(document, textures_, model_.materials),
        meshes_(document, materials_) {}

  ModelFile read(ThreadPool& threads) {
    const Hierarchy hierarchy = read_hierarchy(document_);
    placed_.resize(hierarchy.parents.size());
    for (const std::uint32_t node : hierarchy.order) add_node(node, hierarchy);

    model_.skins.resize(skin_numbers_.size());
    for (const auto& [position, number] : skin_numbers_) {
      model_.skins[number] = read_skin(document_, document_.root["skins"].at(position), placed_);
    }
    const Json animations = document_.root["animations"];
    for (std::size_t at = 0; at < animations.size(); ++at) {
      model_.clips.push_back(read_clip(document_, animations.at(at), placed_));
    }
    decode(threads);
    meshes_.move_into(model_);
    textures_.move_into(model_);
    return std::move(model_);
  }

 private:
  [[nodiscard]] std::uint32_t next_node() const {
    return static_cast<std::uint32_t>(model_.nodes.size());
  }

  void add_node(std::uint32_t position, const Hierarchy& hierarchy) {
    const Json node = nodes_.at(position);
    const std::optional<std::uint32_t> parent = hierarchy.parents[position];
    // The writer makes such a child for a camera or a light that is not at its node's origin.
    if (parent && own_extras_of(node)["mount"].flag_or(false)) {
      placed_[position] = placed_[*parent];
    } else {
      placed_[position] = PlacedNode{.number = next_node()};
      document_.source.reserve_memory(sizeof(ModelFile::Node), node.place());
      ModelNode& desc = model_.nodes.emplace_back().desc;
      desc.name = node["name"].text_or({});
      if (parent) desc.parent = placed_[*parent]->number;
      desc.transform = read_transform(document_, node);
      if (hierarchy.in_scene[position] && node["mesh"]) add_mesh(node, *placed_[position]);
    }
    if (hierarchy.in_scene[position]) {
      add_camera_and_light(node, model_.nodes[placed_[position]->number].desc);
    }
  }

  void add_camera_and_light(const Json& node, ModelNode& desc) {
    if (const auto camera = read_camera(document_, node)) desc.camera = camera;
    if (const auto light = read_light(document_, node)) {
      if (++light_count_ <= max_lights) {
        desc.light = light;
      } else {
        document_.source.warn(fmt::format("only the first {} lights are kept", max_lights));
      }
    }
  }

  void add_mesh(const Json& node, PlacedNode& placed) {
    const MeshTable::Entry& mesh = meshes_.mesh_for(node["mesh"]);
    const std::size_t bytes =
        std::span(mesh.parts).size_bytes() + mesh.morph_targets * sizeof(float);
    document_.source.reserve_memory(bytes, node.place());
    const auto show_in = [&, skin = skin_for(node["skin"]),
                          weights =
                              read_weights(node, mesh.morph_targets)](ModelFile::Node& shown) {
      shown.parts = mesh.parts;
      shown.desc.skin = skin;
      shown.desc.morph_weights = weights;
    };

    placed.morph_targets = mesh.morph_targets;
    if (const Json instancing = node.extension("EXT_mesh_gpu_instancing")) {
      const std::vector<Transform> instances =
          read_instances(document_, instancing["attributes"], sizeof(ModelFile::Node) + bytes,
                         model_.nodes.size());
      placed.first_drawn = next_node();
      for (const Transform& transform : instances) {
        show_in(model_.nodes.emplace_back(
            ModelFile::Node{{.parent = placed.number, .transform = transform}, {}}));
      }
      if (instances.empty()) placed.morph_targets = 0;
    } else {
      placed.first_drawn = placed.number;
      show_in(model_.nodes.back());
    }
    placed.drawn_count = next_node() - placed.first_drawn;
  }

  [[nodiscard]] std::vector<float> read_weights(const Json& node, std::size_t morph_targets) const {
    const Json weights = node["weights"]
                             ? node["weights"]
                             : node["mesh"].item_of(document_.root["meshes"])["weights"];
    std::vector<float> numbers(std::min(weights.size(), morph_targets));
    for (std::size_t at = 0; at < numbers.size(); ++at) numbers[at] = weights.at(at).number();
    return numbers;
  }

  std::optional<std::uint32_t> skin_for(const Json& link) {
    if (!link) return std::nullopt;
    const auto next = static_cast<std::uint32_t>(skin_numbers_.size());
    return skin_numbers_.try_emplace(link.position_in(document_.root["skins"]), next).first->second;
  }

  // Primitives go first, so that bad ones are refused before time is spent on images.
  void decode(ThreadPool& threads) {
    const std::vector<std::uint32_t> images = textures_.decoding_order();
    const std::uint32_t primitives = meshes_.primitive_count();
    std::vector<std::exception_ptr> failures(primitives);
    std::atomic<std::uint32_t> failed_task = std::numeric_limits<std::uint32_t>::max();
    threads.run(primitives + static_cast<std::uint32_t>(images.size()), [&](std::uint32_t task) {
      if (task > failed_task) return;
      if (task >= primitives) return textures_.decode(images[task - primitives]);
      try {
        meshes_.read(task);
      } catch (const Error&) {
        failures[task] = std::current_exception();
        failed_task = task;
      }
    });
    // The first fault in the file is told, whichever thread was quickest.
    for (const std::exception_ptr& failure : failures) {
      if (failure) std::rethrow_exception(failure);
    }
  }

  const Document& document_;
  Json nodes_;
  ModelFile model_;
  TextureTable textures_;
  MaterialReader materials_;
  MeshTable meshes_;
  PlacedNodes placed_;
  std::map<std::uint32_t, std::uint32_t> skin_numbers_;  // From positions in the file.
  int light_count_ = 0;
};

}  // namespace

ModelFile read_gltf(std::string_view bytes, ModelSource& source, ThreadPool& threads) {
  const Container container = unwrap(bytes, source.name());
  const JsonDocument json(container.json, source.name());
  check_version_and_extensions(json.root(), source);
  Buffers buffers(json.root(), container.binary, source);
  const Document document{json.root(), source, buffers};
  return SceneReader(document).read(threads);
}

}  // namespace daedal::gltf
