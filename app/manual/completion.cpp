// Completion scripts for bash, zsh and fish.
#include <fmt/format.h>

#include "manual/manual.hpp"
#include "values.hpp"

namespace daedal::app {
namespace {

// What a shell can offer for a flag's value, or for an argument by position.
struct Offer {
  enum Kind { nothing, names, files, folders } kind = nothing;
  // The names, between spaces.
  std::string words{};
};

// A flag that takes one of a few names lists them when it refuses another, so they are asked for.
Offer offer_for(const Flag& flag) {
  if (flag.is_positional() || flag.value == "NAME") {
    try {
      flag.take("?");
    } catch (const UnknownName& error) {
      return {Offer::names, fmt::format("{}", fmt::join(error.names, " "))};
    } catch (const UsageError&) {
      return {};
    }
  }
  if (flag.value == "DIR") return {Offer::folders};
  const auto mentions = [&](const char* word) {
    return flag.value.find(word) != std::string::npos;
  };
  return {flag.is_positional() || mentions("FILE") || mentions("PATH") ? Offer::files
                                                                       : Offer::nothing};
}

std::vector<Flag> all_flags_of(const Command& command) {
  std::vector<Flag> flags{{"--help", "", "Print this help", {}}};
  for (const FlagGroup& group : command.groups) {
    flags.insert(flags.end(), group.flags.begin(), group.flags.end());
  }
  return flags;
}

std::string with_backslashes(std::string_view text, std::string_view special) {
  std::string escaped;
  for (const char letter : text) {
    if (special.find(letter) != std::string_view::npos) escaped += '\\';
    escaped += letter;
  }
  return escaped;
}

// One word that holds `text` as it is, in all three shells.
std::string shell_word(std::string_view text) {
  std::string word = "'";
  for (const char letter : text) {
    word += letter == '\'' ? "'\\''" : letter == '\\' ? "'\\\\'" : std::string(1, letter);
  }
  return word + "'";
}

constexpr const char* bash_script = R"(# Completion for bash, from `daedal completion bash`.
_daedal() {{
  local word=${{COMP_WORDS[COMP_CWORD]}} before=${{COMP_WORDS[COMP_CWORD - 1]}} names=
  # Bash takes "--flag=value" for three words.
  [[ $before != = ]] || before=${{COMP_WORDS[COMP_CWORD - 2]}}
  [[ $word != = ]] || word=
  if ((COMP_CWORD == 1)); then
    names='{commands} --help --version'
  elif [[ " ${{COMP_WORDS[*]:0:COMP_CWORD}} " == *' -- '* ]]; then
    compopt -o bashdefault -o default
  else
    case ${{COMP_WORDS[1]}}:$before:$word in
{cases}    esac
  fi
  mapfile -t COMPREPLY < <(compgen -W "$names" -- "$word")
}}
complete -F _daedal daedal
)";

std::string bash_case(std::string_view pattern, const Offer& offer) {
  std::string action;
  if (offer.kind == Offer::names) action = fmt::format("names={} ", shell_word(offer.words));
  if (offer.kind == Offer::files) action = "compopt -o default ";
  if (offer.kind == Offer::folders) action = "compopt -o dirnames ";
  return fmt::format("      {}) {};;\n", pattern, action);
}

// The first pattern that fits counts: a flag's value, then a flag, then an argument by position.
std::string bash_cases(const Command& command) {
  std::string values;
  std::string positions;
  std::vector<std::string> names;
  for (const Flag& flag : all_flags_of(command)) {
    if (flag.is_positional()) {
      const Offer offer = offer_for(flag);
      const std::string before = offer.kind == Offer::names ? command.name : "*";
      positions += bash_case(fmt::format("{}:{}:*", command.name, before), offer);
      continue;
    }
    names.push_back(flag.name);
    if (!flag.value.empty()) {
      values += bash_case(fmt::format("{}:{}:*", command.name, flag.name), offer_for(flag));
    }
  }
  const Offer flags{Offer::names, fmt::format("{}", fmt::join(names, " "))};
  return values + bash_case(command.name + ":*:-*", flags) + positions;
}

constexpr const char* zsh_script = R"(#compdef daedal
# Completion for zsh, from `daedal completion zsh`.
_daedal() {{
  if ((CURRENT == 2)); then
    local -a choices=(
{commands}      '--help:Print the commands' '--version:Print the version')
    _describe command choices
    return
  fi
  shift words
  ((--CURRENT))
  case $words[1] in
{cases}  esac
}}
if [[ $funcstack[1] == _daedal ]]; then _daedal "$@"; else compdef _daedal daedal; fi
)";

