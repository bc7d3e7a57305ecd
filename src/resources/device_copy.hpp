// The form in which a back end keeps a resource.
#pragma once

#include <cstdint>
#include <memory>

namespace daedal {

// A back end derives its own kind, and builds it when it prepares or first draws the resource.
struct DeviceCopy {
  DeviceCopy() = default;
  DeviceCopy(const DeviceCopy&) = delete;
  DeviceCopy& operator=(const DeviceCopy&) = delete;
  virtual ~DeviceCopy() = default;

  std::uint64_t version = 0;  // Of the resource, when this was made from it.
};

// The copies are caches: disabling a resource drops them, and the next frame rebuilds them.
struct DeviceCopies {
  std::unique_ptr<DeviceCopy> cpu;
  std::unique_ptr<DeviceCopy> gpu;
  bool cpu_is_locked = false;  // See `cpu::CopyLock`.
};

// The copy in `slot`, after `refresh(copy)` if it is new or older than `version`.
template <typename Copy, typename Refresh>
Copy& current_copy(std::unique_ptr<DeviceCopy>& slot, std::uint64_t version, Refresh refresh) {
  if (!slot) slot = std::make_unique<Copy>();
  auto& copy = static_cast<Copy&>(*slot);
  if (copy.version != version) {
    refresh(copy);
    copy.version = version;
  }
  return copy;
}

}  // namespace daedal
