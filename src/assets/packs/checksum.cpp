#include "assets/packs/checksum.hpp"

#include <fmt/format.h>
#include <nettle/version.h>

#include <array>
#include <cstdint>

namespace daedal {

void Checksum::add(std::string_view bytes) {
  sha256_update(&context_, bytes.size(), reinterpret_cast<const std::uint8_t*>(bytes.data()));
}

std::string Checksum::text() const {
  sha256_ctx finished = context_;
  std::array<std::uint8_t, SHA256_DIGEST_SIZE> digest{};
#if NETTLE_VERSION_MAJOR < 4
  sha256_digest(&finished, digest.size(), digest.data());
#else
  sha256_digest(&finished, digest.data());
#endif
  return fmt::format("{:02x}", fmt::join(digest, ""));
}

}  // namespace daedal
