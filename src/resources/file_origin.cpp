// Deciding when to load a resource again.
#include "resources/file_origin.hpp"

namespace daedal {

std::optional<Error> FileOrigin::reload_if_changed(Reloading when) {
  // A file that is written all the time never settles, and must still be shown.
  constexpr int max_looks_waited = 4;
  const FileWatch::State state = files_.look();
  if (state == FileWatch::State::unchanged) return std::nullopt;
  if (state == FileWatch::State::changing && when == Reloading::when_settled &&
      looks_waited_++ < max_looks_waited) {
    return std::nullopt;
  }
  try {
    reload();
  } catch (const Error& error) {
    // What changed as it was read is no fault yet, and the next look tries again.
    if (files_.look() == FileWatch::State::unchanged) return error;
  }
  return std::nullopt;
}

void FileOrigin::follow_mounts() {
  if (files_.has_moved()) reload();
}

void FileOrigin::reload() {
  looks_waited_ = 0;
  files_ = FileWatch(files_.files());
  reload_(files_);
}

}  // namespace daedal
