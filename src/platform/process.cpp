// Child processes through posix_spawn.
#include "platform/process.hpp"

#include <spawn.h>
#include <sys/mman.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <unistd.h>

#include <array>
#include <cerrno>
#include <csignal>

#include "core/fail.hpp"

namespace daedal {
namespace {

std::string contents_of(const Descriptor& file) {
  lseek(file.number(), 0, SEEK_SET);
  std::string text;
  std::array<char, 65536> buffer{};
  std::error_code ignored;
  while (const std::size_t count = file.read_some(buffer, ignored)) {
    text.append(buffer.data(), count);
  }
  return text;
}

// Returns an error number. `streams` become the child's standard input, output and error.
int spawn(pid_t& id, std::vector<std::string>& command, const std::array<int, 3>& streams) {
  std::vector<char*> arguments;
  arguments.reserve(command.size() + 1);
  for (std::string& word : command) arguments.push_back(word.data());
  arguments.push_back(nullptr);

  posix_spawn_file_actions_t actions;
  posix_spawn_file_actions_init(&actions);
  for (const int stream : {STDIN_FILENO, STDOUT_FILENO, STDERR_FILENO}) {
    posix_spawn_file_actions_adddup2(&actions, streams[stream], stream);
  }
  // A child would otherwise go on ignoring the signals that this process ignores.
  sigset_t defaults;
  sigemptyset(&defaults);
  sigaddset(&defaults, SIGINT);
  sigaddset(&defaults, SIGPIPE);
  posix_spawnattr_t attributes;
  posix_spawnattr_init(&attributes);
  posix_spawnattr_setsigdefault(&attributes, &defaults);
  posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETSIGDEF);

  const int error =
      posix_spawnp(&id, command.front().c_str(), &actions, &attributes, arguments.data(), environ);
  posix_spawnattr_destroy(&attributes);
  posix_spawn_file_actions_destroy(&actions);
  return error;
}

}  // namespace

ChildProcess::ChildProcess(std::vector<std::string> command)
    : output_(memfd_create("output", MFD_CLOEXEC)), errors_(memfd_create("errors", MFD_CLOEXEC)) {
  if (command.empty()) fail(ErrorKind::invalid_argument, "a command needs a program");
  // Unlike a pipe, a socket can be written with no SIGPIPE when its reader has gone.
  std::array<int, 2> ends{};
  if (!output_ || !errors_ ||
      socketpair(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0, ends.data()) != 0) {
    fail(ErrorKind::io, "cannot run {}: {}", command.front(), last_system_error().message());
  }
  input_ = Descriptor(ends[0]);
  const Descriptor childs_end(ends[1]);

  pid_t id = 0;
  const int error = spawn(id, command, {childs_end.number(), output_.number(), errors_.number()});
  if (error == ENOENT) fail(ErrorKind::unavailable, "{} is not on the PATH", command.front());
  if (error != 0) {
    fail(ErrorKind::io, "cannot run {}: {}", command.front(),
         std::generic_category().message(error));
  }
  id_ = id;
}

ChildProcess::~ChildProcess() {
  if (!id_) return;
  kill(*id_, SIGKILL);
  reap();
}

bool ChildProcess::write(std::string_view bytes) const {
  while (!bytes.empty()) {
    const ssize_t count = send(input_.number(), bytes.data(), bytes.size(), MSG_NOSIGNAL);
    if (count < 0 && errno != EINTR) return false;
    if (count > 0) bytes.remove_prefix(static_cast<std::size_t>(count));
  }
  return true;
}

void ChildProcess::interrupt() const {
  if (id_) kill(*id_, SIGINT);
}

ProcessResult ChildProcess::wait() {
  if (!id_) fail(ErrorKind::invalid_argument, "the process has been waited for already");
  input_.close();
  const int status = reap();
  return {.status = status, .output = contents_of(output_), .errors = contents_of(errors_)};
}

int ChildProcess::reap() {
  int status = 0;
  while (waitpid(*id_, &status, 0) < 0 && errno == EINTR) {
  }
  id_.reset();
  return WIFSIGNALED(status) ? 128 + WTERMSIG(status) : WEXITSTATUS(status);
}

}  // namespace daedal
