// Which of a model's clips plays which part, and how the model is fitted into a corridor.
#pragma once

#include <daedal/engine.hpp>
#include <optional>

namespace daedal::maze {

struct Role {
  int clip = 0;
  double duration = 0.0;
};

struct Casting {
  std::optional<Role> stride;
  std::optional<Role> idle;
  std::optional<Role> turn;
  std::optional<Role> cheer;
  // It stands the model on the origin.
  Transform fit;
  // How far the walker goes in one play of the stride.
  double stride_metres = 1.0;
  // How far the stride itself carries the fitted model, which has to be taken back.
  glm::vec3 stride_drift{0.0F};
};

Casting cast_mouse(const ModelDesc& model);

// Chooses by the clips' names, and measures the model as it moves. Errors call it `name`.
Casting cast_stranger(Engine& engine, Model model, std::string_view name);

}  // namespace daedal::maze
