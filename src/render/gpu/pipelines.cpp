// Turning a variant into shader source and fixed state.
#include "render/gpu/pipelines.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <string>

#include "embedded/shaders.hpp"
#include "render/gpu/uniforms.hpp"

namespace daedal::gpu {
namespace {

// A GLSL expression: a constant lets the compiler unroll the loop over the lights.
std::string light_count(std::size_t count, std::string_view uniform) {
  return count > max_unrolled_lights ? std::string(uniform) : std::to_string(count);
}

std::string definitions(const Variant& variant) {
  std::string text;
  const auto define = [&](std::string_view name, const auto& value) {
    text += fmt::format("#define {} {}\n", name, value);
  };
  const auto flag = [&](std::string_view name, bool value) { define(name, value ? 1 : 0); };
  const auto has = [&](std::uint32_t bit) { return (variant.features & bit) != 0; };

  flag("LIT", has(feature::lit));
  flag("COLOR_TEXTURE", (variant.slots & bit_of(MaterialSlot::base_color)) != 0);
  flag("NORMAL_TEXTURE", (variant.slots & bit_of(MaterialSlot::normal)) != 0);
  flag("VERTEX_COLORS", has(feature::vertex_colors));
  flag("DOUBLE_SIDED", has(feature::double_sided) && variant.primitive == Primitive::triangle);
  flag("CUTOUT", has(feature::cutout));
  flag("BLEND", has(feature::blend));
  flag("TONE_MAPPING_NEUTRAL", variant.tone_mapping == ToneMapping::neutral);
  flag("TONE_MAPPING_ACES", variant.tone_mapping == ToneMapping::aces);
  flag("RELAYS_UNIFORMS", variant.relays_uniforms);
  flag("POINT_LIGHTS", variant.point_lights > 0);
  define("DIRECTIONAL_LIGHT_COUNT", light_count(variant.directional_lights, "view.light_counts.x"));
  define("POINT_LIGHT_COUNT", light_count(variant.point_lights, "view.light_counts.y"));
  define("LIGHT_CAPACITY", variant.light_capacity);
  define("MIN_LIGHT_DISTANCE_SQUARED", min_light_distance_squared);
  return text;
}

PipelineDesc surface_pipeline(const Variant& variant) {
  const std::string common = definitions(variant) + shaders::blocks + shaders::relay;
  return {
      .vertex_source = "#define VERTEX_SHADER\n" + common + shaders::surface_vertex,
      .fragment_source =
          common + shaders::lighting + shaders::tone_mapping + shaders::surface_fragment,
      .primitive = variant.primitive,
      .layer = (variant.features & feature::blend) != 0 ? Layer::blended : Layer::opaque,
      .culls_back_faces = (variant.features & feature::double_sided) == 0,
  };
}

std::string without_lights(const char* source) {
  return std::string("#define LIGHT_CAPACITY 1\n") + shaders::blocks + source;
}

PipelineDesc occluder_pipeline(bool double_sided) {
  return {
      .vertex_source = without_lights(shaders::occluder_vertex),
      .fragment_source = "void main() {}",
      .layer = Layer::occluders,
      .culls_back_faces = !double_sided,
  };
}

PipelineDesc sky_pipeline() {
  return {
      .vertex_source = without_lights(shaders::sky_vertex),
      .fragment_source = shaders::sky_fragment,
      .layer = Layer::backdrop,
  };
}

}  // namespace

Variant::Variant(const Draw& draw, const ViewSnapshot& view, bool relay_uniforms)
    : features(draw.surface->features),
      slots(draw.surface->slots),
      primitive(draw.mesh->primitive),
      relays_uniforms(relay_uniforms) {
  if (!draw.surface->has(feature::lit)) return;
  tone_mapping = view.tone_mapping;
  directional_lights = std::min(view.lighting.directional_lights.size(), max_unrolled_lights + 1);
  point_lights = std::min(view.lighting.point_lights.size(), max_unrolled_lights + 1);
  light_capacity = gpu::light_capacity(view);
}

const Pipeline& Pipelines::surface(const Variant& variant) {
  std::unique_ptr<Pipeline>& pipeline = surfaces_[variant];
  if (!pipeline) pipeline = device_.create_pipeline(surface_pipeline(variant));
  return *pipeline;
}

const Pipeline& Pipelines::occluder(bool double_sided) {
  std::unique_ptr<Pipeline>& pipeline = occluders_[double_sided];
  if (!pipeline) pipeline = device_.create_pipeline(occluder_pipeline(double_sided));
  return *pipeline;
}

const Pipeline& Pipelines::sky() {
  if (!sky_) sky_ = device_.create_pipeline(sky_pipeline());
  return *sky_;
}

}  // namespace daedal::gpu
