// The mouse protocol: any lines are carried out, recorded and played back.
#include <algorithm>

#include "micromouse/protocol.hpp"
#include "micromouse/replay.hpp"
#include "reader.hpp"

namespace daedal::fuzz {
namespace {

void run_mouse(std::string_view lines, const maze::Maze& maze) {
  using namespace micromouse;
  constexpr std::size_t most_marks = 16;
  MouseState state{.reset_is_pressed = true};
  Recording recording(maze.size(), most_marks);
  while (!lines.empty()) {
    const std::string_view line = lines.substr(0, lines.find('\n'));
    lines.remove_prefix(std::min(line.size() + 1, lines.size()));
    const Response response = interpret(line, maze, state);
    require(maze.contains(state.stance.cell()) && !is_blocked(maze, state.stance),
            "the mouse stays in the maze and out of its walls");
    require(response.reply.find('\n') == std::string::npos, "a reply is one line");
    if (response.motion) recording.add(*response.motion, state.scorecard.score());
    if (response.mark) recording.add(*response.mark);
  }
  Replay replay(maze.size(), recording);
  for (const double share : {0.7, 0.2, 1.5}) {
    replay.seek(share * recording.seconds());
    const MousePose pose = replay.pose_at(share * recording.seconds());
    require(pose.position.x >= 0 && pose.position.x <= maze.size().width, "the replay stays in it");
  }
}

}  // namespace

Reader mouse_reader() {
  return {.seeds = {"mazeWidth\nmazeHeight\nwallFront\nmoveForward 2\nturnRight\nmoveForward\n"
                    "getStat score\nwasReset\nackReset\ngetStat best-run-distance\n",
                    "moveForwardHalf\r\nturnRight45\r\nwallFrontLeft 3\r\nmoveForwardHalf 2\r\n",
                    "setWall 0 0 n\nclearWall 1 2 e\nsetColor 2 2 G\nclearColor 2 2\n"
                    "setText 1 1 a b\nclearText 1 1\nclearAllColor\nclearAllText\n"},
          .words = {"wallBack", "wallLeft", "wallRight", "wallBackRight", "turnLeft\n",
                    "turnLeft45\n", "turnRight90\n", "current-run-", "total-", "turns",
                    "effective-distance", "+", "\t", "\xC3\xA9"},
          .read = [maze = maze::Maze::decode("o---o---o---o\n"
                                             "|     G     |\n"
                                             "o   o   o---o\n"
                                             "|           |\n"
                                             "o   o   o   o\n"
                                             "|   |       |\n"
                                             "o---o---o---o\n")](std::string_view bytes) {
            run_mouse(bytes, maze);
          }};
}

}  // namespace daedal::fuzz
