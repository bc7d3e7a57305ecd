#include "core/version.hpp"

#include <gtest/gtest.h>

#include <daedal/version.hpp>

namespace daedal {
namespace {

TEST(Version, ReadsAsPeopleWriteItAndLeavesOutWhatIsUnknown) {
  constexpr std::string_view commit = "0123456789abcdef0123456789abcdef01234567";
  EXPECT_EQ(to_string(Version{"1.2.0", 209, commit}), "1.2.0 (build 209, commit 0123456)");
  EXPECT_EQ(to_string(Version{"1.2.0", 0, commit}), "1.2.0 (commit 0123456)");
  EXPECT_EQ(to_string(Version{"1.2.0", 209}), "1.2.0 (build 209)");
  EXPECT_EQ(to_string(Version{"1.2.0"}), "1.2.0");
}

TEST(Version, AsOneWordHoldsTheBuildIfItIsKnown) {
  EXPECT_EQ(to_word({"1.2.0-rc1", 209, "0123456"}), "1.2.0-rc1+209");
  EXPECT_EQ(to_word({"1.2.0", 0, "0123456"}), "1.2.0");
}

}  // namespace
}  // namespace daedal
