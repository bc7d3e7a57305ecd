// One model file, standing in the studio.
#pragma once

#include <string>

#include "studio/studio.hpp"
#include "toolkit/owned_resources.hpp"
#include "view_options.hpp"

namespace daedal::app {

// All that it loads goes away with it.
class Exhibit {
 public:
  // Throws if the file is bad, or lacks the clip or the camera that the options name.
  Exhibit(Engine& engine, const std::filesystem::path& file, const ViewOptions& options);

  // Chooses the clip and measures again, if the file has been reloaded.
  void follow_file();
  // Goes on to a later clip, or an earlier one, and round at the ends.
  void step_clip(int step);
  // Takes the pose of this many seconds into the clip.
  void seek(double time);

  [[nodiscard]] const std::filesystem::path& file() const { return file_; }
  // The buffers and images that the file names.
  [[nodiscard]] std::span<const std::filesystem::path> assets() const { return assets_; }
  [[nodiscard]] Model model() const { return model_; }
  studio::Studio& studio() { return studio_; }
  // Around every pose of the clip; empty if there is nothing to draw.
  [[nodiscard]] const Bounds& bounds() const { return bounds_; }
  // The point of the file's space that lies at the scene's origin.
  [[nodiscard]] const glm::vec3& origin() const { return origin_; }
  // One of the file's cameras, where it is now; nothing if reloading has taken it away.
  [[nodiscard]] std::optional<Camera> camera(int index);
  // The seconds after which the clip starts again; 0 if none is playing.
  [[nodiscard]] double clip_duration() const;
  // The clip's name, or else its position; empty if none is playing.
  [[nodiscard]] std::string clip_name() const;
  // The name that the file gives a node; empty if it has none.
  [[nodiscard]] std::string name_of(Node node);

 private:
  void measure();
  void bring_near_origin();

  const Engine& engine_;
  std::filesystem::path file_;
  std::vector<std::filesystem::path> assets_;
  toolkit::OwnedResources owned_;
  Model model_;
  const ModelDesc& desc_;
  studio::Studio studio_;
  Node node_;
  std::optional<int> clip_;
  std::string chosen_name_;  // Of that clip, which reloading may move.
  bool wants_clip_;
  int times_reloaded_ = 0;
  Bounds bounds_;
  glm::vec3 origin_{0.0F};
};

}  // namespace daedal::app
