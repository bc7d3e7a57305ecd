// Telling a value's type from how it is written, and handing it to the effect.
#include "effect_options.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>
#include <glm/gtc/type_ptr.hpp>

#include "values.hpp"

namespace daedal::app {
namespace {

// By this one, an effect can fit its pattern to models of any size.
constexpr const char* subject_size_name = "subject_size";

ParameterValue parse_numbers(std::string_view text) {
  constexpr double largest = 1e30;
  constexpr std::size_t max_integer_length = 7;  // Any such fits an effect's `int`.
  const auto count = static_cast<std::size_t>(std::ranges::count(text, ',')) + 1;
  const std::vector<double> parsed = parse_list(text, count, -largest, largest);
  const std::vector<float> numbers(parsed.begin(), parsed.end());
  if (count == 1) {
    const bool is_whole = text.find_first_of(".eE") == std::string_view::npos;
    if (is_whole && text.size() <= max_integer_length) return static_cast<int>(numbers[0]);
    return numbers[0];
  }
  if (count == 2) return glm::make_vec2(numbers.data());
  if (count == 3) return glm::make_vec3(numbers.data());
  if (count == 4) return glm::make_vec4(numbers.data());
  if (count == 9) return glm::make_mat3(numbers.data());
  if (count == 16) return glm::make_mat4(numbers.data());
  throw UsageError(fmt::format("expected 1, 2, 3, 4, 9 or 16 numbers, not {}", count));
}

EffectSetting parse_setting(std::string_view text) {
  constexpr std::string_view linear = "linear:";
  if (text == "true" || text == "false") return {.value = text == "true"};
  if (text.find_first_not_of("0123456789+-.,eE ") == std::string_view::npos) {
    return {.value = parse_numbers(text)};
  }
  if (!text.starts_with(linear)) return {.file = text};
  return {.file = parse_path(text.substr(linear.size())), .color_space = ColorSpace::linear};
}

void take_setting(std::string_view text, EffectOptions& options) {
  const std::size_t equals = text.find('=');
  if (equals == std::string_view::npos || equals == 0 || equals + 1 == text.size()) {
    throw UsageError("expected NAME=VALUE, as in speed=0.5, tint=1,0,0 or pattern=rock.png");
  }
  options.settings[std::string(text.substr(0, equals))] = parse_setting(text.substr(equals + 1));
}

void apply_setting(Engine& engine, Effect effect, const std::string& name,
                   const EffectSetting& setting) {
  if (setting.file.empty()) return engine.set_parameter(effect, name, setting.value);
  // A mistyped number is told of as such, and not as a missing file.
  engine.parameter(effect, name);
  try {
    engine.set_parameter(effect, name, Texture{});
  } catch (const Error& error) {
    throw Error(error.kind(), fmt::format("{}: \"{}\" is not true, false or numbers between commas",
                                          error.what(), setting.file.string()));
  }
  engine.set_parameter(effect, name,
                       engine.load_texture(setting.file, {.color_space = setting.color_space}));
}

Parameter find_subject_size(Engine& engine, Effect effect) {
  try {
    engine.set_parameter(effect, subject_size_name, 1.0F);
    return engine.parameter(effect, subject_size_name);
  } catch (const Error&) {
    return {};
  }
}

}  // namespace

FlagGroup effect_flags(EffectOptions& options) {
  return {"Effect",
          {
              {"--effect", "FILE", "A surface effect for every material",
               [&](std::string_view text) { options.file = parse_path(text); }},
              {"--effect-parameter", "NAME=VALUE",
               "Numbers between commas, true, false or an image; may be repeated",
               [&](std::string_view text) { take_setting(text, options); }},
          }};
}

void check(const EffectOptions& options) {
  if (options.file.empty() && !options.settings.empty()) {
    throw UsageError("--effect-parameter needs --effect");
  }
}

ChosenEffect::ChosenEffect(Engine& engine, const EffectOptions& options) : engine_(engine) {
  if (options.file.empty()) return;
  effect_ = engine.load_effect(options.file);
  for (const auto& [name, setting] : options.settings)
    apply_setting(engine, effect_, name, setting);
  if (!options.settings.contains(subject_size_name)) {
    subject_size_ = find_subject_size(engine, effect_);
  }
}

Effect ChosenEffect::sized_for(float metres) const {
  if (subject_size_ && std::isnormal(metres)) engine_.set_parameter(effect_, subject_size_, metres);
  return effect_;
}

}  // namespace daedal::app
