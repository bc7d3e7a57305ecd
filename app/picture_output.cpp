// Sending each frame to its file.
#include "picture_output.hpp"

#include <utility>

namespace daedal::app {

PictureOutput::PictureOutput(std::optional<OutputName> name, std::string_view model,
                             const DrawOptions& options)
    : name_(std::move(name)), model_(model), last_frame_(options.timeline.frame_count() - 1) {
  if (name_ && name_->is_video()) {
    video_.emplace(VideoDesc{.path = name_->expand(0, model),
                             .format = name_->format(),
                             .size = options.resolution,
                             .frame_rate = options.timeline.frames_per_second(),
                             .frames = options.timeline.frame_count()});
  }
}

void PictureOutput::add(int frame, const Image& picture) {
  if (video_) {
    video_->add(picture);
  } else if (name_ && (frame == last_frame_ || name_->is_numbered())) {
    const bool is_png = name_->format() == OutputFormat::png;
    write_result(name_->expand(frame, model_),
                 picture.encode(is_png ? ImageFormat::png : ImageFormat::jpeg));
  }
}

void PictureOutput::finish() {
  if (video_) video_->finish();
}

}  // namespace daedal::app
