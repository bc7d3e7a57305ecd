// The back ends by their names on the command line.
#pragma once

#include <daedal/engine.hpp>

#include "values.hpp"

namespace daedal::app {

inline Choices<Backend> backends() {
  return {{"auto", Backend::automatic}, {"native", Backend::native}, {"trace", Backend::trace},
          {"opengl", Backend::opengl},  {"vulkan", Backend::vulkan}, {"hybrid", Backend::hybrid}};
}

}  // namespace daedal::app
