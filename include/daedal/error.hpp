// The engine's own exception. Running out of memory throws `std::bad_alloc` instead.
#pragma once

#include <stdexcept>
#include <string>

namespace daedal {

/// What went wrong, for programs that react to failures. Any function may throw the first two for
/// its arguments, and `limit`; one that reads a file also `io` and `bad_file`.
enum class ErrorKind {
  invalid_argument,  ///< A descriptor, value or call that makes no sense.
  invalid_handle,    ///< A null, stale or foreign handle.
  bad_file,          ///< A file's content is damaged or of an unknown format.
  io,                ///< A file or process cannot be opened, read or written.
  limit,             ///< Something is larger than a limit in docs/limits.md.
  unavailable,       ///< A back end, display or feature is missing here.
};

/// A failure. `what()` names the file, the place and the cause.
class Error : public std::runtime_error {
 public:
  /// Your own code may throw one too.
  Error(ErrorKind kind, const std::string& message) : std::runtime_error(message), kind_(kind) {}

  /// What went wrong.
  [[nodiscard]] ErrorKind kind() const noexcept { return kind_; }

 private:
  ErrorKind kind_;
};

}  // namespace daedal
