#include "platform/isolation.hpp"

#include <fcntl.h>
#include <pthread.h>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <cerrno>
#include <csignal>
#include <cstdlib>

#include "core/fail.hpp"
#include "platform/descriptor.hpp"

namespace daedal {
namespace {

// 0 where the system does not tell.
std::uint64_t mapped_bytes_of_process() {
  const Descriptor file(open("/proc/self/statm", O_RDONLY | O_CLOEXEC));
  std::array<char, 32> text{};
  std::error_code ignored;
  if (file) file.read_some(std::span(text).first(text.size() - 1), ignored);
  return std::strtoull(text.data(), nullptr, 10) * sysconf(_SC_PAGESIZE);
}

void lower_soft_limit(int resource, rlim_t most) {
  rlimit limit{};
  if (getrlimit(resource, &limit) != 0) return;
  limit.rlim_cur = std::min(limit.rlim_cur, most);
  setrlimit(resource, &limit);
}

void confine_this_process(const IsolationLimits& limits) {
  // The program's own handlers, such as a crash reporter, are not meant for the copy.
  for (int number = 1; number < NSIG; ++number) std::signal(number, SIG_DFL);
  sigset_t none{};
  sigemptyset(&none);
  pthread_sigmask(SIG_SETMASK, &none, nullptr);
  prctl(PR_SET_PDEATHSIG, SIGKILL);

  if (const std::uint64_t mapped = mapped_bytes_of_process(); mapped != 0) {
    lower_soft_limit(RLIMIT_AS, mapped + limits.memory_bytes);
  }
  lower_soft_limit(RLIMIT_CPU, limits.processor_seconds);
  // A lock that another thread held at the fork would be waited for without using the processor.
  constexpr unsigned slowest_machine = 20;
  alarm(slowest_machine * limits.processor_seconds);
  prctl(PR_SET_DUMPABLE, 0);

  const int nowhere = open("/dev/null", O_WRONLY);
  dup2(nowhere, STDOUT_FILENO);
  dup2(nowhere, STDERR_FILENO);
}

// Sends the result's length, and then the result.
[[noreturn]] void work_in_copy(const IsolationLimits& limits,
                               const std::function<std::string()>& work, const Descriptor& pipe) {
  // The pipe has a standard stream's number if the program had closed that stream.
  const Descriptor output(fcntl(pipe.number(), F_DUPFD, STDERR_FILENO + 1));
  confine_this_process(limits);
  try {
    const std::string bytes = work();
    const std::uint64_t length = bytes.size();
    const bool failed = output.write_all({reinterpret_cast<const char*>(&length), sizeof length}) ||
                        output.write_all(bytes);
    _exit(failed ? EXIT_FAILURE : EXIT_SUCCESS);
  } catch (...) {
    _exit(EXIT_FAILURE);
  }
}

bool fill_from_pipe(const Descriptor& pipe, std::span<char> bytes) {
  std::error_code ignored;
  while (!bytes.empty()) {
    const std::size_t count = pipe.read_some(bytes, ignored);
    if (count == 0) return false;
    bytes = bytes.subspan(count);
  }
  return true;
}

// Waits for the copy's end however the caller leaves, so that no zombie stays.
class ForkedCopy {
 public:
  explicit ForkedCopy(pid_t id) : id_(id) {}
  ForkedCopy(const ForkedCopy&) = delete;
  ForkedCopy& operator=(const ForkedCopy&) = delete;
  ~ForkedCopy() { wait(); }

  // The signal that ended it, or 0.
  int wait() {
    int status = 0;
    while (id_ > 0 && waitpid(id_, &status, 0) < 0 && errno == EINTR) continue;
    id_ = 0;
    return WIFSIGNALED(status) ? WTERMSIG(status) : 0;
  }

 private:
  pid_t id_;
};

}  // namespace

IsolatedResult run_isolated(const IsolationLimits& limits,
                            const std::function<std::string()>& work) {
  const auto check = [](int result) {
    if (result >= 0) return result;
    fail(ErrorKind::unavailable, "cannot start a process: {}", last_system_error().message());
  };
  std::array<int, 2> ends{};
  check(pipe2(ends.data(), O_CLOEXEC));
  Descriptor reading_end(ends[0]);
  Descriptor writing_end(ends[1]);
  const pid_t id = check(fork());
  if (id == 0) {
    reading_end.close();
    work_in_copy(limits, work, writing_end);
  }
  ForkedCopy copy(id);
  writing_end.close();
  // Closes before `copy` waits, so that a copy that is still writing ends.
  const Descriptor pipe = std::move(reading_end);

  std::uint64_t length = 0;
  if (fill_from_pipe(pipe, {reinterpret_cast<char*>(&length), sizeof length})) {
    std::string bytes(length, '\0');
    if (fill_from_pipe(pipe, bytes)) return {IsolatedEnd::returned, std::move(bytes)};
  }
  const int signal = copy.wait();
  return {signal == SIGXCPU || signal == SIGALRM ? IsolatedEnd::timed_out : IsolatedEnd::crashed};
}

}  // namespace daedal
