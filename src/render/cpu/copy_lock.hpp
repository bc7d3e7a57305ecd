// Lets the threads of a batch, each with a view of its own, lay out the resources that they share.
#pragma once

#include <atomic>
#include <thread>

#include "resources/device_copy.hpp"

namespace daedal::cpu {

// Held while the CPU's copy is checked, and remade if it is old. It then stays as it is until the
// frame or the batch ends, so reading it takes no lock.
class CopyLock {
 public:
  explicit CopyLock(DeviceCopies& copies) : is_held_(copies.cpu_is_locked) {
    while (is_held_.exchange(true, std::memory_order_acquire)) std::this_thread::yield();
  }
  CopyLock(const CopyLock&) = delete;
  CopyLock& operator=(const CopyLock&) = delete;
  ~CopyLock() { is_held_.store(false, std::memory_order_release); }

 private:
  std::atomic_ref<bool> is_held_;
};

}  // namespace daedal::cpu
