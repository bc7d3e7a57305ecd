// Real programs, well and badly behaved.
#include "micromouse/trial.hpp"

#include <daedal/files.hpp>

#include "micromouse/scripted.hpp"
#include "support/support.hpp"

namespace daedal::micromouse {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

// In a script, `ask COMMAND` leaves the reply in $reply.
Trial try_script(const std::string& script, TrialDesc desc = {}) {
  desc.command = {"sh", "-c", "ask() { echo \"$*\"; read -r reply; }; " + script};
  return run_trial(spiral(), desc);
}

bool is_running(const std::string& process_id) {
  return std::filesystem::exists("/proc/" + std::to_string(std::stoi(process_id)));
}

TEST(Trial, AnswersAProgramUntilItExits) {
  const Trial trial = try_script(
      "for i in 1 2 3 4 5 6 7 8 9; do ask wallFront; "
      "if $reply; then ask turnRight; else ask moveForward; fi; done; echo done >&2");
  EXPECT_EQ(trial.ending, Ending::exited);
  EXPECT_TRUE(trial.scorecard.solved());
  EXPECT_FLOAT_EQ(trial.scorecard.score(), 16.5F);
  EXPECT_EQ(trial.motions, 9);
  EXPECT_EQ(trial.log, "done\n");
  EXPECT_THAT(trial.warnings, ElementsAre());
}

TEST(Trial, JoinsLinesThatComeInPiecesAndNamesThoseThatItIgnores) {
  const Trial trial = try_script(
      R"(printf 'debug \033[2J\n\nmove'; sleep 0.05; printf 'Forward 5\nagain\nturnLeft')");
  EXPECT_EQ(trial.crashes, 1);
  EXPECT_EQ(trial.motions, 1);
  EXPECT_THAT(trial.warnings,
              ElementsAre("ignored 2 lines that are no commands, beginning with 'debug ?[2J'",
                          "ignored 'turnLeft', which has no line end"));
}

TEST(Trial, EndsAProgramThatNeverWouldAtTheSameMoveEachTime) {
  const Trial trial = run_trial(spiral(), {.command = {"yes", "turnLeft"}, .most_motions = 77});
  EXPECT_EQ(trial.ending, Ending::limit);
  EXPECT_EQ(trial.scorecard.statistic("total-turns"), 77);
  EXPECT_EQ(try_script("ask turnLeft", {.most_motions = 1}).ending, Ending::exited);
  EXPECT_EQ(try_script("while :; do ask wasReset; done").ending, Ending::waiting);
}

TEST(Trial, PressesTheResetButtonAfterTheGivenMoves) {
  const Trial trial = try_script(
      "for i in 1 2 3 4; do ask wasReset; printf '%s ' $reply >&2; "
      "if $reply; then ask ackReset; else ask turnLeft; fi; done",
      {.resets = {0, 2}});
  EXPECT_EQ(trial.log, "true false true false ");
}

TEST(Trial, ReportsHowAProgramFailedAndKeepsItsScore) {
  const Trial killed = try_script("ask moveForward; kill -TERM $$");
  EXPECT_EQ(killed.ending, Ending::failed);
  EXPECT_THAT(killed.cause, HasSubstr("Terminated"));
  EXPECT_EQ(killed.scorecard.statistic("total-distance"), 2);
  const Trial failed = try_script("echo 0123456789 >&2; exit 3", {.log_bytes = 4});
  EXPECT_EQ(failed.cause, "the program exited with status 3");
  EXPECT_EQ(failed.log, "789\n");
}

TEST(Trial, StopsAProgramThatHangsEvenIfItClosesItsStreamsAndIgnoresSignals) {
  const Trial trial =
      try_script("trap '' TERM HUP; exec <&- >&- 2>&-; sleep 999", {.timeout = 0.1});
  EXPECT_EQ(trial.ending, Ending::timeout);
  EXPECT_THAT(trial.cause, HasSubstr("does it flush its output?"));
}

TEST(Trial, StopsEachKindOfFlood) {
  for (const auto& [script, words] : {std::pair{"yes $(printf %4000s .)", "without a move"},
                                      {"cat /dev/zero >&2", "without a move"},
                                      {"cat /dev/zero", "without a line end"},
                                      {"yes wallFront", "did not read"}}) {
    const Trial trial = try_script(script);
    EXPECT_EQ(trial.ending, Ending::flood) << script;
    EXPECT_THAT(trial.cause, HasSubstr(words));
    EXPECT_LE(trial.log.size(), TrialDesc{}.log_bytes);
  }
}

TEST(Trial, KillsWhatAProgramLeavesBehindEvenInAnotherSession) {
  for (const std::string end : {"exit", "exec yes turnLeft"}) {
    const Trial trial = try_script(
        "sleep 999 & echo $! >&2; "
        "echo $(setsid sh -c 'echo $$; exec sleep 999 >&-' &) >&2; " +
            end,
        {.most_motions = 1});
    EXPECT_FALSE(is_failure(trial.ending));
    EXPECT_FALSE(is_running(trial.log));
    EXPECT_FALSE(is_running(trial.log.substr(trial.log.find('\n'))));
    if (end == "exit") {
      EXPECT_THAT(trial.warnings, ElementsAre("killed 2 processes that the program left running"));
    }
  }
}

TEST(Trial, NeverStartsAShell) {
  const Trial trial = run_trial(spiral(), {.command = {"echo", "$HOME;", "*"}});
  EXPECT_THAT(trial.warnings, ElementsAre(HasSubstr("'$HOME; *'")));

  const test::TemporaryFolder folder;
  write_file(folder / "script", "echo turnLeft\n");
  std::filesystem::permissions(folder / "script", std::filesystem::perms::owner_all);
  EXPECT_TRUE(test::fails_with(ErrorKind::io, "Exec format error",
                               [&] { run_trial(spiral(), {.command = {folder / "script"}}); }));
  EXPECT_TRUE(test::fails_with(ErrorKind::unavailable, "no-such-mouse is not on the PATH",
                               [] { run_trial(spiral(), {.command = {"no-such-mouse"}}); }));
}

}  // namespace
}  // namespace daedal::micromouse
