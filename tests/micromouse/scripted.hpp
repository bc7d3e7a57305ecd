// A mouse that follows a script, with no program behind it.
#pragma once

#include <sstream>
#include <string>

#include "micromouse/protocol.hpp"
#include "micromouse/replay.hpp"

namespace daedal::micromouse {

// The goal is the middle cell. The shortest way there is two cells north, two east and back in.
inline Maze spiral() {
  return Maze::decode(
      "o---o---o---o\n"
      "|           |\n"
      "o   o---o   o\n"
      "|   |       |\n"
      "o   o   o---o\n"
      "|   |       |\n"
      "o---o---o---o\n");
}

inline constexpr const char* spiral_route =
    "moveForward 2;turnRight;moveForward 2;turnRight;moveForward;turnRight;moveForward";

struct ScriptedMouse {
  Maze maze = spiral();
  MouseState state{};
  Recording recording{maze.size(), 1000};

  // Semicolons part the commands, and spaces the replies. "?" is a line that is not understood.
  std::string run(const std::string& script) {
    std::string replies;
    std::istringstream lines(script);
    for (std::string line; std::getline(lines, line, ';');) {
      const Response response = interpret(line, maze, state);
      const std::string reply = response.understood ? response.reply : "?";
      if (!reply.empty()) replies += (replies.empty() ? "" : " ") + reply;
      if (response.motion) recording.add(*response.motion, state.scorecard.score());
      if (response.mark) recording.add(*response.mark);
    }
    return replies;
  }
};

}  // namespace daedal::micromouse
