#include "assets/models/gltf/material_writer.hpp"

#include <algorithm>

#include "assets/codecs.hpp"
#include "assets/models/gltf/material_fields.hpp"

namespace daedal::gltf {
namespace {

void write_image_file(const ImageFile& file, Output& output) {
  JsonTree& image = output.root()["images"].append();
  if (file.uri.empty()) {
    image["mimeType"].set_text(is_jpeg(file.bytes) ? "image/jpeg" : "image/png");
    output.add_view(image["bufferView"], std::as_bytes(std::span(file.bytes)), ViewTarget::other);
  } else {
    image["uri"].set_text(file.uri);
  }
}

void write_sampled_texture(const ModelFile::Texture& texture, Output& output) {
  JsonTree& entry = output.root()["textures"].append();
  entry["source"].set_whole(texture.image);
  // glTF leaves this to the slot that uses the texture.
  Output::own_extras(entry)["srgb"].set_flag(texture.desc.color_space == ColorSpace::srgb);

  JsonTree& sampler = Output::add_linked(output.root()["samplers"], entry["sampler"]);
  sampler["wrapS"].set_whole(wrap_codes[static_cast<std::size_t>(texture.desc.wrap_u)]);
  sampler["wrapT"].set_whole(wrap_codes[static_cast<std::size_t>(texture.desc.wrap_v)]);
  const Filter filter = texture.desc.filter;
  const std::uint32_t code = filter == Filter::nearest ? nearest_filter_code : linear_filter_code;
  sampler["magFilter"].set_whole(code);
  sampler["minFilter"].set_whole(filter == Filter::trilinear ? trilinear_filter_code : code);
}

void write_uv_mapping(const UvMapping& mapping, JsonTree& use, Output& output) {
  if (mapping.uv_set != 0) use["texCoord"].set_whole(mapping.uv_set);
  if (mapping.offset == glm::vec2(0) && mapping.rotation == 0 && mapping.scale == glm::vec2(1)) {
    return;
  }
  JsonTree& transform = output.extension(use, "KHR_texture_transform");
  transform["offset"].set_vector(mapping.offset);
  transform["rotation"].set_number(mapping.rotation);
  transform["scale"].set_vector(mapping.scale);
}

// Brings `emissive` within 1. The strength is a power of two, so that no bit is lost.
float split_emissive_strength(glm::vec3& emissive) {
  float strength = 1;
  while (std::max({emissive.r, emissive.g, emissive.b}) > strength && strength < 0x1p127F) {
    strength *= 2;
  }
  emissive /= strength;
  return strength;
}

void write_own_fields(const MaterialDesc& desc, JsonTree& entry) {
  const MaterialDesc defaults = default_material();
  for (const OwnField& field : own_fields) {
    if (desc.*field.member == defaults.*field.member) continue;
    Output::own_extras(entry)[field.key].set_number(desc.*field.member);
  }
  if (desc.reflection != defaults.reflection) {
    Output::own_extras(entry)["reflection"].set_text(
        reflection_names[static_cast<std::size_t>(desc.reflection)]);
  }
}

JsonTree& write_one_material(const ModelFile::Material& material, Output& output) {
  JsonTree& entry = output.root()["materials"].append();
  const auto group_named = [&](std::string_view name) -> JsonTree& {
    if (name.empty()) return entry;
    return is_extension(name) ? output.extension(entry, name) : entry[name];
  };
  entry.set_name(material.name);

  MaterialDesc desc = material.desc;
  if (const float strength = split_emissive_strength(desc.emissive); strength != 1) {
    group_named(group::emissive_strength)["emissiveStrength"].set_number(strength);
  }
  group_named(group::metal)["baseColorFactor"].set_vector(desc.base_color);
  const MaterialDesc defaults = default_material();
  for (const auto& [group, key, member, most] : number_fields) {
    if (desc.*member != defaults.*member) group_named(group)[key].set_number(desc.*member);
  }
  for (const auto& [group, key, member, most] : color_fields) {
    if (desc.*member != defaults.*member) group_named(group)[key].set_vector(desc.*member);
  }
  entry["alphaMode"].set_text(alpha_mode_names[static_cast<std::size_t>(desc.alpha_mode)]);
  if (desc.double_sided) entry["doubleSided"].set_flag(true);
  if (desc.unlit) output.extension(entry, group::unlit);
  write_own_fields(desc, entry);

  for (std::size_t slot = 0; slot < material_slots.size(); ++slot) {
    if (!material.textures[slot]) continue;
    const TextureField& field = texture_fields[slot];
    JsonTree& use = group_named(field.group)[field.key];
    use["index"].set_whole(*material.textures[slot]);
    write_uv_mapping((desc.*material_slots[slot].member).mapping, use, output);
    if (field.number != nullptr) use[field.number_key].set_number(desc.*field.number);
  }
  return entry;
}

}  // namespace

void write_materials(const ModelFile& model, std::span<const ImageFile> images, Output& output) {
  for (const ImageFile& image : images) write_image_file(image, output);
  for (const ModelFile::Texture& texture : model.textures) write_sampled_texture(texture, output);
  for (const ModelFile::Material& material : model.materials) write_one_material(material, output);

  // A primitive with no material would be metal in glTF.
  const bool needs_plain = std::ranges::any_of(model.nodes, [](const ModelFile::Node& node) {
    return std::ranges::any_of(node.parts, [](const auto& part) { return !part.material; });
  });
  if (needs_plain) Output::own_extras(write_one_material({}, output))["plain"].set_flag(true);
}

}  // namespace daedal::gltf
