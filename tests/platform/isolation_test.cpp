// Work in a copy of the process.
#include "platform/isolation.hpp"

#include <cstdlib>

#include "support/support.hpp"

namespace daedal::test {
namespace {

constexpr IsolationLimits small_limits{.memory_bytes = 256 << 20, .processor_seconds = 1};

TEST(Isolation, OnlyTheResultComesBack) {
  int changed = 0;
  const IsolatedResult result = run_isolated(small_limits, [&] {
    ++changed;
    return std::string(1'000'000, 'a');
  });
  EXPECT_EQ(result.end, IsolatedEnd::returned);
  EXPECT_TRUE(result.bytes == std::string(1'000'000, 'a'));
  EXPECT_EQ(changed, 0);
}

TEST(Isolation, ACrashOrAHungerForMemoryEndsOnlyTheCopy) {
  EXPECT_EQ(run_isolated(small_limits, []() -> std::string { std::abort(); }).end,
            IsolatedEnd::crashed);
  EXPECT_EQ(run_isolated(small_limits, [] { return std::string(1 << 30, 'a'); }).end,
            IsolatedEnd::crashed);
}

TEST(Isolation, EndlessWorkIsStopped) {
  const IsolatedResult result = run_isolated(small_limits, [] {
    for (volatile bool goes_on = true; goes_on;) continue;
    return std::string();
  });
  EXPECT_EQ(result.end, IsolatedEnd::timed_out);
}

}  // namespace
}  // namespace daedal::test
