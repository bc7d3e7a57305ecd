// The pipes to a program that a warden runs.
#include "platform/dialogue.hpp"

#include <fcntl.h>
#include <poll.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <unistd.h>

#include <cerrno>
#include <cstring>

#include "core/fail.hpp"
#include "platform/warden.hpp"

namespace daedal {
namespace {

constexpr std::size_t most_heard_at_once = 65536;  // Bytes of each stream.

[[noreturn]] void fail_to_run(std::string_view program, std::error_code error) {
  fail(ErrorKind::io, "cannot run {}: {}", program, error.message());
}

struct PipeEnds {
  Descriptor reading;
  Descriptor writing;
};

PipeEnds open_pipe(std::string_view program) {
  std::array<int, 2> ends{};
  if (pipe2(ends.data(), O_CLOEXEC) != 0) fail_to_run(program, last_system_error());
  return {Descriptor(ends[0]), Descriptor(ends[1])};
}

// Closes the stream at its end.
std::string_view hear(Descriptor& stream, const pollfd& news, std::span<char> buffer) {
  if (news.revents == 0) return {};
  std::error_code ignored;
  const std::size_t count = stream.read_some(buffer, ignored);
  if (count == 0) stream.close();
  return {buffer.data(), count};
}

}  // namespace

Dialogue::Dialogue(std::vector<std::string> command) : buffer_(2 * most_heard_at_once) {
  if (command.empty()) fail(ErrorKind::invalid_argument, "a command needs a program");
  program_ = command.front();
  std::vector<char*> arguments(command.size() + 1, nullptr);
  for (std::size_t i = 0; i < command.size(); ++i) arguments[i] = command[i].data();

  PipeEnds input = open_pipe(program_);
  PipeEnds output = open_pipe(program_);
  PipeEnds errors = open_pipe(program_);
  std::array<int, 2> ends{};
  if (socketpair(AF_UNIX, SOCK_SEQPACKET | SOCK_CLOEXEC, 0, ends.data()) != 0) {
    fail_to_run(program_, last_system_error());
  }
  lifeline_ = Descriptor(ends[0]);
  const Descriptor wardens_end(ends[1]);

  warden_ = fork();
  if (warden_ < 0) fail_to_run(program_, last_system_error());
  if (warden_ == 0) {
    // It holds the streams open until it exits, so they end no sooner than the program.
    become_warden(arguments.data(),
                  {input.reading.number(), output.writing.number(), errors.writing.number()},
                  wardens_end.number());
  }
  fcntl(input.writing.number(), F_SETFL, O_NONBLOCK);
  input_ = std::move(input.writing);
  input_reader_ = std::move(input.reading);
  output_ = std::move(output.reading);
  errors_ = std::move(errors.reading);
}

Dialogue::~Dialogue() { dismiss_warden(); }

Heard Dialogue::listen(std::chrono::milliseconds patience) {
  send_backlog();
  std::array<pollfd, 3> news{{{output_.number(), POLLIN, 0},
                              {errors_.number(), POLLIN, 0},
                              {unsent_.empty() ? -1 : input_.number(), POLLOUT, 0}}};
  if (poll(news.data(), news.size(), static_cast<int>(patience.count())) <= 0) return {};
  const std::span buffer(buffer_);
  return {hear(output_, news[0], buffer.first(most_heard_at_once)),
          hear(errors_, news[1], buffer.last(most_heard_at_once))};
}

ProgramEnd Dialogue::finish() {
  dismiss_warden();
  WardenReport report;
  if (recv(lifeline_.number(), &report, sizeof report, MSG_DONTWAIT) != sizeof report) {
    report.wait_status = SIGKILL;  // Nothing else ends a warden early.
  }
  if (report.start_error == ENOENT && program_.find('/') == std::string::npos) {
    fail(ErrorKind::unavailable, "{0} is not on the PATH; for one in this folder, write ./{0}",
         program_);
  }
  if (report.start_error != 0) fail_to_run(program_, {report.start_error, std::generic_category()});

  const int status = report.wait_status;
  if (!WIFSIGNALED(status)) return {.status = WEXITSTATUS(status), .leftovers = report.leftovers};
  return {128 + WTERMSIG(status), strsignal(WTERMSIG(status)), report.leftovers};
}

void Dialogue::send_backlog() {
  if (unsent_.empty()) return;
  const ssize_t count = write(input_.number(), unsent_.data(), unsent_.size());
  if (count > 0) unsent_.erase(0, static_cast<std::size_t>(count));
}

void Dialogue::dismiss_warden() {
  if (warden_ <= 0) return;
  shutdown(lifeline_.number(), SHUT_WR);
  while (waitpid(warden_, nullptr, 0) < 0 && errno == EINTR) continue;
  warden_ = 0;
}

}  // namespace daedal
