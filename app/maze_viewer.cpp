#include "maze_viewer.hpp"

#include <algorithm>
#include <nlohmann/json.hpp>

namespace daedal::app {
namespace {

using maze::CameraMode;

std::string camera_name(CameraMode camera, const Translator& words) {
  if (camera == CameraMode::sky) return words.translate("sky camera");
  if (camera == CameraMode::chase) return words.translate("chase camera");
  return camera == CameraMode::free ? words.translate("free camera") : words.translate("own view");
}

}  // namespace

View MazeViewer::prepare_frame(const DrawOptions& options, Size size, float blend) {
  const CameraOptions& wanted = options.camera;
  maze::FrameDesc frame{
      .size = size, .blend = blend, .view_angle = wanted.view_angle.value_or(0.0F)};
  frame.shadows = options.shadows;
  frame.solver_notes = solver_notes_;
  frame.portal_culling = options.effect.file.empty();  // An effect may cut holes in walls.
  if (options.background) frame.background = from_srgb(*options.background);
  if (wanted.replaces_camera()) {
    const Camera own = wanted.position ? Camera{} : game_.prepare_frame(frame).camera;
    frame.camera = place_camera(wanted, own, bounds());
  }
  return game_.prepare_frame(frame);
}

bool MazeViewer::uses_mouse_look() const {
  const maze::GameStatus status = game_.status();
  return status.camera == CameraMode::free ||
         (status.camera != CameraMode::sky && !status.autopilot);
}

Readout MazeViewer::readout(const Translator& words) {
  const maze::GameStatus status = game_.status();
  std::vector<std::string> phrases{camera_name(status.camera, words)};
  if (!status.autopilot) phrases.push_back(words.translate("autopilot off"));
  if (status.paused) phrases.push_back(words.translate("paused"));
  if (const auto solved = static_cast<std::int64_t>(status.solved); solved > 0) {
    phrases.push_back(
        words.translate_plural("{count} maze solved", "{count} mazes solved", solved));
  }
  return {phrases, progress(status.shortest_path, words),
          MazeMap{&game_.maze(), status.position, status.heading}};
}

void MazeViewer::add_stats(nlohmann::ordered_json& stats) const {
  const maze::GameStatus status = game_.status();
  stats["maze"] = {{"width", game_.maze().size().width},
                   {"height", game_.maze().size().height},
                   {"solved", status.solved},
                   {"cell", {status.cell.x, status.cell.y}},
                   {"shortest_path", status.shortest_path},
                   {"theme", status.theme}};
}

void MazeViewer::save(const std::filesystem::path& path) const {
  write_result(path, game_.maze().encode());
}

Progress MazeViewer::progress(int shortest_path, const Translator& words) {
  const int moves = game_.moves_to_goal();
  if (moves < 0) return {0, words.translate("No way to the goal")};
  if (moves == 0) return {1, words.translate("Goal reached")};
  return {1 - double(moves) / std::max(shortest_path, moves),
          words.translate_plural("{count} move to the goal", "{count} moves to the goal", moves)};
}

Bounds MazeViewer::bounds() const {
  const Size size = game_.maze().size();
  return {{0, 0, -size.height}, {size.width, 1, 0}};
}

}  // namespace daedal::app
