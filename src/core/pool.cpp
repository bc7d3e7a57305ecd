#include "core/pool.hpp"

#include <atomic>

namespace daedal {

std::uint16_t new_pool_owner() {
  // The engine's only shared state. It tells owners apart and affects nothing else.
  static std::atomic<std::uint64_t> pools_made{0};
  return static_cast<std::uint16_t>(pools_made++ % UINT16_MAX + 1);
}

void fail_handle(std::uint64_t handle, std::uint16_t owner, std::string_view noun) {
  if (handle == 0) fail(ErrorKind::invalid_handle, "the {} handle is null", noun);
  if (HandleBits::unpack(handle).owner != owner) {
    fail(ErrorKind::invalid_handle, "the {} belongs to another engine or scene", noun);
  }
  fail(ErrorKind::invalid_handle, "the {} was destroyed", noun);
}

}  // namespace daedal
