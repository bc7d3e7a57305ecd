// daedal manual and daedal completion.
#include "manual/manual.hpp"

#include <filesystem>
#include <memory>

#include "output_name.hpp"
#include "values.hpp"

namespace daedal::app {
namespace {

struct ManualRequest {
  std::string (*writer)(std::span<const Command>) = nullptr;
  std::filesystem::path output = "-";

  Flag output_flag() {
    return {"--output", "FILE", "Write it here (standard output)",
            [this](std::string_view text) { output = parse_path(text); }};
  }

  void run(std::span<const Command> commands) const { write_result(output, writer(commands)); }
};

Command manual_command(const std::vector<Command>& commands) {
  const auto request = std::make_shared<ManualRequest>();
  request->writer = man_page;
  return {.name = "manual",
          .summary = "Print the man page",
          .groups = {{"Manual", {request->output_flag()}}},
          .notes = "Example:\n  daedal manual | man -l -",
          .run = [request, &commands] { request->run(commands); }};
}

Command completion_command(const std::vector<Command>& commands) {
  const Choices<decltype(ManualRequest::writer)> shells{
      {"bash", bash_completion}, {"zsh", zsh_completion}, {"fish", fish_completion}};
  const auto request = std::make_shared<ManualRequest>();
  const Flag shell{"SHELL", "", shells.list(),
                   [=](std::string_view text) { request->writer = shells.parse(text); }};
  return {.name = "completion",
          .summary = "Print a shell's script that completes commands and flags",
          .groups = {{"Completion", {shell, request->output_flag()}}},
          .notes = "Example:\n  source <(daedal completion bash)",
          .run = [request, shells, &commands] {
            if (request->writer == nullptr) throw UsageError("completion needs " + shells.list());
            request->run(commands);
          }};
}

}  // namespace

void add_manual_commands(std::vector<Command>& commands) {
  commands.push_back(manual_command(commands));
  commands.push_back(completion_command(commands));
}

}  // namespace daedal::app
