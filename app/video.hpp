// Video files, encoded by ffmpeg.
#pragma once

#include <daedal/image.hpp>
#include <filesystem>

#include "output_name.hpp"
#include "platform/process.hpp"
#include "platform/staged_file.hpp"

namespace daedal::app {

struct VideoDesc {
  std::filesystem::path path;
  OutputFormat format = OutputFormat::mp4;
  Size size;
  double frame_rate = 30.0;
  int frames = 1;
};

// The file appears only when `finish` succeeds.
class Video {
 public:
  explicit Video(const VideoDesc& desc);

  void add(const Image& frame);
  void finish();

 private:
  [[noreturn]] void fail_with(const ProcessResult& result) const;

  std::filesystem::path path_;
  StagedFile file_;
  ChildProcess ffmpeg_;  // Declared last, so that it has stopped before its file is removed.
};

}  // namespace daedal::app
