#include "assets/models/gltf/primitive.hpp"

#include <algorithm>

#include "assets/models/gltf/accessor.hpp"
#include "assets/models/gltf/choices.hpp"
#include "assets/models/gltf/draco.hpp"
#include "assets/models/mesh_shaping.hpp"

namespace daedal::gltf {
namespace {

class PrimitiveReader {
 public:
  PrimitiveReader(const Document& document, const Json& primitive)
      : document_(document), primitive_(primitive), attributes_(primitive["attributes"]) {
    if (const Json extension = primitive.extension("KHR_draco_mesh_compression")) {
      draco_.emplace(document, extension);
    }
  }

  ModelFile::Mesh read(bool shares_vertices) {
    Accessor positions = accessor_of("POSITION");
    kept_count_ = vertex_count_ = positions.count();
    if (draco_ || primitive_["indices"]) {
      read_indices();
      if (mesh_.indices.empty()) return {};
      if (shares_vertices) keep_used_vertices();
    }
    mesh_.positions = fitted(std::move(positions)).read<glm::vec3>();
    mesh_.normals = optional_attribute<glm::vec3>("NORMAL");
    mesh_.tangents = optional_attribute<glm::vec4>("TANGENT");
    mesh_.uvs = optional_attribute<glm::vec2>("TEXCOORD_0");
    mesh_.second_uvs = optional_attribute<glm::vec2>("TEXCOORD_1");
    mesh_.colors = optional_attribute<glm::vec4>("COLOR_0");
    read_influences();
    read_morph_targets();
    apply_mode();
    supply_normals();
    return std::move(mesh_);
  }

 private:
  Accessor accessor_of(std::string_view name) {
    const std::optional<Elements> decoded = draco_ ? draco_->attribute(name) : std::nullopt;
    return {document_, attributes_[name], decoded ? &*decoded : nullptr};
  }

  [[nodiscard]] Accessor fitted(Accessor accessor) const {
    if (accessor.count() != vertex_count_) {
      accessor.json().refuse("this has {} elements, but the primitive has {} vertices",
                             accessor.count(), vertex_count_);
    }
    accessor.narrow(first_kept_, kept_count_);
    return accessor;
  }

  // These only shade, and exporters leave NaN in them where a triangle has no area.
  template <typename Value>
  std::vector<Value> optional_attribute(std::string_view name) {
    if (!attributes_[name]) return {};
    Accessor accessor = fitted(accessor_of(name));
    accessor.forgive_non_finite();
    if (name == "COLOR_0") accessor.allow_missing_alpha();
    return accessor.read<Value>();
  }

  void read_indices() {
    const Json link = primitive_["indices"];
    mesh_.indices =
        draco_ ? draco_->indices() : Accessor(document_, link).read<std::uint32_t, std::uint32_t>();
    const auto stray = std::ranges::find_if(
        mesh_.indices, [this](std::uint32_t index) { return index >= vertex_count_; });
    if (stray != mesh_.indices.end()) {
      link.refuse("index {} is {}, but the primitive has {} vertices",
                  stray - mesh_.indices.begin(), *stray, vertex_count_);
    }
  }

  void keep_used_vertices() {
    const auto [lowest, highest] = std::ranges::minmax(mesh_.indices);
    for (std::uint32_t& index : mesh_.indices) index -= lowest;
    first_kept_ = lowest;
    kept_count_ = highest - lowest + 1;
  }

