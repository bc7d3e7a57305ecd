// The back ends by their names on the command line.
#pragma once

#include <daedal/engine.hpp>

#include "values.hpp"

namespace daedal::app {

inline Choices<Backend> backends() {
  const auto named = [](Backend backend) { return std::pair(to_string(backend), backend); };
  return {named(Backend::automatic), named(Backend::native), named(Backend::trace),
          named(Backend::opengl),    named(Backend::vulkan), named(Backend::hybrid)};
}

}  // namespace daedal::app
