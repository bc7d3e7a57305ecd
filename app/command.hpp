// A subcommand and its flags, as plain data, and the command line that chooses among them.
#pragma once

#include <functional>
#include <span>
#include <stdexcept>
#include <string>
#include <string_view>
#include <vector>

namespace daedal::app {

// A command line that makes no sense, whatever the files and the machine. The exit status is 2.
class UsageError : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

// Prints a line on standard error, after the program's name.
void tell(std::string_view message);
// Tells of something that is amiss and stops nothing.
void warn(std::string_view message);

struct Flag {
  // "--name", or a word with no dashes for an argument that is given by position; "FILE..."
  // takes any number of those.
  std::string name;
  // What the help calls the value, such as "WxH". Empty for a switch, and for a positional one.
  std::string value;
  std::string help;
  // Runs each time that the flag is given. It throws `UsageError` with what it expected.
  std::function<void(std::string_view)> take;

  [[nodiscard]] bool is_positional() const { return !name.starts_with("--"); }
};

// Flags that the help lists under one heading.
struct FlagGroup {
  std::string heading;
  std::vector<Flag> flags;
};

struct Command {
  std::string name;
  std::string summary;
  std::vector<FlagGroup> groups{};
  // Ends the command's help.
  std::string notes{};
  // Runs once the flags have been taken.
  std::function<void()> run;
  // If set, it gets the words after "--", which are otherwise arguments by position.
  std::vector<std::string>* trailing_words = nullptr;
};

// Runs the command that `arguments` name, or the first one if there are no arguments; or prints
// the help, the version, the man page or a shell's completion.
void run_command_line(std::span<const Command> given, std::vector<std::string> arguments);

// The subcommands, each in a file of its own.
Command maze_command();
Command view_command();
Command path_command();
Command terrain_command();
Command mouse_command();
Command pack_command();
Command info_command();

}  // namespace daedal::app
