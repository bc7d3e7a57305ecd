// The heads-up display: status, frame time, progress, the maze's map, and help with the keys.
#pragma once

#include <daedal/input.hpp>
#include <daedal/overlay.hpp>
#include <daedal/translation.hpp>
#include <optional>
#include <string>

#include "subject.hpp"

namespace daedal::app {

// Averages over the last moments in a window.
struct Pace {
  double frame_rate = 0.0;
  double milliseconds = 0.0;  // Spent on each frame.
};

class Display {
 public:
  Display(const Drawing& drawing, bool is_shown);

  // F1, F2 and F3.
  void handle(const Input& input);
  // What to draw over a picture of `size` pixels; null while it is hidden.
  const Overlay* prepare(Size size, float pixels_per_point, std::optional<Pace> pace);
  // The same with no timings, so that it repeats. It grows with the picture.
  const Overlay* prepare_for_file(Size size);
  // The subject's status on one line.
  [[nodiscard]] std::string status() const;

 private:
  enum class Corner { top_start, top_end, bottom_start, bottom_end };

  void choose_next_language();
  [[nodiscard]] Text text_of(std::string_view words, glm::vec4 color, float width) const;
  // These return the top left corner of the content.
  glm::vec2 add_panel(glm::vec2 position, glm::vec2 content_size);
  glm::vec2 add_panel(Corner corner, glm::vec2 content_size);
  // Returns the width that it took.
  float add_label(Corner corner, std::string_view words, glm::vec4 color, float room);
  void add_progress(const Progress& progress, const std::optional<MazeMap>& map);
  void add_help();

  const Drawing& drawing_;
  Translator words_;
  Overlay overlay_;
  glm::vec2 screen_{0.0F};  // In points.
  bool is_shown_;
  bool shows_help_ = false;
};

}  // namespace daedal::app
