// Starting, reading and ending child processes.
#include "window/process.hpp"

#include <fcntl.h>
#include <sys/prctl.h>
#include <sys/wait.h>
#include <unistd.h>

#include <array>
#include <csignal>
#include <system_error>

namespace daedal::test {

Process::Process(std::vector<std::string> command) {
  std::vector<char*> arguments(command.size() + 1);
  for (std::size_t word = 0; word < command.size(); ++word) arguments[word] = command[word].data();

  std::array<int, 2> ends{};
  if (pipe2(ends.data(), O_CLOEXEC) == 0) id_ = fork();
  if (id_ < 0) {
    throw std::system_error(errno, std::generic_category(), "cannot start " + command.front());
  }
  if (id_ == 0) {
    prctl(PR_SET_PDEATHSIG, SIGTERM);
    dup2(ends[1], STDOUT_FILENO);
    execvp(arguments.front(), arguments.data());
    _exit(127);
  }
  close(ends[1]);
  output_ = ends[0];
}

Process::~Process() {
  if (!status_) kill(id_, SIGTERM);
  close(output_);
  wait();
}

std::string Process::read_line() const {
  std::string line;
  for (char next = 0; read(output_, &next, 1) == 1 && next != '\n';) line += next;
  return line;
}

std::string Process::read_all() const {
  std::string text;
  std::array<char, 1 << 16> block{};
  for (ssize_t count = 0; (count = read(output_, block.data(), block.size())) > 0;) {
    text.append(block.data(), count);
  }
  return text;
}

int Process::wait() {
  if (!status_) {
    int raw = 0;
    waitpid(id_, &raw, 0);
    status_ = WIFEXITED(raw) ? WEXITSTATUS(raw) : 128 + WTERMSIG(raw);
  }
  return *status_;
}

}  // namespace daedal::test
