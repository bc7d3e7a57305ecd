// Running the real daedal program, as a user would.
#pragma once

#include <string>
#include <vector>

#include "platform/process.hpp"
#include "support/support.hpp"

namespace daedal::test {

using Words = std::vector<std::string>;

Words operator+(Words first, const Words& second);

// Gives the program an empty folder to work in.
class Program : public testing::Test {
 protected:
  // The command that runs `daedal arguments` there. `launcher` stands before the program, and may
  // hold what `env` takes: options, then variables, then a program.
  [[nodiscard]] Words command(const Words& arguments, const Words& launcher = {}) const;
  // Runs it with no display.
  ProcessResult run(const Words& arguments, const Words& launcher = {}) const;
  // Runs a small `daedal maze` that must succeed with no complaint, and returns what it printed.
  std::string maze(const Words& flags) const;
  // What that draws.
  [[nodiscard]] Image picture(const Words& flags = {}) const;

  // The names in the folder, hidden ones too, in order.
  [[nodiscard]] Words files() const;
  [[nodiscard]] std::string contents(const std::string& name) const;

  TemporaryFolder folder;
};

// Succeeds if a run ended with `status`, printed no result, and its complaint holds `words`.
testing::AssertionResult ended_with(int status, std::string_view words,
                                    const ProcessResult& result);

}  // namespace daedal::test
