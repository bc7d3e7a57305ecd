// The files that a resource came from, and the way to load it from them again.
#pragma once

#include <daedal/error.hpp>
#include <functional>
#include <optional>

#include "platform/watched_files.hpp"

namespace daedal {

// What to do about a file that may still be being written.
enum class Reloading { at_once, when_settled };

class FileOrigin {
 public:
  // Replaces the resource's content, or throws and leaves it. It adds each file before reading it.
  using Reload = std::function<void(WatchedFiles& files)>;

  FileOrigin(WatchedFiles files, Reload reload)
      : files_(std::move(files)), reload_(std::move(reload)) {}

  // Allocates only if a file has changed. A failure is returned once.
  std::optional<Error> reload_if_changed(Reloading when);

 private:
  WatchedFiles files_;
  Reload reload_;
  int looks_waited_ = 0;
};

}  // namespace daedal