// As `_arguments` takes it.
std::string zsh_specification(const Flag& flag) {
  const std::string help = with_backslashes(flag.help, "[]:");
  if (!flag.is_positional() && flag.value.empty()) return fmt::format("{}[{}]", flag.name, help);
  const Offer offer = offer_for(flag);
  std::string action = " ";
  if (offer.kind == Offer::names) action = fmt::format("({})", offer.words);
  if (offer.kind == Offer::files) action = "_files";
  if (offer.kind == Offer::folders) action = "_files -/";
  if (flag.is_positional()) {
    return fmt::format("{}:{}:{}", flag.name.ends_with("...") ? "*" : "", help, action);
  }
  return fmt::format("*{}=[{}]:{}:{}", flag.name, help, flag.value, action);
}

std::string fish_line(const Command& command, const Flag& flag) {
  std::string condition = "__daedal_runs " + command.name;
  const Offer offer = flag.is_positional() || !flag.value.empty() ? offer_for(flag) : Offer{};
  std::string options;
  if (!flag.is_positional()) {
    options = fmt::format(" -l {} -d {}", flag.name.substr(2), shell_word(flag.help));
    if (!flag.value.empty()) options += offer.kind == Offer::files ? " -r" : " -x";
  } else if (offer.kind == Offer::names) {
    condition += "; and __fish_is_nth_token 2";
  }
  if (offer.kind == Offer::names) options += " -a " + shell_word(offer.words);
  if (offer.kind == Offer::files) options += " -F";
  if (offer.kind == Offer::folders) options += " -a '(__fish_complete_directories)'";
  return fmt::format("complete -c daedal -n '{}'{}\n", condition, options);
}

constexpr const char* fish_start = R"(# Completion for fish, from `daedal completion fish`.
function __daedal_runs
    set -l words (commandline -opc)
    test "$words[2]" = $argv[1]
end
complete -c daedal -f
complete -c daedal -n __fish_use_subcommand -l help -d 'Print the commands'
complete -c daedal -n __fish_use_subcommand -l version -d 'Print the version'
)";

}  // namespace

std::string bash_completion(std::span<const Command> commands) {
  std::vector<std::string> names;
  std::string cases;
  for (const Command& command : commands) {
    names.push_back(command.name);
    cases += bash_cases(command);
  }
  return fmt::format(bash_script, fmt::arg("commands", fmt::join(names, " ")),
                     fmt::arg("cases", cases));
}

std::string zsh_completion(std::span<const Command> commands) {
  std::string names;
  std::string cases;
  for (const Command& command : commands) {
    names += fmt::format("      {}\n", shell_word(command.name + ":" + command.summary));
    cases += fmt::format("    {}) _arguments -S", command.name);
    for (const Flag& flag : all_flags_of(command)) {
      cases += " \\\n      " + shell_word(zsh_specification(flag));
    }
    cases += " ;;\n";
  }
  return fmt::format(zsh_script, fmt::arg("commands", names), fmt::arg("cases", cases));
}

std::string fish_completion(std::span<const Command> commands) {
  std::string script = fish_start;
  for (const Command& command : commands) {
    script += fmt::format("complete -c daedal -n __fish_use_subcommand -a {} -d {}\n", command.name,
                          shell_word(command.summary));
    for (const Flag& flag : all_flags_of(command)) script += fish_line(command, flag);
  }
  return script;
}

}  // namespace daedal::app
