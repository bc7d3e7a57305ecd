// Deciding when to load a resource again.
#include "resources/file_origin.hpp"

namespace daedal {

std::optional<Error> FileOrigin::reload_if_changed(Reloading when) {
  // A file that is written all the time never settles, and must still be shown.
  constexpr int max_looks_waited = 4;
  const WatchedFiles::State state = files_.look();
  if (state == WatchedFiles::State::unchanged) return std::nullopt;
  if (state == WatchedFiles::State::changing && when == Reloading::when_settled &&
      looks_waited_++ < max_looks_waited) {
    return std::nullopt;
  }
  looks_waited_ = 0;
  files_ = WatchedFiles();
  try {
    reload_(files_);
  } catch (const Error& error) {
    // What changed as it was read is no fault yet, and the next look tries again.
    if (files_.look() == WatchedFiles::State::unchanged) return error;
  }
  return std::nullopt;
}

}  // namespace daedal
