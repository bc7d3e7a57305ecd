// Terminals and signals on POSIX.
#include "platform/console.hpp"

#include <unistd.h>

#include <atomic>
#include <csignal>
#include <cstdlib>

#include "core/fail.hpp"
#include "platform/descriptor.hpp"

namespace daedal {
namespace {

// A signal handler can reach nothing but a global.
std::atomic<int> deferred_signal = 0;
static_assert(std::atomic<int>::is_always_lock_free);

void defer(int signal) {
  constexpr unsigned seconds_to_clean_up = 10;
  if (deferred_signal.exchange(signal) != 0) return;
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

void defer_interrupts() {
  for (const int signal : {SIGINT, SIGTERM, SIGHUP}) {
    struct sigaction action {};
    sigaction(signal, nullptr, &action);
    if (action.sa_handler == SIG_IGN) continue;  // As under nohup.
    action.sa_handler = defer;
    action.sa_flags = SA_RESTART;
    sigaction(signal, &action, nullptr);
  }
  std::signal(SIGPIPE, SIG_IGN);
  std::signal(SIGXFSZ, SIG_IGN);
}

bool interrupted() { return deferred_signal != 0; }

void exit_as_interrupted() {
  std::signal(deferred_signal, SIG_DFL);
  std::raise(deferred_signal);
  std::_Exit(128 + deferred_signal);
}

}  // namespace daedal
