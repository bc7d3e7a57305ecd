// The daedal program: its commands, and how failures become exit statuses.
#include <array>
#include <cstdio>
#include <exception>
#include <new>

#include "command.hpp"
#include "platform/console.hpp"

namespace daedal::app {
namespace {

enum ExitStatus { done = 0, failure = 1, wrong_usage = 2 };

ExitStatus run(std::span<char*> arguments) {
  try {
    const std::array commands{maze_command(),  view_command(), terrain_command(), path_command(),
                              mouse_command(), pack_command(), info_command()};
    run_command_line(commands, {arguments.begin(), arguments.end()});
    return done;
  } catch (const UsageError& error) {
    std::fprintf(stderr, "daedal: %s\nAdd --help to see the usage.\n", error.what());
    return wrong_usage;
  } catch (const std::bad_alloc&) {
    std::fputs("daedal: out of memory\n", stderr);
  } catch (const std::exception& error) {
    // Ctrl-C also reaches child processes, whose end is then no news.
    if (!interrupted()) std::fprintf(stderr, "daedal: %s\n", error.what());
  }
  return failure;
}

}  // namespace
}  // namespace daedal::app

int main(int argc, char** argv) {
  // On a terminal, the message takes the place of a progress bar.
  daedal::handle_signals(daedal::standard_error_is_terminal() ? "\r\x1b[Kdaedal: interrupted\n"
                                                              : "daedal: interrupted\n");
  const int status = daedal::app::run({argv + (argc > 0 ? 1 : 0), argv + argc});
  if (daedal::interrupted()) daedal::exit_as_interrupted();
  return status;
}
