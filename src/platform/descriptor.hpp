// An open POSIX file descriptor.
#pragma once

#include <cstddef>
#include <span>
#include <string_view>
#include <system_error>
#include <utility>

namespace daedal {

// The cause of the last failed system call on this thread.
std::error_code last_system_error();

// Owns a descriptor. Its calls carry on after a signal, and wait on non-blocking descriptors.
class Descriptor {
 public:
  Descriptor() = default;
  // Takes what `open` returns, even -1.
  explicit Descriptor(int number) : number_(number) {}
  Descriptor(Descriptor&& other) noexcept : number_(std::exchange(other.number_, -1)) {}
  Descriptor& operator=(Descriptor&& other) noexcept;
  ~Descriptor() { close(); }

  explicit operator bool() const { return number_ >= 0; }
  [[nodiscard]] int number() const { return number_; }

  // Returns how many bytes came: 0 at the end, and with an `error`.
  std::size_t read_some(std::span<char> buffer, std::error_code& error) const;
  [[nodiscard]] std::error_code write_all(std::string_view bytes) const;
  // Some file systems report a full disk only now.
  std::error_code close();

 private:
  int number_ = -1;
};

}  // namespace daedal
