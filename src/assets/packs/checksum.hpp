// SHA-256, through Nettle.
#pragma once

#include <nettle/sha2.h>

#include <string>
#include <string_view>

namespace daedal {

class Checksum {
 public:
  static constexpr std::size_t digits = std::size_t{2} * SHA256_DIGEST_SIZE;

  Checksum() { sha256_init(&context_); }

  void add(std::string_view bytes);
  // In lower-case hexadecimal digits.
  [[nodiscard]] std::string text() const;

 private:
  sha256_ctx context_{};
};

}  // namespace daedal
