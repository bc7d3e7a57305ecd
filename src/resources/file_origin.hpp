// The files that a resource came from, and the way to load it from them again.
#pragma once

#include <daedal/error.hpp>
#include <functional>
#include <optional>

#include "assets/files/file_watch.hpp"

namespace daedal {

// What to do about a file that may still be being written.
enum class Reloading { at_once, when_settled };

class FileOrigin {
 public:
  // Replaces the resource's content, or throws and leaves it. It adds each file before reading it.
  using Reload = std::function<void(FileWatch& files)>;

  FileOrigin(FileWatch files, Reload reload)
      : files_(std::move(files)), reload_(std::move(reload)) {}

  // Allocates only if a file has changed. A failure is returned once.
  std::optional<Error> reload_if_changed(Reloading when);
  // Only if a mount has moved one of its names to another layer. A failure is thrown, once.
  void follow_mounts();

 private:
  void reload();

  FileWatch files_;
  Reload reload_;
  int looks_waited_ = 0;
};

}  // namespace daedal
