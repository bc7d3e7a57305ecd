// The man page and the shells' completions, written from the commands that the program runs.
#pragma once

#include <span>
#include <string>
#include <vector>

#include "command.hpp"

namespace daedal::app {

// Adds `manual` and `completion`, which describe all of `commands`. It must outlive them in place.
void add_manual_commands(std::vector<Command>& commands);

// In roff.
std::string man_page(std::span<const Command> commands);

std::string bash_completion(std::span<const Command> commands);
std::string zsh_completion(std::span<const Command> commands);
std::string fish_completion(std::span<const Command> commands);

}  // namespace daedal::app
