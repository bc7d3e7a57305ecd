// A plane whose surfaces show a reflection view. docs/mirrors.md has the formulas.
#pragma once

#include <daedal/image.hpp>
#include <daedal/math.hpp>

namespace daedal {

struct Mirror {
  // The most in a frame.
  static constexpr int max_count = 8;
  // Between these, a rough surface goes from showing the view to showing the environment.
  static constexpr float sharp_roughness = 0.1F;
  static constexpr float dull_roughness = 0.4F;

  int number = 0;  // Below `max_count`, and its own in the frame.
  // Those of its view.
  glm::mat4 view_projection{1.0F};
  Size size;
  // No view is larger in any frame of a target of this size.
  Size room;

  glm::vec3 normal{0.0F};  // On the side that shows.
  // Its surfaces have other normals than that one, and so need the view's depth too.
  bool is_bent = false;
  float farthest = 0;  // Metres; a bent ray that hits nothing is taken to end here.
};

}  // namespace daedal
