// Parsing the command line. CLI11 is slow to compile, so no other file includes it.
#include "command.hpp"

#include <fmt/core.h>

#include <CLI/App.hpp>
#include <CLI/Config.hpp>
#include <CLI/Formatter.hpp>
#include <algorithm>
#include <daedal/version.hpp>

#include "manual/manual.hpp"
#include "platform/console.hpp"

namespace daedal::app {
namespace {

void add_flag(CLI::App& parser, const Flag& flag, const std::string& heading) {
  if (flag.is_positional() || !flag.value.empty()) {
    const auto take_all = [&flag](const CLI::results_t& values) {
      for (const std::string& value : values) {
        try {
          flag.take(value);
        } catch (const UsageError& error) {
          throw UsageError(fmt::format("{} '{}': {}", flag.name, value, error.what()));
        }
      }
      return true;
    };
    const std::size_t dots = flag.name.find("...");
    CLI::Option* option =
        parser.add_option(flag.name.substr(0, dots), CLI::callback_t(take_all), flag.help)
            ->multi_option_policy(CLI::MultiOptionPolicy::TakeAll)
            ->type_name(flag.value)
            ->group(heading);
    if (dots != std::string::npos) option->expected(1, -1)->allow_extra_args();
  } else {
    // CLI11 gives a bare switch the value "true", and would pass over --shadows=false in silence.
    const auto take = [&flag](const std::string& value) {
      if (value != "true") throw UsageError(fmt::format("{} takes no value", flag.name));
      flag.take({});
    };
    // Switches act in the order given, so that the last of --shadows and --no-shadows wins.
    parser.add_flag(flag.name, flag.help)->each(take)->trigger_on_parse()->group(heading);
  }
}

void add_command(CLI::App& program, const Command& command) {
  CLI::App& parser = *program.add_subcommand(command.name, command.summary);
  parser.footer(command.notes);
  for (const FlagGroup& group : command.groups) {
    for (const Flag& flag : group.flags) add_flag(parser, flag, group.heading);
  }
}

// Lists the commands, since a word that the parser does not know is most likely meant as one.
void check_command_name(std::span<const Command> commands, std::string_view word) {
  if (word == "--help" || word == "-h" || word == "--version") return;
  std::string names;
  for (const Command& command : commands) {
    if (command.name == word) return;
    names += (names.empty() ? "" : ", ") + command.name;
  }
  throw UsageError(fmt::format("'{}' is not a command; begin with one of: {}", word, names));
}

// CLI11 would give "--flag=", as an unset shell variable leaves it, the next argument as its value.
void check_no_value_is_empty(std::span<const std::string> arguments) {
  for (const std::string& word : arguments) {
    if (word == "--") return;
    if (word.starts_with("--") && word.find('=') == word.size() - 1) {
      throw UsageError(fmt::format("{} needs a value", word));
    }
  }
}

void take_trailing_words(std::span<const Command> commands, std::vector<std::string>& arguments) {
  const auto command = std::ranges::find(commands, arguments.front(), &Command::name);
  const auto dashes = std::ranges::find(arguments, "--");
  if (command == commands.end() || !command->trailing_words || dashes == arguments.end()) return;
  command->trailing_words->assign(dashes + 1, arguments.end());
  arguments.erase(dashes, arguments.end());
}

}  // namespace

void tell(std::string_view message) { fmt::print(stderr, "daedal: {}\n", message); }

void warn(std::string_view message) { tell(fmt::format("warning: {}", message)); }

void run_command_line(std::span<const Command> given, std::vector<std::string> arguments) {
  std::vector commands(given.begin(), given.end());
  add_manual_commands(commands);
  if (arguments.empty()) arguments.push_back(commands.front().name);
  check_command_name(commands, arguments.front());
  check_no_value_is_empty(arguments);
  take_trailing_words(commands, arguments);

  CLI::App program("Daedal: a small 3D engine that needs no GPU.", "daedal");
  program.get_formatter()->column_width(34);
  program.set_help_flag("-h,--help", "Print this help");
  program.set_version_flag("--version", "daedal " + to_string(engine_version()),
                           "Print the version");
  program.require_subcommand(1);
  for (const Command& command : commands) add_command(program, command);
  program.footer(
      fmt::format("With no arguments it runs `{}`. `daedal SUBCOMMAND --help` lists "
                  "a command's flags.",
                  commands.front().name));

  std::ranges::reverse(arguments);  // CLI11 takes them from the back.
  try {
    program.parse(arguments);
  } catch (const CLI::CallForHelp&) {
    return write_standard_output(program.help());
  } catch (const CLI::CallForVersion&) {
    return write_standard_output(program.version() + "\n");
  } catch (const CLI::ParseError& error) {
    throw UsageError(error.what());
  }
  for (const Command& command : commands) {
    if (program.got_subcommand(command.name)) command.run();
  }
}

}  // namespace daedal::app
