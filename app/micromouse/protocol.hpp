// The commands of the mms simulator: a plain function of a line of text and the mouse's state.
#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "micromouse/markings.hpp"
#include "micromouse/scorecard.hpp"

namespace daedal::micromouse {

struct MouseState {
  Stance stance{};
  Scorecard scorecard{};
  bool reset_is_pressed = false;
};

struct Response {
  // False for a line that is no command. It changes nothing, and gets no reply.
  bool understood = true;
  std::string reply{};  // Without its line end; empty for none.
  std::optional<Motion> motion{};
  std::optional<Mark> mark{};
};

// Carries out one line, which may hold any bytes and has lost its line end. Runs finish in the
// maze's goals; its start is ignored.
Response interpret(std::string_view line, const Maze& maze, MouseState& state);

}  // namespace daedal::micromouse
