#include "assets/models/model_files.hpp"

#include <algorithm>
#include <fstream>
#include <tuple>

#include "assets/models/mesh_shaping.hpp"
#include "core/geometry.hpp"

namespace daedal::test {
namespace {

auto fields_of(const Transform& it) { return std::tie(it.position, it.rotation, it.scale); }

auto fields_of(const Camera& it) {
  return std::tie(it.position, it.rotation, it.view_angle, it.orthographic_height, it.near_plane,
                  it.far_plane, it.shift, it.pixel_aspect);
}

auto fields_of(const Light& it) {
  return std::tie(it.type, it.color, it.intensity, it.position, it.direction, it.range,
                  it.inner_cone_angle, it.outer_cone_angle, it.casts_shadows, it.radius);
}

auto fields_of(const MaterialDesc& it) {
  return std::tie(
      it.base_color, it.normal_scale, it.emissive, it.unlit, it.alpha_mode, it.alpha_cutoff,
      it.double_sided, it.metallic, it.roughness, it.occlusion_strength, it.ior, it.specular,
      it.specular_color, it.clearcoat, it.clearcoat_roughness, it.clearcoat_normal_scale,
      it.sheen_color, it.sheen_roughness, it.transmission, it.thickness, it.attenuation_color,
      it.attenuation_distance, it.wave_steepness, it.wave_length, it.wave_speed, it.reflection);
}

auto fields_of(const UvMapping& it) {
  return std::tie(it.uv_set, it.offset, it.rotation, it.scale);
}

auto fields_of(const TextureDesc& it) {
  return std::tie(it.color_space, it.wrap_u, it.wrap_v, it.filter);
}

auto fields_of(const ModelFile::Mesh& it) {
  return std::tie(it.positions, it.normals, it.uvs, it.second_uvs, it.tangents, it.colors,
                  it.joints, it.weights, it.indices, it.topology);
}

auto fields_of(const ModelFile::MorphTarget& it) {
  return std::tie(it.positions, it.normals, it.tangents);
}

auto fields_of(const Skin& it) { return std::tie(it.joints, it.inverse_bind_matrices); }

auto fields_of(const Channel& it) {
  return std::tie(it.node, it.property, it.interpolation, it.times, it.values);
}

template <typename Value>
bool same_fields(const Value& one, const Value& other) {
  return fields_of(one) == fields_of(other);
}

template <typename Value>
bool same_fields(const std::optional<Value>& one, const std::optional<Value>& other) {
  return one && other ? same_fields(*one, *other) : !one && !other;
}

template <typename Value>
bool same_fields(const std::vector<Value>& one, const std::vector<Value>& other) {
  return std::ranges::equal(one, other, [](auto& a, auto& b) { return same_fields(a, b); });
}

void expect_same_material(const ModelFile& actual, const ModelFile::Material& got,
                          const ModelFile& expected, const ModelFile::Material& wanted) {
  EXPECT_EQ(got.name, wanted.name);
  EXPECT_TRUE(same_fields(got.desc, wanted.desc));
  for (std::size_t slot = 0; slot < material_slots.size(); ++slot) {
    SCOPED_TRACE(material_slots[slot].name);
    ASSERT_EQ(got.textures[slot].has_value(), wanted.textures[slot].has_value());
    if (!got.textures[slot]) continue;
    const auto member = material_slots[slot].member;
    EXPECT_TRUE(same_fields((got.desc.*member).mapping, (wanted.desc.*member).mapping));
    const ModelFile::Texture& one = actual.textures[*got.textures[slot]];
    const ModelFile::Texture& other = expected.textures[*wanted.textures[slot]];
    EXPECT_TRUE(same_fields(one.desc, other.desc));
    const Image& image = actual.images[one.image];
    ASSERT_TRUE(image.size() == expected.images[other.image].size());
    EXPECT_EQ(std::memcmp(image.pixels().data(), expected.images[other.image].pixels().data(),
                          image.pixels().size_bytes()),
              0);
  }
}

void expect_same_node(const ModelFile& actual, const ModelFile::Node& got,
                      const ModelFile& expected, const ModelFile::Node& wanted) {
  EXPECT_EQ(got.desc.name, wanted.desc.name);
  EXPECT_TRUE(got.desc.parent == wanted.desc.parent);
  EXPECT_TRUE(got.desc.morph_weights == wanted.desc.morph_weights);
  EXPECT_TRUE(same_fields(got.desc.transform, wanted.desc.transform));
  EXPECT_TRUE(same_fields(got.desc.camera, wanted.desc.camera));
  EXPECT_TRUE(same_fields(got.desc.light, wanted.desc.light));
  ASSERT_EQ(got.desc.skin.has_value(), wanted.desc.skin.has_value());
  EXPECT_TRUE(!got.desc.skin ||
              same_fields(actual.skins[*got.desc.skin], expected.skins[*wanted.desc.skin]));

  ASSERT_EQ(got.parts.size(), wanted.parts.size());
  for (std::size_t at = 0; at < got.parts.size(); ++at) {
    const ModelFile::Part& one = got.parts[at];
    const ModelFile::Part& other = wanted.parts[at];
    EXPECT_TRUE(same_fields(actual.meshes[one.mesh], expected.meshes[other.mesh]));
    EXPECT_TRUE(same_fields(actual.meshes[one.mesh].morph_targets,
                            expected.meshes[other.mesh].morph_targets));
    ASSERT_EQ(one.material.has_value(), other.material.has_value());
    if (!one.material) continue;
    expect_same_material(actual, actual.materials[*one.material], expected,
                         expected.materials[*other.material]);
  }
}

bool is_sound_mesh(const ModelFile::Mesh& mesh) {
  const std::size_t count = mesh.positions.size();
  const auto fits = [count](const auto&... arrays) {
    return ((arrays.empty() || arrays.size() == count) && ...);
  };
  const std::size_t corners = mesh.topology == Topology::triangles ? 3
                              : mesh.topology == Topology::lines   ? 2
                                                                   : 1;
  return count > 0 && fits(mesh.normals, mesh.uvs, mesh.second_uvs, mesh.tangents, mesh.colors) &&
         mesh.joints.size() % count == 0 && mesh.joints.size() == mesh.weights.size() &&
         element_count(mesh) % corners == 0 && std::ranges::all_of(mesh.positions, is_finite<3>) &&
         std::ranges::all_of(mesh.indices, [count](auto index) { return index < count; }) &&
         std::ranges::all_of(mesh.morph_targets, [&](const ModelFile::MorphTarget& target) {
           return fits(target.positions, target.normals, target.tangents);
         });
}

bool is_sound_node(const ModelFile& model, std::size_t number) {
  const auto& [desc, parts] = model.nodes[number];
  return (!desc.parent || *desc.parent < number) && is_finite(desc.transform.position) &&
         is_finite(desc.transform.scale) && is_rotation(desc.transform.rotation) &&
         (!desc.skin || *desc.skin < model.skins.size()) &&
         std::ranges::all_of(parts, [&, skin = desc.skin](const ModelFile::Part& part) {
           return part.mesh < model.meshes.size() &&
                  (!part.material || *part.material < model.materials.size()) &&
                  (!skin ||
                   joints_needed(model.meshes[part.mesh]) <= model.skins[*skin].joints.size());
         });
}

}  // namespace

ModelFile ModelReading::read_path(const std::filesystem::path& path) {
  warnings.clear();
  options.on_warning = [this](std::string_view warning) { warnings.emplace_back(warning); };
  ModelFile model = read_model_file(path, options, threads);
  expect_sound_model(model);
  return model;
}

ModelFile ModelReading::read(std::string_view bytes, const std::string& name) {
  write(name, bytes);
  return read_path(folder / name);
}

void ModelReading::write(const std::filesystem::path& name, std::string_view bytes) const {
  std::filesystem::create_directories((folder / name).parent_path());
  // Some file systems flush a file that is overwritten, which would slow thousands of writes.
  std::filesystem::remove(folder / name);
  std::ofstream(folder / name, std::ios::binary) << bytes;
}

testing::AssertionResult ModelReading::refuses(std::string_view bytes, std::string_view words,
                                               ErrorKind kind, const std::string& name) {
  const testing::AssertionResult tells_cause = fails_with(kind, words, [&] { read(bytes, name); });
  return tells_cause ? fails_with(kind, name, [&] { read(bytes, name); }) : tells_cause;
}

std::string replaced(std::string text, std::string_view old, std::string_view replacement) {
  const std::size_t at = text.find(old);
  EXPECT_NE(at, std::string::npos) << old;
  return at == std::string::npos ? text : text.replace(at, old.size(), replacement);
}

void expect_same_model(const ModelFile& actual, const ModelFile& expected) {
  ASSERT_EQ(actual.nodes.size(), expected.nodes.size());
  for (std::size_t node = 0; node < actual.nodes.size(); ++node) {
    SCOPED_TRACE(node);
    expect_same_node(actual, actual.nodes[node], expected, expected.nodes[node]);
  }
  ASSERT_EQ(actual.clips.size(), expected.clips.size());
  for (std::size_t clip = 0; clip < actual.clips.size(); ++clip) {
    EXPECT_EQ(actual.clips[clip].name, expected.clips[clip].name);
    EXPECT_TRUE(same_fields(actual.clips[clip].channels, expected.clips[clip].channels));
  }
}

void expect_sound_model(const ModelFile& model) {
  for (const ModelFile::Texture& texture : model.textures) {
    EXPECT_TRUE(texture.image < model.images.size() &&
                !model.images[texture.image].pixels().empty());
  }
  for (const ModelFile::Material& material : model.materials) {
    for (const auto& texture : material.textures) {
      EXPECT_TRUE(!texture || *texture < model.textures.size());
    }
  }
  EXPECT_TRUE(std::ranges::all_of(model.meshes, is_sound_mesh));
  for (std::size_t node = 0; node < model.nodes.size(); ++node) {
    EXPECT_TRUE(is_sound_node(model, node)) << node;
  }
  for (const Skin& skin : model.skins) {
    EXPECT_EQ(skin.joints.size(), skin.inverse_bind_matrices.size());
    for (const std::uint32_t joint : skin.joints) EXPECT_LT(joint, model.nodes.size());
  }
  for (const Clip& clip : model.clips) {
    for (const Channel& channel : clip.channels) {
      ASSERT_TRUE(channel.node < model.nodes.size() && !channel.times.empty());
      EXPECT_TRUE(std::ranges::is_sorted(channel.times));
      EXPECT_EQ(channel.values.size() % channel.times.size(), 0U);
    }
  }
}

}  // namespace daedal::test
