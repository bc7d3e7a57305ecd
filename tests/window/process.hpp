// Child processes for tests.
#pragma once

#include <sys/types.h>

#include <optional>
#include <string>
#include <vector>

namespace daedal::test {

// A running program, whose standard output this reads. It is ended with this object, or if the
// test dies.
class Process {
 public:
  // The first word is the program, which is looked for on the PATH.
  explicit Process(std::vector<std::string> command);
  Process(const Process&) = delete;
  Process& operator=(const Process&) = delete;
  ~Process();

  // Waits for a line, and returns it without its end; or what there is, if the output ends first.
  [[nodiscard]] std::string read_line() const;
  // Waits for the end of the output.
  [[nodiscard]] std::string read_all() const;
  // Waits for the exit status: 127 if the program is missing, and 128 + the signal if killed.
  int wait();

 private:
  pid_t id_ = -1;
  int output_ = -1;
  std::optional<int> status_;
};

}  // namespace daedal::test
