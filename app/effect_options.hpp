// --effect, and the flag that sets its parameters.
#pragma once

#include <daedal/engine.hpp>
#include <filesystem>
#include <map>
#include <string>

#include "command.hpp"

namespace daedal::app {

// What the command line gives a parameter: a texture's file, or else a value.
struct EffectSetting {
  ParameterValue value{};
  std::filesystem::path file{};
  ColorSpace color_space = ColorSpace::srgb;
};

struct EffectOptions {
  std::filesystem::path file;
  std::map<std::string, EffectSetting> settings;
};

FlagGroup effect_flags(EffectOptions& options);
void check(const EffectOptions& options);

// The effect that the options name, if any, loaded and with its parameters set.
class ChosenEffect {
 public:
  ChosenEffect(Engine& engine, const EffectOptions& options);

  // The effect, or null, ready for a subject that is this many metres across.
  [[nodiscard]] Effect sized_for(float metres) const;

 private:
  Engine& engine_;
  Effect effect_;
  Parameter subject_size_;  // Null if the effect has none, or if the user has set it.
};

}  // namespace daedal::app
