#include "assets/models/gltf/materials.hpp"

#include <glm/common.hpp>

#include "assets/models/gltf/choices.hpp"
#include "assets/models/gltf/material_fields.hpp"
#include "assets/models/gltf/uri.hpp"
#include "text/strings.hpp"

namespace daedal::gltf {
namespace {

Json material_field(const Json& material, std::string_view group, std::string_view key) {
  if (group.empty()) return material[key];
  return is_extension(group) ? material.extension(group)[key] : material[group][key];
}

// Exporters overshoot the ranges, so factors are clamped and not refused.
MaterialDesc read_material_factors(const Json& material) {
  MaterialDesc desc = default_material();
  for (const auto& [group, key, member, most] : number_fields) {
    const float number = material_field(material, group, key).number_or(desc.*member);
    desc.*member = std::clamp(number, 0.0F, most);
  }
  for (const auto& [group, key, member, most] : color_fields) {
    const glm::vec3 color = material_field(material, group, key).vector_or(desc.*member);
    desc.*member = glm::clamp(color, 0.0F, most);
  }
  desc.base_color =
      glm::max(material[group::metal]["baseColorFactor"].vector_or(desc.base_color), 0.0F);
  desc.base_color.a = std::min(desc.base_color.a, 1.0F);
  const float strength =
      material.extension(group::emissive_strength)["emissiveStrength"].number_or(1.0F);
  desc.emissive = glm::clamp(desc.emissive * strength, 0.0F, std::numeric_limits<float>::max());
  if (desc.ior > 0) desc.ior = std::max(desc.ior, 1.0F);
  if (desc.attenuation_distance == 0) desc.attenuation_distance = infinity;

  desc.unlit = static_cast<bool>(material.extension(group::unlit));
  desc.double_sided = material["doubleSided"].flag_or(false);
  if (const Json mode = material["alphaMode"]) {
    desc.alpha_mode = choice_of<AlphaMode>(mode, alpha_mode_names);
  }

  const Json extras = own_extras_of(material);
  for (const auto& [key, member, least, most] : own_fields) {
    desc.*member = std::clamp(extras[key].number_or(desc.*member), least, most);
  }
  if (const Json reflection = extras["reflection"]) {
    desc.reflection = choice_of<Reflection>(reflection, reflection_names);
  }
  return desc;
}

Wrap read_sampler_wrap(const Json& code) {
  const auto found = std::ranges::find(wrap_codes, code.whole_or(wrap_codes.front()));
  if (found == wrap_codes.end()) code.refuse("{} is not a wrapping mode", code.whole());
  return static_cast<Wrap>(found - wrap_codes.begin());
}

// glTF has a filter for enlarging and one for shrinking; the engine has one for both.
Filter read_sampler_filter(const Json& sampler) {
  if (sampler["magFilter"].whole_or(0) == nearest_filter_code) return Filter::nearest;
  const std::uint64_t shrinking = sampler["minFilter"].whole_or(0);
  if (shrinking == nearest_filter_code && !sampler["magFilter"]) return Filter::nearest;
  const bool has_mipmaps = shrinking != nearest_filter_code && shrinking != linear_filter_code;
  return has_mipmaps ? Filter::trilinear : Filter::bilinear;
}

}  // namespace

std::optional<std::uint32_t> MaterialReader::material_for(const Json& link) {
  const Json list = document_.root["materials"];
  const auto position = link ? std::optional(link.position_in(list)) : std::nullopt;
  if (position && own_extras_of(list.at(*position))["plain"].flag_or(false)) return std::nullopt;

  const auto [entry, is_new] =
      material_numbers_.try_emplace(position, static_cast<std::uint32_t>(materials_.size()));
  // An absent object reads as all defaults, which is glTF's default material.
  if (is_new) materials_.push_back(read_material(position ? list.at(*position) : link));
  return entry->second;
}

ModelFile::Material MaterialReader::read_material(const Json& material) {
  ModelFile::Material result{.desc = read_material_factors(material),
                             .textures = {},
                             .name = std::string(material["name"].text_or({}))};
  for (std::size_t slot = 0; slot < material_slots.size(); ++slot) {
    const TextureField& field = texture_fields[slot];
    const Json use = material_field(material, field.group, field.key);
    if (!use) continue;
    result.textures[slot] = read_texture(use["index"], material_slots[slot].color_space);
    (result.desc.*material_slots[slot].member).mapping = read_mapping(use);
    if (field.number != nullptr) result.desc.*field.number = use[field.number_key].number_or(1.0F);
  }
  result.desc.occlusion_strength = std::clamp(result.desc.occlusion_strength, 0.0F, 1.0F);
  return result;
}

UvMapping MaterialReader::read_mapping(const Json& use) const {
  const Json transform = use.extension("KHR_texture_transform");
  const Json set = transform["texCoord"] ? transform["texCoord"] : use["texCoord"];
  if (set.whole_or(0) > 1) document_.warn(set, "there are only two UV sets; the first is used");
  return {.uv_set = set.whole_or(0) == 1 ? 1 : 0,
          .offset = transform["offset"].vector_or(glm::vec2(0.0F)),
          .rotation = transform["rotation"].number_or(0.0F),
          .scale = transform["scale"].vector_or(glm::vec2(1.0F))};
}

std::uint32_t MaterialReader::read_texture(const Json& link, ColorSpace color_space) {
  const Json texture = link.item_of(document_.root["textures"]);
  const bool is_srgb = own_extras_of(texture)["srgb"].flag_or(color_space == ColorSpace::srgb);
  TextureDesc desc{.color_space = is_srgb ? ColorSpace::srgb : ColorSpace::linear};
  if (const Json sampler_link = texture["sampler"]) {
    const Json sampler = sampler_link.item_of(document_.root["samplers"]);
    desc.wrap_u = read_sampler_wrap(sampler["wrapS"]);
    desc.wrap_v = read_sampler_wrap(sampler["wrapT"]);
    desc.filter = read_sampler_filter(sampler);
  }
  const Json source = texture["source"];
  return textures_.add_texture(
      source ? image_for(source) : textures_.add_missing_image(texture.place(), "it has no image"),
      desc);
}

std::uint32_t MaterialReader::image_for(const Json& link) {
  const Json images = document_.root["images"];
  const auto [entry, is_new] = image_numbers_.try_emplace(link.position_in(images));
  if (is_new) entry->second = read_image(images.at(entry->first));
  return entry->second;
}

std::uint32_t MaterialReader::read_image(const Json& image) {
  if (const Json view = image["bufferView"]) {
    return textures_.add_image(document_.buffers.view(view).bytes, image.place());
  }
  if (!image["uri"]) return textures_.add_missing_image(image.place(), "it has no data");
  const std::string_view uri = image["uri"].text();
  std::string_view bytes;
  try {
    bytes = read_uri(uri, document_.source);
  } catch (const Error& error) {
    return textures_.add_missing_image(image.place(), error.what());
  }
  if (uri.starts_with("data:")) return textures_.add_image(bytes, image.place());
  return textures_.add_image(bytes, fmt::format("{} ({})", image.place(), text::excerpt_of(uri)));
}

}  // namespace daedal::gltf
