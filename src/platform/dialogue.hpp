// Talking to a program that may hang, crash, never listen, or start others. No shell is involved.
#pragma once

#include <chrono>
#include <string>
#include <string_view>
#include <vector>

#include "platform/descriptor.hpp"

namespace daedal {

// What a program has printed since the last look. It is valid until the next.
struct Heard {
  std::string_view output{};
  std::string_view errors{};
};

struct ProgramEnd {
  int status = 0;
  std::string signal{};  // Such as "Segmentation fault"; empty if the program exited.
  int leftovers = 0;     // Processes that it had started, and that had to be killed.
};

// The program and all that it starts end with this, or with this process, however that ends. Each
// thread may have its own. It is no sandbox: the program has the user's rights.
class Dialogue {
 public:
  // `command` is the program, which is looked for on the PATH, and its arguments.
  explicit Dialogue(std::vector<std::string> command);
  Dialogue(const Dialogue&) = delete;
  Dialogue& operator=(const Dialogue&) = delete;
  ~Dialogue();

  // Queues bytes for its standard input; `listen` sends them.
  void say(std::string_view bytes) { unsent_ += bytes; }
  // How much of that waits, because the program does not read.
  [[nodiscard]] std::size_t backlog() const { return unsent_.size(); }
  // Waits at most this long for it to print something, or to end.
  Heard listen(std::chrono::milliseconds patience);
  // Whether it has ended, and all that it printed has been heard.
  [[nodiscard]] bool is_over() const { return !output_ && !errors_; }

  // Kills whatever still runs. Call it once. Throws `ErrorKind::unavailable` if there is no such
  // program, and `ErrorKind::io` if it could not start.
  ProgramEnd finish();

 private:
  void send_backlog();
  void dismiss_warden();

  std::string program_;
  int warden_ = 0;
  Descriptor lifeline_;
  Descriptor input_;
  Descriptor input_reader_;  // While it is open here, writing cannot raise SIGPIPE.
  Descriptor output_;
  Descriptor errors_;
  std::string unsent_;
  std::vector<char> buffer_;
};

}  // namespace daedal
