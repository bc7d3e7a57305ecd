// Child processes, and the cores that a process may use.
#include "platform/process.hpp"

#include <sched.h>

#include <csignal>
#include <daedal/files.hpp>
#include <thread>

#include "platform/cores.hpp"
#include "support/support.hpp"

namespace daedal {
namespace {

TEST(ChildProcess, ArgumentsArriveUntouched) {
  EXPECT_EQ(ChildProcess({"printf", "[%s]", "$HOME; *", "", "-x"}).wait().output,
            "[$HOME; *][][-x]");
}

TEST(ChildProcess, StatusAndBothStreamsComeBack) {
  const ProcessResult result = ChildProcess({"sh", "-c", "echo out; echo err >&2; exit 3"}).wait();
  EXPECT_EQ(result.status, 3);
  EXPECT_EQ(result.output, "out\n");
  EXPECT_EQ(result.errors, "err\n");
}

TEST(ChildProcess, ATalkativeChildNeverBlocksItsFeeder) {
  const std::string bytes(2'000'000, 'x');
  ChildProcess cat({"cat"});
  EXPECT_TRUE(cat.write(bytes));
  EXPECT_TRUE(cat.wait().output == bytes);
}

TEST(ChildProcess, WritingToOneThatHasGoneFailsWithNoSignal) {
  EXPECT_FALSE(ChildProcess({"true"}).write(std::string(8'000'000, 'x')));
}

TEST(ChildProcess, AnInterruptShowsInTheStatus) {
  ChildProcess sleeper({"sleep", "1000"});
  sleeper.interrupt();
  EXPECT_EQ(sleeper.wait().status, 128 + SIGINT);
}

TEST(ChildProcess, AMissingProgramIsUnavailable) {
  EXPECT_TRUE(test::fails_with(ErrorKind::unavailable, "no-such-program",
                               [] { const ChildProcess child({"no-such-program"}); }));
}

TEST(Cores, TheAffinityMaskCounts) {
  std::jthread([] {
    cpu_set_t one{};
    CPU_SET(sched_getcpu(), &one);
    ASSERT_EQ(sched_setaffinity(0, sizeof(one), &one), 0);
    EXPECT_EQ(core_count(), 1);
  }).join();
}

class Quota : public testing::Test {
 protected:
  void put(const std::filesystem::path& path, std::string_view text) const {
    std::filesystem::create_directories(root / path.parent_path());
    write_file(root / path, text);
  }

  test::TemporaryFolder root;
};

TEST_F(Quota, IsTheTightestAncestorsRoundedUp) {
  put("proc/self/cgroup", "0::/outer/inner\n");
  put("sys/fs/cgroup/outer/inner/cpu.max", "max 100000\n");
  EXPECT_EQ(cpu_quota(root.path()), std::nullopt);
  put("sys/fs/cgroup/cpu.max", "800000 100000\n");
  put("sys/fs/cgroup/outer/cpu.max", "250000 100000\n");
  EXPECT_EQ(cpu_quota(root.path()), 3);
}

TEST_F(Quota, IsFoundInAContainerWithVersionOneGroups) {
  put("proc/self/cgroup", "5:cpuset:/docker/1\n4:cpu,cpuacct:/docker/1\n");
  put("sys/fs/cgroup/cpu/cpu.cfs_period_us", "100000\n");
  put("sys/fs/cgroup/cpu/cpu.cfs_quota_us", "-1\n");
  EXPECT_EQ(cpu_quota(root.path()), std::nullopt);
  put("sys/fs/cgroup/cpu/cpu.cfs_quota_us", "50000\n");
  EXPECT_EQ(cpu_quota(root.path()), 1);
}

}  // namespace
}  // namespace daedal
