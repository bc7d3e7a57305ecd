// Running another program, with no shell in between.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "platform/descriptor.hpp"

namespace daedal {

struct ProcessResult {
  // The exit status, or 128 plus the number of the signal that ended it.
  int status = 0;
  std::string output{};
  std::string errors{};
};

// A running program. What it prints is kept for `wait`, so it never blocks on that. If it still
// runs when this is destroyed, it is killed.
class ChildProcess {
 public:
  // `command` is the program, which is looked for on the PATH, and its arguments. Throws
  // `ErrorKind::unavailable` if there is no such program, and `ErrorKind::io` if it cannot start.
  explicit ChildProcess(std::vector<std::string> command);
  ChildProcess(const ChildProcess&) = delete;
  ChildProcess& operator=(const ChildProcess&) = delete;
  ~ChildProcess();

  // Feeds its standard input. False if it no longer listens.
  [[nodiscard]] bool write(std::string_view bytes) const;
  // Does what Ctrl-C would.
  void interrupt() const;
  // Ends its standard input and waits for it to exit. Call it once.
  ProcessResult wait();

 private:
  int reap();

  std::optional<int> id_;
  Descriptor input_;
  Descriptor output_;
  Descriptor errors_;
};

}  // namespace daedal
