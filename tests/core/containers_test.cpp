// The pool, the arena and the thread pool.
#include <algorithm>
#include <atomic>
#include <daedal/math.hpp>
#include <map>

#include "core/arena.hpp"
#include "core/pool.hpp"
#include "core/thread_pool.hpp"
#include "support/support.hpp"

namespace daedal {
namespace {

using test::fails_with;

TEST(Pool, ItemsStayWhereTheyAreAsItGrows) {
  Pool<int> pool;
  const std::uint64_t first = pool.insert(7);
  const int* address = pool.find(first);
  for (int i = 0; i < 5000; ++i) pool.insert(i);
  EXPECT_EQ(pool.find(first), address);
  EXPECT_EQ(*address, 7);
}

TEST(Pool, ReusesASlotButNotItsHandle) {
  Pool<int> pool;
  const std::uint64_t old = pool.insert(1);
  const int* address = pool.find(old);
  pool.erase(old);
  const std::uint64_t fresh = pool.insert(2);
  EXPECT_EQ(pool.find(fresh), address);
  EXPECT_EQ(pool.find(old), nullptr);
}

TEST(Pool, SaysWhyAHandleIsBad) {
  Pool<int> pool;
  Pool<int> other;
  const std::uint64_t stale = pool.insert(1);
  pool.erase(stale);
  const auto get = [&pool](std::uint64_t handle) {
    return [&pool, handle] { static_cast<void>(pool.get(handle, "number")); };
  };
  EXPECT_TRUE(fails_with(ErrorKind::invalid_handle, "number handle is null", get(0)));
  EXPECT_TRUE(fails_with(ErrorKind::invalid_handle, "was destroyed", get(stale)));
  EXPECT_TRUE(fails_with(ErrorKind::invalid_handle, "another engine", get(other.insert(1))));
}

TEST(Pool, BehavesLikeAMapUnderRandomUse) {
  Random random(1);
  Pool<int> pool;
  std::map<std::uint64_t, int> living;
  std::vector<std::uint64_t> all;
  for (int step = 0; step < 4000; ++step) {
    if (all.empty() || random.below(2) == 0) {
      ASSERT_TRUE(living.emplace(all.emplace_back(pool.insert(step)), step).second);
    } else if (const auto handle = all[random.below(std::uint32_t(all.size()))];
               living.erase(handle) != 0) {
      pool.erase(handle);
    }
  }
  EXPECT_EQ(pool.size(), living.size());
  for (const std::uint64_t handle : all) {
    const int* item = pool.find(handle);
    EXPECT_EQ(item != nullptr ? *item : -1, living.contains(handle) ? living[handle] : -1);
  }
}

TEST(Arena, KeepsEarlierMemoryAsItGrowsAndHandsItOutAgainAfterAReset) {
  Arena arena;
  std::vector<std::span<int>> runs;
  for (int i = 0; i < 40; ++i) std::ranges::fill(runs.emplace_back(arena.allocate<int>(50'001)), i);
  arena.reset();
  for (int i = 0; i < 40; ++i) {
    EXPECT_EQ(runs[i].front(), i);
    EXPECT_EQ(runs[i].back(), i);
    EXPECT_EQ(reinterpret_cast<std::uintptr_t>(runs[i].data()) % Arena::alignment, 0U);
    EXPECT_EQ(arena.allocate<int>(50'001).data(), runs[i].data());
  }
}

TEST(ThreadPool, RunsEachTaskOnceInJobAfterJob) {
  for (const int threads : {1, 2, 7}) {
    ThreadPool pool(threads);
    for (std::uint32_t count = 0; count < 200; ++count) {
      std::vector<int> runs(count);
      pool.run(count, [&runs](std::uint32_t task) { ++runs[task]; });
      ASSERT_EQ(std::ranges::count(runs, 1), count);
    }
  }
}

TEST(ThreadPool, RunsTasksSideBySide) {
  ThreadPool pool(3);
  std::atomic<int> arrived = 0;
  // Each task waits for the others, so this ends only if all three run at once.
  pool.run(3, [&arrived](std::uint32_t /*task*/) {
    for (++arrived; arrived < 3;) std::this_thread::yield();
  });
  EXPECT_EQ(arrived, 3);
}

TEST(ThreadPool, PassesOnAnExceptionAndKeepsWorking) {
  ThreadPool pool(3);
  EXPECT_TRUE(fails_with(ErrorKind::limit, "task 5", [&pool] {
    pool.run(20, [](std::uint32_t task) {
      if (task == 5) fail(ErrorKind::limit, "task {}", task);
    });
  }));
  std::atomic<int> done = 0;
  pool.run(20, [&done](std::uint32_t /*task*/) { ++done; });
  EXPECT_EQ(done, 20);
}

}  // namespace
}  // namespace daedal
