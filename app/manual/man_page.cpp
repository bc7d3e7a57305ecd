// The man page. Flags that several commands share are described once.
#include <fmt/format.h>

#include <algorithm>
#include <daedal/version.hpp>
#include <sstream>

#include "core/version.hpp"
#include "manual/manual.hpp"

namespace daedal::app {
namespace {

// Text that roff shows as it is, also at the start of a line.
std::string roff(std::string_view text) {
  std::string escaped = text.starts_with('.') ? "\\&" : "";
  for (const char letter : text) {
    switch (letter) {
      case '\\':
        escaped += "\\e";
        break;
      case '-':
        escaped += "\\-";
        break;
      case '\'':
        escaped += "\\(aq";
        break;
      case '"':
        escaped += "\\(dq";
        break;
      case '`':
        escaped += "\\(ga";
        break;
      default:
        escaped += letter;
    }
  }
  return escaped;
}

std::string roff_entry(const Flag& flag) {
  std::string term = fmt::format("\\f{}{}\\fR", flag.is_positional() ? 'I' : 'B', roff(flag.name));
  if (!flag.value.empty()) term += fmt::format(" \\fI{}\\fR", roff(flag.value));
  return fmt::format(".TP\n{}\n{}\n", term, roff(flag.help));
}

// Indented lines are tables or examples, and keep their shape.
std::string roff_notes(const std::string& notes) {
  std::string text;
  std::istringstream lines(notes);
  bool in_table = false;
  bool in_paragraph = false;
  for (std::string line; std::getline(lines, line);) {
    const bool indented = line.starts_with(' ');
    if (in_table && !indented) text += ".EE\n";
    if (!line.empty() && !in_paragraph) text += ".PP\n";
    if (indented && !in_table) text += ".EX\n";
    if (!line.empty()) text += roff(line) + "\n";
    in_table = indented;
    in_paragraph = !line.empty();
  }
  return in_table ? text + ".EE\n" : text;
}

const FlagGroup* group_named(std::span<const FlagGroup> groups, std::string_view heading) {
  const auto found = std::ranges::find(groups, heading, &FlagGroup::heading);
  return found == groups.end() ? nullptr : &*found;
}

// The groups that several commands have, with the flags that they all have there.
std::vector<FlagGroup> shared_groups(std::span<const Command> commands) {
  std::vector<FlagGroup> shared;
  for (const Command& command : commands) {
    for (FlagGroup group : command.groups) {
      if (group_named(shared, group.heading) != nullptr) continue;
      int owners = 0;
      for (const Command& other : commands) {
        const FlagGroup* twin = group_named(other.groups, group.heading);
        if (twin == nullptr) continue;
        ++owners;
        std::erase_if(group.flags, [&](const Flag& flag) {
          return std::ranges::count(twin->flags, flag.name, &Flag::name) == 0;
        });
      }
      if (owners > 1) shared.push_back(std::move(group));
    }
  }
  return shared;
}

std::string roff_synopsis(const Command& command) {
  std::string text = fmt::format(".B daedal {}\n", roff(command.name));
  for (const FlagGroup& group : command.groups) {
    for (const Flag& flag : group.flags) {
      if (flag.is_positional()) text += fmt::format(".RI [ {} ]\n", roff(flag.name));
    }
  }
  if (!command.groups.empty()) text += ".RI [ FLAG... ]\n";
  if (command.trailing_words != nullptr) text += ".B \\-\\-\n.I COMMAND...\n";
  return text + ".br\n";
}

std::string roff_command(const Command& command, std::span<const FlagGroup> shared) {
  std::string text = fmt::format(".SS {}\n{}\n", roff(command.name), roff(command.summary));
  std::vector<std::string> headings;
  for (const FlagGroup& group : command.groups) {
    const FlagGroup* common = group_named(shared, group.heading);
    if (common != nullptr)
      headings.push_back(roff(group.heading.substr(0, group.heading.find(','))));
    for (const Flag& flag : group.flags) {
      const auto says_the_same = [&](const Flag& other) {
        return other.name == flag.name && other.help == flag.help;
      };
      if (common == nullptr || std::ranges::none_of(common->flags, says_the_same)) {
        text += roff_entry(flag);
      }
    }
  }
  if (!headings.empty()) {
    text += fmt::format(".PP\nIt also takes these shared flags: {}.\n", fmt::join(headings, ", "));
  }
  return text + roff_notes(command.notes);
}

constexpr const char* roff_page = R"(.TH DAEDAL 1 "" "daedal {version}" "User Commands"
.nh
.ad l
.SH NAME
daedal \- a small 3D engine that needs no GPU
.SH SYNOPSIS
{synopsis}.SH DESCRIPTION
With no arguments,
.B daedal
runs
.BR {first} .
A flag's value follows a space or an equals sign, and its default is given in parentheses.
.TP
.BR \-h ", " \-\-help
Print the commands, or after a command, its flags
.TP
.B \-\-version
Print the version
.SH COMMANDS
{commands}.SH SHARED FLAGS
{shared}.SH EXIT STATUS
0 when done, 1 for bad input or a failure, and 2 for wrong usage.
)";

}  // namespace

std::string man_page(std::span<const Command> commands) {
  const std::vector<FlagGroup> shared = shared_groups(commands);
  std::string synopsis;
  std::string sections;
  for (const Command& command : commands) {
    synopsis += roff_synopsis(command);
    sections += roff_command(command, shared);
  }
  std::string shared_sections;
  for (const FlagGroup& group : shared) {
    shared_sections += fmt::format(".SS {}\n", roff(group.heading));
    for (const Flag& flag : group.flags) shared_sections += roff_entry(flag);
  }
  return fmt::format(roff_page, fmt::arg("version", roff(to_word(engine_version()))),
                     fmt::arg("synopsis", synopsis), fmt::arg("first", commands.front().name),
                     fmt::arg("commands", sections), fmt::arg("shared", shared_sections));
}

}  // namespace daedal::app