  void read_influences() {
    for (int set = 0; attributes_[fmt::format("JOINTS_{}", set)]; ++set) {
      std::vector<glm::u16vec4> joints =
          fitted(accessor_of(fmt::format("JOINTS_{}", set))).read<glm::u16vec4, std::uint16_t>();
      const Accessor shares = fitted(accessor_of(fmt::format("WEIGHTS_{}", set)));
      std::vector<glm::vec4> weights = shares.read<glm::vec4>();
      for (std::size_t vertex = 0; vertex < weights.size(); ++vertex) {
        for (int influence = 0; influence < 4; ++influence) {
          // An exporter that makes the last weight 1 less the others can fall just below 0.
          constexpr float rounding = 0.01F;
          float& weight = weights[vertex][influence];
          if (weight < -rounding) shares.json().refuse("element {} is negative", vertex);
          if (weight > 0) continue;
          weight = 0;
          joints[vertex][influence] = 0;  // Files put anything in places that they do not use.
        }
      }
      mesh_.joints.insert(mesh_.joints.end(), joints.begin(), joints.end());
      mesh_.weights.insert(mesh_.weights.end(), weights.begin(), weights.end());
    }
  }

  void read_morph_targets() {
    const Json targets = primitive_["targets"];
    document_.source.reserve_memory(targets.size() * sizeof(ModelFile::MorphTarget),
                                    targets.place());
    for (const Json& target : targets.items()) {
      const auto offsets = [&](std::string_view name) -> std::vector<glm::vec3> {
        if (!target[name]) return {};
        Accessor accessor = fitted({document_, target[name]});
        if (name != "POSITION") accessor.forgive_non_finite();
        return accessor.read<glm::vec3>();
      };
      mesh_.morph_targets.push_back({offsets("POSITION"), offsets("NORMAL"), offsets("TANGENT")});
    }
  }

  void apply_mode() {
    constexpr std::array topologies{
        Topology::points,    Topology::lines,          Topology::line_strip, Topology::line_strip,
        Topology::triangles, Topology::triangle_strip, Topology::triangles};
    constexpr auto triangles = static_cast<std::uint64_t>(PrimitiveMode::triangles);
    // Draco gives a list, even where the file had a strip.
    const std::uint64_t code = draco_ ? triangles : primitive_["mode"].whole_or(triangles);
    if (code >= topologies.size()) primitive_["mode"].refuse("{} is not a primitive mode", code);
    mesh_.topology = topologies[code];

    const auto mode = static_cast<PrimitiveMode>(code);
    if (mode == PrimitiveMode::triangle_fan) {
      reserve_corners(3 * element_count(mesh_), sizeof(std::uint32_t));
      unfold_fan(mesh_);
    } else if (mode == PrimitiveMode::line_loop) {
      reserve_corners(element_count(mesh_) + 1, sizeof(std::uint32_t));
      close_loop(mesh_);
    }
    drop_incomplete_primitives(mesh_);
  }

  // glTF wants flat shading where normals are missing, and the engine would make it smooth.
  void supply_normals() {
    if (!mesh_.normals.empty() || mesh_.positions.empty() || !has_triangles(mesh_)) return;
    if (own_extras_of(primitive_)["smooth"].flag_or(false)) return;
    const std::size_t corners =
        element_count(mesh_) * (mesh_.topology == Topology::triangles ? 1 : 3);
    // Normals take no more than the positions do.
    reserve_corners(corners, 2 * bytes_per_vertex(mesh_));
    shade_flat(mesh_);
  }

  void reserve_corners(std::size_t corners, std::size_t bytes_each) const {
    if (corners > max_mesh_elements) {
      primitive_.refuse_as(ErrorKind::limit, fmt::format("this has {} corners, and the limit is {}",
                                                         corners, max_mesh_elements));
    }
    document_.source.reserve_memory(corners * bytes_each, primitive_.place());
  }

  const Document& document_;
  const Json& primitive_;
  Json attributes_;
  std::optional<DracoPrimitive> draco_;
  std::size_t vertex_count_ = 0;
  std::size_t first_kept_ = 0;
  std::size_t kept_count_ = 0;
  ModelFile::Mesh mesh_;
};

}  // namespace

ModelFile::Mesh read_primitive(const Document& document, const Json& primitive,
                               bool shares_vertices) {
  return PrimitiveReader(document, primitive).read(shares_vertices);
}

}  // namespace daedal::gltf
