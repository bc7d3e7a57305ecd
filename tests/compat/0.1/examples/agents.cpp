// Steps 256 agents, each in its own maze, draws what all of them see with one call a step, and
// writes the last step as a contact sheet.
//
// Usage: example-agents [FILE.png [STEPS]]
#include <algorithm>
#include <chrono>
#include <cstdio>
#include <cstdlib>
#include <daedal/daedal.hpp>
#include <daedal/maze.hpp>
#include <daedal/maze_worlds.hpp>
#include <vector>

namespace {

namespace maze = daedal::maze;

constexpr int agents_across = 16;
constexpr std::size_t agent_count = agents_across * agents_across;
constexpr daedal::Size view_size{64, 64};
constexpr std::size_t view_pixels = view_size.width * view_size.height;

// It keeps its right hand on the wall. A policy that learns would read its pixels instead.
struct Agent {
  // A quarter turn and a move to the next cell each take a few steps.
  static constexpr int steps_a_move = 4;

  void step(const maze::Maze& walls) {
    if (steps_left == 0) choose_move(walls);
    --steps_left;
  }

  void choose_move(const maze::Maze& walls) {
    const auto side = [this](int turns) { return maze::Direction((facing + turns) & 3); };
    const bool has_turned = turn != 0;
    if (!has_turned && !walls.has_wall(cell, side(1))) {
      turn = 1;
    } else {
      turn = walls.has_wall(cell, side(0)) ? -1 : 0;
    }
    if (turn == 0) cell = maze::neighbor(cell, side(0));
    facing = (facing + turn) & 3;
    steps_left = steps_a_move;
  }

  [[nodiscard]] daedal::Camera eyes() const {
    const float left = static_cast<float>(steps_left) / steps_a_move;
    const float quarters = static_cast<float>(facing) - left * static_cast<float>(turn);
    const glm::quat rotation = daedal::heading_and_pitch(quarters * daedal::pi / 2, 0);
    const glm::vec3 middle = glm::vec3(cell.x, 0, -cell.y) + glm::vec3(0.5F, 0.5F, -0.5F);
    return {.position = middle + rotation * glm::vec3(0, 0, turn == 0 ? left : 0),
            .rotation = rotation,
            .view_angle = daedal::radians(90)};
  }

  maze::Cell cell;
  int facing = 0;  // Quarter turns from north, once the move is over.
  int turn = 0;
  int steps_left = 0;
};

daedal::Image contact_sheet(std::span<const daedal::Pixel> views) {
  constexpr int gap = 2;
  constexpr int pitch = view_size.width + gap;
  daedal::Image sheet({agents_across * pitch + gap, agents_across * pitch + gap}, {20, 20, 24});
  for (int agent = 0; agent < agents_across * agents_across; ++agent) {
    const glm::ivec2 corner =
        glm::ivec2(agent % agents_across, agent / agents_across) * pitch + gap;
    for (int row = 0; row < view_size.height; ++row) {
      std::copy_n(&views[agent * view_pixels + row * view_size.width], view_size.width,
                  &sheet.at(corner.x, corner.y + row));
    }
  }
  return sheet;
}

}  // namespace

int main(int argc, char** argv) try {
  const int steps = argc > 2 ? std::max(std::atoi(argv[2]), 1) : 400;
  daedal::Engine engine;
  maze::Worlds worlds(engine, agent_count);
  std::vector<Agent> agents(agent_count);
  const std::vector<std::string> themes = maze::theme_names();
  std::size_t mazes = 0;
  const auto begin_episode = [&](std::size_t agent) {
    worlds.set_maze(agent, maze::Maze::generate({8, 8}, mazes), themes[mazes % themes.size()]);
    agents[agent] = {.cell = worlds.maze(agent).start()};
    ++mazes;
  };
  for (std::size_t agent = 0; agent < agent_count; ++agent) begin_episode(agent);

  std::vector<daedal::BatchView> views(agent_count);
  std::vector<daedal::Pixel> pixels(agent_count * view_pixels);
  const auto start = std::chrono::steady_clock::now();
  for (int step = 0; step < steps; ++step) {
    for (std::size_t agent = 0; agent < agent_count; ++agent) {
      if (worlds.maze(agent).is_goal(agents[agent].cell)) begin_episode(agent);
      agents[agent].step(worlds.maze(agent));
      views[agent] = worlds.prepare_frame(agent, agents[agent].eyes(), view_size);
    }
    engine.render(views, {.size = view_size, .colors = pixels});
  }
  const std::chrono::duration<double> seconds = std::chrono::steady_clock::now() - start;

  const char* file = argc > 1 ? argv[1] : "daedal-agents.png";
  contact_sheet(pixels).save(file);
  std::printf("Solved %zu mazes at %.0f views a second, and wrote %s\n", mazes - agent_count,
              steps * agent_count / seconds.count(), file);
} catch (const daedal::Error& error) {
  std::fprintf(stderr, "%s\n", error.what());
  return 1;
}
