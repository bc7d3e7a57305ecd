// The scene that shows a replay: a contest maze, the program's markings, the trail and the robot.
#pragma once

#include <daedal/scene.hpp>

#include "micromouse/blocks.hpp"
#include "micromouse/cell_text.hpp"
#include "micromouse/replay.hpp"
#include "toolkit/owned_resources.hpp"

namespace daedal::micromouse {

// The most cells along a side. The largest contests have 32.
inline constexpr int max_arena_side = 128;

// Cells lie where the maze game has them. The maze and the recording must outlive it.
class Arena {
 public:
  Arena(Engine& engine, const Maze& maze, const Recording& recording, bool shadows);

  // Brings the scene to this moment of the replay.
  void show(double seconds);

  Scene& scene() { return scene_; }
  [[nodiscard]] const Replay& replay() const { return replay_; }
  [[nodiscard]] Bounds bounds() const;

 private:
  struct Part {
    Mesh mesh;
    Node node;
  };

  Part add_part(const MaterialDesc& material, bool casts_shadows);
  void fill(const Part& part, const MeshDesc& desc);
  void build_board();
  void build_walls();
  void build_phantom_walls();
  void build_floor();
  void follow_trail();
  void stretch_fresh_trail(const MousePose& pose);
  void build_text();

  Engine* engine_;
  const Maze* maze_;
  Replay replay_;
  toolkit::OwnedResources owned_;
  Scene scene_;
  Part board_;
  Part walls_;
  Part phantom_walls_;
  Part floor_;
  Part fresh_trail_;  // Of the drive under way: a metre of line, stretched to fit.
  Part text_;
  Part robot_;

  Blocks blocks_;
  CellText letters_;
  // For each half-cell place, a bit for each heading that the mouse has left it by, and then one
  // for each that it has crashed in there.
  std::vector<std::uint16_t> trail_;
  std::size_t steps_in_trail_ = 0;
  std::optional<std::size_t> steps_shown_;
};

}  // namespace daedal::micromouse
