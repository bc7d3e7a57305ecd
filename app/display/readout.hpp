// What a subject tells the display about itself.
#pragma once

#include <cstddef>
#include <daedal/math.hpp>
#include <daedal/maze_layout.hpp>
#include <optional>
#include <string>
#include <vector>

namespace daedal::app {

struct Progress {
  double share = 0.0;  // From 0 to 1.
  std::string caption{};

  static Progress of(std::size_t done, std::size_t all) {
    return {all == 0 ? 1 : static_cast<double>(done) / static_cast<double>(all)};
  }
};

struct MazeMap {
  const maze::Maze* maze = nullptr;
  // As in `maze::GameStatus`.
  glm::dvec2 walker{0.0};
  float heading = 0.0F;
};

// Its words are translated.
struct Readout {
  // Short phrases, which are also in the window's title.
  std::vector<std::string> status{};
  std::optional<Progress> progress{};
  std::optional<MazeMap> map{};
};

}  // namespace daedal::app
