// A material as frames see it.
#pragma once

#include <array>
#include <daedal/material.hpp>
#include <span>

#include "resources/parameter_values.hpp"

namespace daedal {

inline constexpr std::size_t max_passes = 8;

struct MaterialResource {
  [[nodiscard]] std::span<const MaterialPass> passes() const {
    return {pass_room.data(), pass_count};
  }

  // Checked, and without its name and its passes. If there are passes, it has no effect.
  MaterialDesc desc;
  std::array<MaterialPass, max_passes> pass_room{};
  std::size_t pass_count = 0;
  ParameterValues values{};
};

}  // namespace daedal
