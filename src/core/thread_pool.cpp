#include "core/thread_pool.hpp"

#include <chrono>
#include <system_error>
#include <utility>

#include "core/fail.hpp"
#include "core/float_mode.hpp"

namespace daedal {
namespace {

// The gaps between a frame's jobs are shorter than this, and waking a sleeper takes about as long.
constexpr std::chrono::microseconds time_before_sleep{200};

void wait_for_change(const std::atomic<std::uint32_t>& value, std::uint32_t old) {
  const auto bedtime = std::chrono::steady_clock::now() + time_before_sleep;
  while (value.load() == old && std::chrono::steady_clock::now() < bedtime) {
    std::this_thread::yield();
  }
  value.wait(old);
}

}  // namespace

ThreadPool::ThreadPool(int threads) {
  try {
    for (int thread = 1; thread < threads; ++thread) {
      workers_.emplace_back([this] { serve(); });
    }
  } catch (const std::system_error& error) {
    stop();
    fail(ErrorKind::unavailable, "cannot start {} threads: {}", threads, error.what());
  }
}

ThreadPool::~ThreadPool() { stop(); }

void ThreadPool::stop() {
  stopping_ = true;
  ++job_number_;
  job_number_.notify_all();
  for (std::thread& worker : workers_) worker.join();
}

void ThreadPool::run_erased(std::uint32_t count, const void* work, Call call) {
  work_ = work;
  call_ = call;
  task_count_ = count;
  unfinished_ = count;
  untaken_ = count;  // Publishes the job.
  if (count > 1 && !workers_.empty()) {
    ++job_number_;
    job_number_.notify_all();
  }
  take_tasks();
  for (std::uint32_t left = unfinished_; left != 0; left = unfinished_) {
    wait_for_change(unfinished_, left);
  }
  if (failure_) std::rethrow_exception(std::exchange(failure_, nullptr));
}

void ThreadPool::serve() {
  const StandardFloatMode float_mode;
  for (std::uint32_t seen = 0; !stopping_;) {
    wait_for_change(job_number_, seen);
    seen = job_number_;
    take_tasks();
  }
}

void ThreadPool::take_tasks() {
  std::uint32_t done = 0;
  for (std::int64_t left = untaken_--; left > 0; left = untaken_--) {
    try {
      call_(work_, task_count_ - static_cast<std::uint32_t>(left));
    } catch (...) {
      const std::scoped_lock lock(failure_mutex_);
      failure_ = std::current_exception();
    }
    ++done;
  }
  if (done != 0 && unfinished_.fetch_sub(done) == done) unfinished_.notify_one();
}

}  // namespace daedal
