// The warden is a copy of a process with other threads, so nothing here may allocate or lock.
#include "platform/warden.hpp"

#include <dirent.h>
#include <fcntl.h>
#include <poll.h>
#include <spawn.h>
#include <sys/prctl.h>
#include <sys/signalfd.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <unistd.h>

#include <cerrno>
#include <charconv>
#include <csignal>
#include <string_view>

#include "platform/descriptor.hpp"

namespace daedal {
namespace {

constexpr int lifeline_number = STDERR_FILENO + 1;

// Other programs' pipes must not stay open here, or their readers would never see them end.
void keep_only(std::array<int, 4> descriptors) {
  // First out of the way, as one may have the number that another is to get.
  for (int& descriptor : descriptors) descriptor = fcntl(descriptor, F_DUPFD, lifeline_number + 1);
  for (int number = 0; number <= lifeline_number; ++number) dup2(descriptors[number], number);
  fcntl(lifeline_number, F_SETFD, FD_CLOEXEC);
  closefrom(lifeline_number + 1);
}

// Returns an error number. The program leads a process group, and has no signal blocked or ignored.
int start_in_own_group(pid_t& id, char* const* arguments) {
  sigset_t all{};
  sigset_t none{};
  sigfillset(&all);
  sigemptyset(&none);
  posix_spawnattr_t attributes;
  posix_spawnattr_init(&attributes);
  posix_spawnattr_setsigdefault(&attributes, &all);
  posix_spawnattr_setsigmask(&attributes, &none);
  posix_spawnattr_setflags(&attributes,
                           POSIX_SPAWN_SETSIGDEF | POSIX_SPAWN_SETSIGMASK | POSIX_SPAWN_SETPGROUP);
  return posix_spawnp(&id, arguments[0], nullptr, &attributes, arguments, environ);
}

// Reaps the orphans that have ended. The program stays unreaped, which keeps its group's id taken.
bool has_exited(pid_t program) {
  for (;;) {
    siginfo_t ended{};
    if (waitid(P_ALL, 0, &ended, WEXITED | WNOHANG | WNOWAIT) != 0) return true;
    if (ended.si_pid == 0 || ended.si_pid == program) return ended.si_pid == program;
    waitpid(ended.si_pid, nullptr, 0);
  }
}

void wait_for_exit_or_lifeline(pid_t program) {
  sigset_t child_ended{};
  sigemptyset(&child_ended);
  sigaddset(&child_ended, SIGCHLD);
  const Descriptor signals(signalfd(-1, &child_ended, SFD_NONBLOCK));
  std::array<pollfd, 2> news{{{lifeline_number, POLLIN, 0}, {signals.number(), POLLIN, 0}}};
  while (!has_exited(program) && news[0].revents == 0) {
    poll(news.data(), news.size(), -1);
    signalfd_siginfo taken{};
    while (read(signals.number(), &taken, sizeof taken) > 0) continue;
  }
}

// The number that `text` begins with, or 0.
pid_t process_id_in(std::string_view text) {
  pid_t id = 0;
  std::from_chars(text.data(), text.data() + text.size(), id);
  return id;
}

// `folder` is a process's, in /proc. Its stat file begins "ID (NAME) STATE PARENT".
pid_t parent_of(const Descriptor& folder) {
  const Descriptor file(openat(folder.number(), "stat", O_RDONLY));
  std::array<char, 256> buffer{};
  std::error_code ignored;
  const std::string_view text(buffer.data(), file.read_some(buffer, ignored));
  const std::size_t name_end = text.rfind(')');
  constexpr std::size_t to_parent = 4;
  if (name_end == std::string_view::npos || name_end + to_parent > text.size()) return 0;
  return process_id_in(text.substr(name_end + to_parent));
}

// Returns whether there were any that could be killed.
bool kill_own_children() {
  const Descriptor processes(open("/proc", O_RDONLY | O_DIRECTORY));
  alignas(dirent64) std::array<char, 8192> entries{};
  bool any = false;
  for (;;) {
    const ssize_t size = getdents64(processes.number(), entries.data(), entries.size());
    if (size <= 0) return any;
    for (ssize_t at = 0; at < size;) {
      const auto* entry = reinterpret_cast<const dirent64*>(entries.data() + at);
      at += entry->d_reclen;
      const pid_t id = process_id_in(entry->d_name);
      if (id <= 0) continue;
      const Descriptor folder(openat(processes.number(), entry->d_name, O_RDONLY | O_DIRECTORY));
      if (parent_of(folder) == getpid() && kill(id, SIGKILL) == 0) any = true;
    }
  }
}

// As each dies, its own children become the warden's, whatever group or session they have joined.
int kill_leftovers() {
  int count = 0;
  for (;;) {
    int status = 0;
    pid_t ended = waitpid(-1, &status, WNOHANG);
    if (ended == 0 && kill_own_children()) ended = waitpid(-1, &status, 0);
    if (ended <= 0) return count;
    if (WIFSIGNALED(status) && WTERMSIG(status) == SIGKILL) ++count;
  }
}

}  // namespace

void become_warden(char* const* arguments, const std::array<int, 3>& streams, int lifeline) {
  // Whatever ends the owner or its group, Ctrl-C for one, must leave the warden to clean up.
  sigset_t all{};
  sigfillset(&all);
  sigprocmask(SIG_SETMASK, &all, nullptr);
  std::signal(SIGCHLD, SIG_DFL);
  setsid();
  prctl(PR_SET_CHILD_SUBREAPER, 1);
  keep_only({streams[0], streams[1], streams[2], lifeline});

  pid_t program = 0;
  WardenReport report{.start_error = start_in_own_group(program, arguments)};
  if (report.start_error == 0) {
    wait_for_exit_or_lifeline(program);
    kill(-program, SIGKILL);
    kill(program, SIGKILL);  // It may have left its group.
    waitpid(program, &report.wait_status, 0);
    report.leftovers = kill_leftovers();
  }
  send(lifeline_number, &report, sizeof report, MSG_NOSIGNAL);
  _exit(0);
}

}  // namespace daedal
