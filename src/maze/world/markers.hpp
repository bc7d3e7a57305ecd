// The things that float in the maze: gems over the start and the goals, and the walker's arrow.
#pragma once

#include <array>
#include <daedal/scene.hpp>

#include "maze/art/paint.hpp"
#include "maze/play/pose.hpp"
#include "toolkit/owned_resources.hpp"

namespace daedal::maze {

class Markers {
 public:
  Markers(Engine& engine, Scene& scene);

  void set_walker_color(const Color& color);
  // `seconds` turns the gems. Markers grow with the distance from `eye`, so that they stay in
  // sight.
  void place(const Maze& maze, const Pose& walker, double seconds, const glm::vec3& eye);

 private:
  Engine* engine_;
  Scene* scene_;
  toolkit::OwnedResources owned_;
  Material walker_material_;
  Node start_;
  std::array<Node, 16> goals_{};  // Further goals have only their marks on the floor.
  Node arrow_;
};

}  // namespace daedal::maze
