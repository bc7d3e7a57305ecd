// Spreads numbered tasks over threads, without allocating.
#pragma once

#include <atomic>
#include <cstdint>
#include <exception>
#include <mutex>
#include <thread>
#include <vector>

namespace daedal {

class ThreadPool {
 public:
  // `threads` counts the caller's, which works too.
  explicit ThreadPool(int threads);
  ThreadPool(const ThreadPool&) = delete;
  ThreadPool& operator=(const ThreadPool&) = delete;
  ~ThreadPool();

  // Calls `work(task)` for each task below `count` and waits for all. If tasks throw, one of their
  // exceptions comes out here.
  template <typename Work>
  void run(std::uint32_t count, const Work& work) {
    run_erased(count, &work, [](const void* erased, std::uint32_t task) {
      (*static_cast<const Work*>(erased))(task);
    });
  }

 private:
  using Call = void (*)(const void* work, std::uint32_t task);

  void run_erased(std::uint32_t count, const void* work, Call call);
  void serve();
  void take_tasks();
  void stop();

  const void* work_ = nullptr;
  Call call_ = nullptr;
  std::uint32_t task_count_ = 0;
  std::exception_ptr failure_;
  std::mutex failure_mutex_;

  // Counts down as tasks are taken. A job ends when its tasks are done, whether or not every
  // worker woke for it, so a thread that the system has set aside holds nobody up.
  alignas(64) std::atomic<std::int64_t> untaken_{0};
  alignas(64) std::atomic<std::uint32_t> unfinished_{0};
  alignas(64) std::atomic<std::uint32_t> job_number_{0};
  std::atomic<bool> stopping_{false};
  std::vector<std::thread> workers_;
};

}  // namespace daedal
