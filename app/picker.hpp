// Clicking on a model: it lights up the node, and tells what was hit.
#pragma once

#include <daedal/input.hpp>
#include <optional>
#include <string>

#include "exhibit.hpp"

namespace daedal::app {

class Picker {
 public:
  // A click is a press and a release of the left button, with no drag between them.
  void handle(const Input& input, Exhibit& exhibit, const Camera& camera, Size size);

  // The node's id and name; empty if nothing is picked.
  [[nodiscard]] const std::string& description() const { return description_; }

 private:
  void pick(Exhibit& exhibit, const Camera& camera, Size size);

  std::optional<glm::vec2> pressed_at_;
  Node picked_;
  std::string description_;
};

}  // namespace daedal::app
