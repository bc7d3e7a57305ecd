// The back ends by their names on the command line.
#pragma once

#include <daedal/engine.hpp>
#include <optional>

#include "values.hpp"

namespace daedal::app {

// Names that are reserved for back ends which this build lacks have no value.
inline Choices<std::optional<Backend>> backends() {
  return {{"auto", Backend::automatic}, {"native", Backend::native}, {"trace", std::nullopt},
          {"opengl", Backend::opengl},  {"vulkan", Backend::vulkan}, {"hybrid", Backend::hybrid}};
}

}  // namespace daedal::app
