// Reading the post effects' flags into a view.
#include "post_options.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "values.hpp"

namespace daedal::app {
namespace {

// One of the two numbers in a flag's value.
struct NumberPart {
  const char* name;
  double low;
  double high;
  std::optional<float> if_left_out{};
};

float parse_part(std::string_view text, const NumberPart& part) {
  try {
    return parse_float(text, part.low, part.high);
  } catch (const UsageError& error) {
    throw UsageError(fmt::format("{} as {}", error.what(), part.name));
  }
}

// "A,B", or just "A" if the second can be left out.
glm::vec2 parse_pair(std::string_view text, const NumberPart& first, const NumberPart& second) {
  const std::size_t comma = text.find(',');
  if (comma != std::string_view::npos) {
    return {parse_part(text.substr(0, comma), first), parse_part(text.substr(comma + 1), second)};
  }
  if (!second.if_left_out) throw UsageError(fmt::format("expected {},{}", first.name, second.name));
  return {parse_part(text, first), *second.if_left_out};
}

}  // namespace

void PostOptions::apply_to(View& view, float size_in_metres) const {
  constexpr float usual_occlusion_share = 1.0F / 12;
  view.depth_of_field = depth_of_field.value_or(view.depth_of_field);
  view.bloom = bloom.value_or(view.bloom);
  if (occlusion_strength) {
    const float usual = std::clamp(size_in_metres * usual_occlusion_share, 1e-6F, 1e9F);
    view.ambient_occlusion = {*occlusion_strength, occlusion_radius.value_or(usual)};
  }
  view.fog.density = fog_density.value_or(view.fog.density);
  if (fog_color) view.fog.color = from_srgb(*fog_color);
  if (fog_height) {
    view.fog.height = fog_height->x;
    view.fog.base = fog_height->y;
  }
}

FlagGroup post_flags(PostOptions& options) {
  return {
      "Post effects",
      {
          {"--depth-of-field", "FOCUS,APERTURE",
           "The focus distance and the lens's diameter, in metres",
           [&](std::string_view text) {
             const glm::vec2 lens = parse_pair(text, {"FOCUS", 1e-6, 1e9}, {"APERTURE", 0, 1e9});
             options.depth_of_field = {lens.x, lens.y};
           }},
          {"--motion-blur", "SHUTTER", "The share of a frame's time that it is open; films use 0.5",
           [&](std::string_view text) { options.shutter = parse_float(text, 0, 100); }},
          {"--bloom", "STRENGTH[,THRESHOLD]",
           "A glow, soft at 0.3, of the light above THRESHOLD (0.8)",
           [&](std::string_view text) {
             const glm::vec2 glow =
                 parse_pair(text, {"STRENGTH", 0, 100}, {"THRESHOLD", 0, 1000, Bloom{}.threshold});
             options.bloom = {glow.x, glow.y};
           }},
          {"--ambient-occlusion", "STRENGTH[,RADIUS]",
           "Darken creases, by half at 1, within RADIUS metres",
           [&](std::string_view text) {
             const glm::vec2 shade =
                 parse_pair(text, {"STRENGTH", 0, 100}, {"RADIUS", 1e-6, 1e9, 0});
             options.occlusion_strength = shade.x;
             options.occlusion_radius = shade.y > 0 ? std::optional(shade.y) : std::nullopt;
           }},
          {"--fog", "DENSITY", "For each metre: 37% of a thing shows at 1/DENSITY metres",
           [&](std::string_view text) { options.fog_density = parse_float(text, 0, 1e6); }},
          {"--fog-color", "R,G,B", "sRGB from 0 to 1",
           [&](std::string_view text) { options.fog_color = parse_triple(text, 0, 1); }},
          {"--fog-height", "METRES[,BASE]", "Fog thins to 37% every METRES above y = BASE (0)",
           [&](std::string_view text) {
             options.fog_height = parse_pair(text, {"METRES", 1e-5, 1e9}, {"BASE", -1e9, 1e9, 0});
           }},
      }};
}

}  // namespace daedal::app
