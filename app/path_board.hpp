// A map as a board in 3D: a floor that shows a picture, walls that stand on it, and three pins.
#pragma once

#include <daedal/engine.hpp>
#include <daedal/path.hpp>
#include <daedal/scene.hpp>
#include <optional>

namespace daedal::app {

// A cell is a metre square. The picture's top left corner is at the origin; its rows go along +Z.
class PathBoard {
 public:
  PathBoard(Engine& engine, const path::Map& map);

  void show_picture(const Image& picture);
  // `current` is the cell that was expanded last, if the search is under way.
  void place_pins(path::Point start, path::Point goal, std::optional<path::Point> current);
  void set_shadows(bool shadows);

  // False where there are too many to build. The picture must then show them.
  [[nodiscard]] bool has_walls() const { return has_walls_; }
  [[nodiscard]] const Bounds& bounds() const { return bounds_; }
  Scene& scene() { return scene_; }

 private:
  void add_floor();
  void add_walls();
  Node add_pin(Mesh mesh, Pixel color);

  Engine& engine_;
  path::Map map_;
  Scene scene_;
  // Walls and pins grow with the map, so that they show when all of it does.
  float wall_height_;
  float pin_height_;
  Bounds bounds_;
  bool has_walls_ = false;
  bool shadows_ = true;
  Texture picture_;
  Node sun_;
  Node start_pin_;
  Node goal_pin_;
  Node current_pin_;
};

}  // namespace daedal::app
