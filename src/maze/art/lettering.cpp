// Letters of straight strokes, in the manner of an inscription.
#include "maze/art/lettering.hpp"

#include <array>

#include "maze/art/paint.hpp"

namespace daedal::maze {
namespace {

// Letters lie on a grid 4 wide and 6 high, and follow each other at this distance.
constexpr float letter_pitch = 6.0F;

// From '!' to '~': the points of a line as pairs of digits, x then y, where '/' is -1 and '.' is
// -2. Two spaces lift the pen.
constexpr std::array<std::string_view, 94> letter_strokes{
    "26 23  21 20",                                     // !
    "16 14  36 34",                                     // "
    "10 16  30 36  02 42  04 44",                       // #
    "45 15 04 13 33 42 31 01  26 20",                   // $
    "00 46  05 06 16 15 05  30 31 41 40 30",            // %
    "40 14 15 26 35 34 02 01 10 20 42",                 // &
    "26 24",                                            // '
    "36 14 12 30",                                      // (
    "16 34 32 10",                                      // )
    "25 21  04 42  02 44",                              // *
    "25 21  03 43",                                     // +
    "21 20 1/",                                         // ,
    "03 43",                                            // -
    "21 20",                                            // .
    "00 46",                                            // /
    "10 01 05 16 36 45 41 30 10",                       // 0
    "15 26 20  10 30",                                  // 1
    "05 16 36 45 44 00 40",                             // 2
    "05 16 36 45 44 33 23  33 42 41 30 10 01",          // 3
    "30 36 02 42",                                      // 4
    "46 06 04 34 43 41 30 10 01",                       // 5
    "36 26 04 01 10 30 41 43 34 04",                    // 6
    "06 46 10",                                         // 7
    "13 04 05 16 36 45 44 33 13 02 01 10 30 41 42 33",  // 8
    "10 20 42 45 36 16 05 03 12 42",                    // 9
    "24 23  21 20",                                     // :
    "24 23  21 20 1/",                                  // ;
    "45 03 41",                                         // <
    "02 42  04 44",                                     // =
    "05 43 01",                                         // >
    "05 16 36 45 44 23 22  21 20",                      // ?
    "42 22 24 44  41 45 36 16 05 01 10 30",             // @
    "00 26 40  12 32",                                  // A
    "00 06 36 45 44 33 03  33 42 41 30 00",             // B
    "45 36 16 05 01 10 30 41",                          // C
    "00 06 26 44 42 20 00",                             // D
    "46 06 00 40  03 33",                               // E
    "46 06 00  03 33",                                  // F
    "45 36 16 05 01 10 30 41 43 23",                    // G
    "00 06  40 46  03 43",                              // H
    "20 26  10 30  16 36",                              // I
    "46 41 30 10 01",                                   // J
    "00 06  46 13 40  03 13",                           // K
    "06 00 40",                                         // L
    "00 06 23 46 40",                                   // M
    "00 06 40 46",                                      // N
    "10 01 05 16 36 45 41 30 10",                       // O
    "00 06 36 45 44 33 03",                             // P
    "10 01 05 16 36 45 41 30 10  22 4/",                // Q
    "00 06 36 45 44 33 03  23 40",                      // R
    "45 36 16 05 04 13 33 42 41 30 10 01",              // S
    "06 46  26 20",                                     // T
    "06 01 10 30 41 46",                                // U
    "06 20 46",                                         // V
    "06 10 23 30 46",                                   // W
    "00 46  06 40",                                     // X
    "06 23 46  23 20",                                  // Y
    "06 46 00 40",                                      // Z
    "36 16 10 30",                                      // [
    "06 40",                                            // Backslash
    "16 36 30 10",                                      // ]
    "04 26 44",                                         // ^
    "0/ 4/",                                            // _
    "16 25",                                            // `
    "14 34 43 40  42 12 01 10 40",                      // a
    "06 00 30 41 43 34 04",                             // b
    "44 14 03 01 10 40",                                // c
    "46 40 10 01 03 14 44",                             // d
    "02 42 43 34 14 03 01 10 30",                       // e
    "46 26 15 10  04 34",                               // f
    "44 14 03 01 10 40  44 4/ 3. 1.",                   // g
    "06 00  04 34 43 40",                               // h
    "14 24 20  10 30  26 27",                           // i
    "24 34 3/ 2. 1.  36 37",                            // j
    "06 00  44 02  13 40",                              // k
    "16 26 20  10 30",                                  // l
    "00 04 34 43 40  24 20",                            // m
    "00 04 34 43 40",                                   // n
    "10 01 03 14 34 43 41 30 10",                       // o
    "0. 04 34 43 41 30 00",                             // p
    "4. 44 14 03 01 10 40",                             // q
    "00 04  02 24 44",                                  // r
    "44 14 03 12 32 41 30 00",                          // s
    "16 11 20 40  04 34",                               // t
    "04 01 10 40 44",                                   // u
    "04 20 44",                                         // v
    "04 10 22 30 44",                                   // w
    "00 44  04 40",                                     // x
    "04 20  44 1. 0.",                                  // y
    "04 44 00 40",                                      // z
    "36 25 24 13 22 21 30",                             // {
    "27 2/",                                            // |
    "16 25 24 33 22 21 10",                             // }
    "03 14 32 43",                                      // ~
};

std::string_view strokes_of(char letter) {
  return letter >= '!' && letter <= '~' ? letter_strokes[letter - '!'] : "";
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
  if (place.y < -3 || place.y > 8 || index < 0 || index >= int(text.size())) return 0.0F;
  const glm::vec2 in_letter(place.x - letter_pitch * float(index) - 1, place.y);
  return within(distance_to_letter(in_letter, text[index]) * unit, 0.48F * unit);
}

}  // namespace daedal::maze
