// Telling shaders the engine's constants, and what a variant has.
#include "render/gpu/definitions.hpp"

#include <algorithm>
#include <vector>

#include "frame/mirror.hpp"
#include "frame/post_plan.hpp"
#include "frame/waves.hpp"
#include "render/gpu/uniforms.hpp"

namespace daedal::gpu {
namespace {

void define_constants(Definitions& out) {
  out.integer("MAX_UNROLLED_LIGHTS", max_unrolled_lights);
  out.integer("MAX_SHADOW_LAYERS", max_shadow_layers);
  out.integer("LIGHT_TILE_SIDE", light_tile_side);
  out.integer("ATLAS_LEVELS", reflection_atlas::levels);
  out.integer("ATLAS_LARGEST_SIDE", reflection_atlas::largest_side);
  out.integer("ATLAS_WIDTH", reflection_atlas::size.width);
  out.integer("ATLAS_HEIGHT", reflection_atlas::size.height);
  out.real("MIN_LIGHT_DISTANCE_SQUARED", min_light_distance_squared);
  out.integer("MAX_REACH", post::max_reach);
  out.real("MAX_EXCESS", post::max_excess);
  out.real("LEAST_PREVIOUS_W", post::least_previous_w);
  out.real("MAX_EMISSIVE", effects::max_emissive);
  out.real("MIN_ROUGHNESS", min_roughness);
  out.real("MIN_SHEEN_ROUGHNESS", min_sheen_roughness);
  out.real("SHADOW_NORMAL_OFFSET", shadow_lookup::normal_offset);
  out.real("SHADOW_LIGHT_OFFSET", shadow_lookup::light_offset);
  out.real("SHADOW_MARGIN", shadow_lookup::margin);
  out.real("MIRROR_SHARP", Mirror::sharp_roughness);
  out.real("MIRROR_DULL", Mirror::dull_roughness);
  out.integer("WAVE_COUNT", Waves::count);
  out.real("WAVE_RATIO", Waves::length_ratio);
  out.real("WAVE_MEANDER", Waves::meander);
  out.real("WAVE_FADE_RATE", Waves::fade_rate);
}

void define_lighting(Definitions& out, const LightingVariant& lighting) {
  out.flag("TONE_MAPPING_NEUTRAL", lighting.tone_mapping == ToneMapping::neutral);
  out.flag("TONE_MAPPING_ACES", lighting.tone_mapping == ToneMapping::aces);
  out.integer("DIRECTIONAL_LIGHTS", lighting.directional_lights);
  out.integer("POINT_LIGHTS", lighting.point_lights);
  out.integer("LIGHT_CAPACITY", light_capacity(lighting.directional_lights, lighting.point_lights));
  out.integer("DIRECTIONAL_SHADOWS", lighting.directional_shadows);
  out.flag("POINT_SHADOWS", lighting.point_shadows);
  out.flag("SPOT_LIGHTS", lighting.spot_lights);
  out.flag("LIGHT_TILES", lighting.light_tiles);
  out.flag("ENVIRONMENT_MAP", lighting.environment_map);
}

// Slots that read one texture at the same coordinates share a texel.
void define_textures(Definitions& out, const TexturePlan& plan, int anisotropy) {
  std::vector<std::string> reads;
  std::string read_texels;
  for (std::size_t slot = 0; slot < material_slots.size(); ++slot) {
    const std::string name = in_capitals(material_slots.at(slot).name);
    out.flag(name + "_TEXTURE", plan.has(slot));
    if (!plan.has(slot)) {
      out.define(name + "_TEXEL", "vec4(1.0)");
      continue;
    }
    const unsigned sampler = plan.sampler.at(slot);
    const bool is_anisotropic = anisotropy > 1 && (plan.trilinear_samplers >> sampler & 1U) != 0;
    const std::string read =
        fmt::format("{}(material_textures[{}], uvs[{}])",
                    is_anisotropic ? "anisotropic_texture" : "texture", sampler, plan.uv.at(slot));
    const auto texel = std::ranges::find(reads, read) - reads.begin();
    if (texel == std::ssize(reads)) {
      reads.push_back(read);
      read_texels += fmt::format("texels[{}] = {}; ", texel, read);
    }
    out.define(name + "_TEXEL", fmt::format("texels[{}]", texel));
  }
  out.define("READ_TEXELS", read_texels);
  out.integer("TEXEL_COUNT", reads.size());
  out.integer("UV_COUNT", plan.uv_count);
  out.integer("UV_CAPACITY", std::max<std::size_t>(plan.uv_count, 1));
  out.integer("SECOND_UVS", plan.second_uvs);
  out.integer("TRANSFORMED_UVS", plan.transformed_uvs);
  out.integer("ANISOTROPY", anisotropy);
}

void define_fog(Definitions& out, FogKind fog, Blend blend) {
  out.flag("FOG", fog != FogKind::none);
  out.flag("FOG_THINS", fog == FogKind::thinning);
  out.real("FOG_MAX_DOUBLINGS", ViewFog::max_doublings);
  // Passes that add or multiply fade to what changes nothing.
  const char* neutral = blend == Blend::add ? "vec3(0.0)" : "vec3(1.0)";
  out.define("FOG_COLOR",
             blend == Blend::add || blend == Blend::multiply ? neutral : "view.fog_color");
}

}  // namespace

std::string in_capitals(std::string_view name) {
  std::string capitals(name);
  for (char& letter : capitals) {
    if (letter != '_') letter = static_cast<char>(letter - 'a' + 'A');
  }
  return capitals;
}

Definitions definitions_for(const Variant& variant) {
  Definitions out;
  define_constants(out);
  define_lighting(out, variant.lighting);
  define_fog(out, variant.fog, variant.state.blend);
  define_textures(out, variant.textures, variant.anisotropy);
  out.integer("TEXTURE_COUNT", variant.textures.sampler_count + variant.effect.sampler_count());
  out.flag("LIT", variant.has(feature::lit));
  out.flag("VERTEX_COLORS", variant.has(feature::vertex_colors));
  out.flag("DOUBLE_SIDED", variant.has(feature::double_sided));
  out.flag("BACKS_ONLY", variant.has(feature::backs_only));
  out.flag("CUTOUT", variant.has(feature::cutout));
  out.flag("BLEND", variant.state.blend != Blend::none);
  out.flag("GLOSSY", variant.has(feature::glossy));
  out.flag("CLEARCOAT", variant.has(feature::clearcoat));
  out.flag("SHEEN", variant.has(feature::sheen));
  out.flag("TRANSMISSION", variant.has(feature::transmission));
  out.flag("MIRROR", variant.has(feature::mirror));
  out.flag("BENT_MIRROR", variant.is_bent_mirror);
  out.flag("REFLECTED", variant.is_reflected);
  out.flag("WAVES", variant.has(feature::waves));
  out.flag("GROUND_TRUTH", variant.output == Output::ground_truth);
  out.flag("GUIDE", variant.output == Output::guide);
  out.flag("KEEPS_EXCESS", variant.keeps_excess);
  out.flag("MULTIPLIES", variant.state.blend == Blend::multiply);
  out.flag("RELAYS_UNIFORMS", variant.relays_uniforms);
  out.integer("INSTANCE_CAPACITY", variant.is_instanced ? max_instances : 1);
  out.integer("INFLUENCE_SETS", variant.influence_sets);
  out.integer("MORPH_LISTS", variant.morph_lists);
  return out;
}

void define_irradiance(Definitions& out, const Irradiance& irradiance) {
  std::string terms;
  for (const glm::vec3& term : irradiance) {
    if (!terms.empty()) terms += ", ";
    terms += fmt::format("vec4({:.8e}, {:.8e}, {:.8e}, 0.0)", term.r, term.g, term.b);
  }
  out.define("BAKED_IRRADIANCE", terms);
}

}  // namespace daedal::gpu
