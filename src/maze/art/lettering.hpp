// Letters of straight strokes, in the manner of an inscription.
#pragma once

#include <daedal/math.hpp>
#include <string_view>

namespace daedal::maze {

// How much ink, from 0 to 1, lies at a point when `text` is centred on `middle` in letters
// `height` high. All but printable ASCII is a space.
float lettering(glm::vec2 at, std::string_view text, glm::vec2 middle, float height);

}  // namespace daedal::maze
