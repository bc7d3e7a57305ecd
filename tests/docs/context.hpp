// What the manual's pieces of C++ use without declaring it. They are compiled, and never linked.
#pragma once

#include <array>
#include <daedal/daedal.hpp>
#include <daedal/maze.hpp>
#include <daedal/maze_worlds.hpp>
#include <daedal/path.hpp>
#include <daedal/terrain.hpp>
#include <daedal/window.hpp>
#include <vector>

namespace terrain = daedal::terrain;

extern daedal::Engine engine;
extern daedal::Scene scene, other_scene;
extern daedal::Window window;
extern daedal::Input input;
extern daedal::Camera camera;
extern daedal::View view, other_view, from_above;
extern daedal::Target target;
extern daedal::Size size;
extern daedal::Mesh mesh, quad;
extern daedal::Node node, guard, player;
extern daedal::Capsule body;
extern glm::vec3 low, high, centre, eye, goal, velocity;
extern std::vector<glm::vec3> positions;
extern std::vector<std::uint32_t> indices;
extern std::vector<daedal::BatchView> views;
extern std::string name;
extern std::size_t agent, seed;
extern int coins;
extern float radius;
extern double seconds;
extern bool is_selected;

daedal::Version game_version();

struct MySolver : daedal::maze::Solver {
  explicit MySolver(const daedal::maze::Maze& maze);
  std::optional<daedal::maze::Direction> next_move(daedal::maze::Cell cell,
                                                   daedal::maze::Direction facing) override;
};
