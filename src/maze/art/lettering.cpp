// Capital letters of straight strokes, in the manner of an inscription.
#include "maze/art/lettering.hpp"

#include "maze/art/paint.hpp"

namespace daedal::maze {
namespace {

// Letters lie on a grid 4 wide and 6 high, and follow each other at this distance.
constexpr float letter_pitch = 6.0F;

// The points of a line as pairs of digits, x then y. Two spaces lift the pen.
std::string_view strokes_of(char letter) {
  switch (letter) {
    // clang-format off
    case 'A': return "00 26 40  12 32";
    case 'C': return "45 36 16 05 01 10 30 41";
    case 'D': return "00 06 26 44 42 20 00";
    case 'E': return "46 06 00 40  03 33";
    case 'G': return "45 36 16 05 01 10 30 41 43 23";
    case 'I': return "20 26  10 30  16 36";
    case 'L': return "06 00 40";
    case 'M': return "00 06 23 46 40";
    case 'N': return "00 06 40 46";
    case 'O': return "10 01 05 16 36 45 41 30 10";
    case 'P': return "00 06 36 45 44 33 03";
    case 'R': return "00 06 36 45 44 33 03  23 40";
    case 'S': return "45 36 16 05 04 13 33 42 41 30 10 01";
    case 'T': return "06 46  26 20";
    case 'U': return "06 01 10 30 41 46";
    case 'Y': return "06 23 46  23 20";
    default: return "";
      // clang-format on
  }
}

float distance_to_letter(glm::vec2 at, char letter) {
  const std::string_view strokes = strokes_of(letter);
  const auto point = [&](std::size_t i) {
    return glm::vec2(strokes[i] - '0', strokes[i + 1] - '0');
  };
  float distance = letter_pitch;
  for (std::size_t i = 0; i + 4 < strokes.size(); i += 3) {
    if (strokes[i + 3] == ' ') {
      ++i;
    } else {
      distance = std::min(distance, distance_to_segment(at, point(i), point(i + 3)));
    }
  }
  return distance;
}

}  // namespace

float lettering(glm::vec2 at, std::string_view text, glm::vec2 middle, float height) {
  const float unit = height / 6;
  const glm::vec2 place =
      (at - middle) / unit + glm::vec2(letter_pitch * float(text.size()) / 2, 3.0F);
  const int index = floor_of(place.x / letter_pitch);
  if (place.y < -1 || place.y > 7 || index < 0 || index >= int(text.size())) return 0.0F;
  const glm::vec2 in_letter(place.x - letter_pitch * float(index) - 1, place.y);
  return within(distance_to_letter(in_letter, text[index]) * unit, 0.48F * unit);
}

}  // namespace daedal::maze
