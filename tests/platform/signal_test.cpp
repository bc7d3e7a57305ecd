// What is left when a signal ends the process.
#include <csignal>
#include <daedal/files.hpp>

#include "platform/console.hpp"
#include "platform/isolation.hpp"
#include "platform/staged_file.hpp"
#include "support/support.hpp"

namespace daedal::test {
namespace {

TEST(Signals, LeaveNoHalfWrittenFileEvenIfTheProgramNeverCleansUp) {
  for (const bool defers : {false, true}) {
    const TemporaryFolder folder;
    const auto write_until_stopped = [&] {
      handle_signals({});
      if (defers) defer_interrupts();
      // More files than can be unfinished at once.
      for (int times = 0; times < 40; ++times) write_file(folder / "a", "older");
      StagedFile file(folder / "a");
      file.write("half");
      std::raise(SIGTERM);
      std::raise(SIGALRM);  // The time to clean up is over.
      return std::string();
    };
    EXPECT_EQ(run_isolated({std::uint64_t{1} << 28, 10}, write_until_stopped).end,
              IsolatedEnd::crashed);
    EXPECT_EQ(read_file(folder / "a", 10), "older");
    EXPECT_EQ(std::distance(std::filesystem::directory_iterator(folder.path()), {}), 1);
  }
}

}  // namespace
}  // namespace daedal::test
