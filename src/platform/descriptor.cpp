// Reading and writing descriptors to the end, whatever interrupts it.
#include "platform/descriptor.hpp"

#include <poll.h>
#include <unistd.h>

#include <cerrno>

namespace daedal {
namespace {

// Whether the call that just failed should be made again. Waits for `event` if it must.
bool worth_retrying(int descriptor, short event) {
  if (errno != EAGAIN) return errno == EINTR;
  pollfd wanted{.fd = descriptor, .events = event, .revents = 0};
  return poll(&wanted, 1, -1) >= 0 || errno == EINTR;
}

}  // namespace

std::error_code last_system_error() { return {errno, std::generic_category()}; }

Descriptor& Descriptor::operator=(Descriptor&& other) noexcept {
  std::swap(number_, other.number_);
  other.close();
  return *this;
}

std::size_t Descriptor::read_some(std::span<char> buffer, std::error_code& error) const {
  do {
    const ssize_t count = read(number_, buffer.data(), buffer.size());
    if (count >= 0) return static_cast<std::size_t>(count);
  } while (worth_retrying(number_, POLLIN));
  error = last_system_error();
  return 0;
}

std::error_code Descriptor::write_all(std::string_view bytes) const {
  while (!bytes.empty()) {
    const ssize_t count = write(number_, bytes.data(), bytes.size());
    if (count >= 0) {
      bytes.remove_prefix(static_cast<std::size_t>(count));
    } else if (!worth_retrying(number_, POLLOUT)) {
      return last_system_error();
    }
  }
  return {};
}

std::error_code Descriptor::close() {
  if (number_ < 0 || ::close(std::exchange(number_, -1)) == 0 || errno == EINTR) return {};
  return last_system_error();
}

}  // namespace daedal
