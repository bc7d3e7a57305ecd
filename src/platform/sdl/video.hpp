// SDL's connection to the desktop.
#pragma once

namespace daedal {

// Keeps SDL's video running. SDL counts these, so each window has its own.
class SdlVideo {
 public:
  // Throws `ErrorKind::unavailable` if there is no display that a person could see.
  SdlVideo();
  SdlVideo(const SdlVideo&) = delete;
  SdlVideo& operator=(const SdlVideo&) = delete;
  ~SdlVideo();
};

}  // namespace daedal
