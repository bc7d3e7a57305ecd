// Terminals and signals on POSIX.
#include "platform/console.hpp"

#include <poll.h>
#include <unistd.h>

#include <atomic>
#include <csignal>
#include <cstdlib>
#include <tuple>

#include "core/fail.hpp"
#include "platform/descriptor.hpp"
#include "platform/unfinished_file.hpp"

namespace daedal {
namespace {

// A signal handler can reach nothing but a global.
std::atomic<int> received_signal = 0;
std::atomic<bool> defers_interrupts = false;
std::string_view farewell_message;
static_assert(std::atomic<int>::is_always_lock_free && std::atomic<bool>::is_always_lock_free);

void take_interrupt(int signal) {
  constexpr unsigned seconds_to_clean_up = 10;
  if (received_signal.exchange(signal) != 0) return;
  if (!defers_interrupts) exit_as_interrupted();
  std::signal(SIGALRM, [](int) { exit_as_interrupted(); });
  alarm(seconds_to_clean_up);
}

}  // namespace

bool standard_output_is_terminal() { return isatty(STDOUT_FILENO) != 0; }

bool standard_error_is_terminal() { return isatty(STDERR_FILENO) != 0; }

void write_standard_output(std::string_view bytes) {
  const Descriptor output(dup(STDOUT_FILENO));
  if (const std::error_code error = output.write_all(bytes)) {
    fail(ErrorKind::io, "cannot write to standard output: {}", error.message());
  }
}

void handle_signals(std::string_view farewell) {
  farewell_message = farewell;
  for (const int signal : {SIGINT, SIGTERM, SIGHUP}) {
    struct sigaction action {};
    sigaction(signal, nullptr, &action);
    if (action.sa_handler == SIG_IGN) continue;  // As under nohup.
    action.sa_handler = take_interrupt;
    action.sa_flags = SA_RESTART | SA_NODEFER;  // The handler may raise the signal again.
    sigaction(signal, &action, nullptr);
  }
  std::signal(SIGPIPE, SIG_IGN);
  std::signal(SIGXFSZ, SIG_IGN);
}

void defer_interrupts() { defers_interrupts = true; }

bool interrupted() { return received_signal != 0; }

void exit_as_interrupted() {
  remove_unfinished_files();
  // A full pipe must not hold up the end.
  pollfd errors{.fd = STDERR_FILENO, .events = POLLOUT, .revents = 0};
  if (poll(&errors, 1, 0) > 0) {
    std::ignore = write(STDERR_FILENO, farewell_message.data(), farewell_message.size());
  }
  std::signal(received_signal, SIG_DFL);
  std::raise(received_signal);
  std::_Exit(128 + received_signal);
}

}  // namespace daedal
