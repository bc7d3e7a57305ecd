// Where frames go: a picture, numbered pictures, a video, or nowhere.
#pragma once

#include <daedal/image.hpp>
#include <optional>
#include <string>

#include "draw_options.hpp"
#include "output_name.hpp"
#include "video.hpp"

namespace daedal::app {

class PictureOutput {
 public:
  // Starts ffmpeg for a video, so that its absence shows before anything is drawn.
  PictureOutput(std::optional<OutputName> name, std::string_view model, const DrawOptions& options);

  // A still name with no {frame} takes only the last one.
  void add(int frame, const Image& picture);
  // Without this a video is dropped.
  void finish();

 private:
  std::optional<OutputName> name_;
  std::string model_;
  int last_frame_;
  std::optional<Video> video_;
};

}  // namespace daedal::app
