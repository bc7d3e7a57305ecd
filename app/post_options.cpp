// Reading the post effects' flags into a view.
#include "post_options.hpp"

#include <fmt/core.h>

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
    return static_cast<float>(parse_number(text, part.low, part.high));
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

void PostOptions::apply_to(View& view) const {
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
          {"--fog", "DENSITY", "For each metre: 37% of a thing shows at 1/DENSITY metres",
           [&](std::string_view text) {
             options.fog_density = static_cast<float>(parse_number(text, 0, 1e6));
           }},
          {"--fog-color", "R,G,B", "sRGB from 0 to 1",
           [&](std::string_view text) { options.fog_color = parse_triple(text, 0, 1); }},
          {"--fog-height", "METRES[,BASE]", "Fog thins to 37% every METRES above y = BASE (0)",
           [&](std::string_view text) {
             options.fog_height = parse_pair(text, {"METRES", 1e-5, 1e9}, {"BASE", -1e9, 1e9, 0});
           }},
      }};
}

}  // namespace daedal::app
