// Zip files put together from the specification, apart from libzip.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

namespace daedal::test {

struct ZipItem {
  std::string name;
  std::string bytes{};
  std::uint32_t mode = 0100644;
  std::uint16_t flags = 0;
  std::uint16_t method = 0;  // The bytes are stored as they are, whatever this says.
  std::optional<std::uint32_t> claimed_size{};
};

std::string zip_of(const std::vector<ZipItem>& items);

// In `size` bytes, the lowest first.
std::string little_endian(std::uint64_t number, int size);

}  // namespace daedal::test
