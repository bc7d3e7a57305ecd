#include "assets/packs/zip_bytes.hpp"

#include <zlib.h>

namespace daedal::test {

std::string little_endian(std::uint64_t number, int size) {
  std::string bytes;
  for (; size > 0; --size, number >>= 8U) bytes += static_cast<char>(number);
  return bytes;
}

std::string zip_of(const std::vector<ZipItem>& items) {
  const auto two = [](std::uint64_t number) { return little_endian(number, 2); };
  const auto four = [](std::uint64_t number) { return little_endian(number, 4); };
  constexpr int made_on_unix = 0x0314;
  constexpr int needs_version = 20;
  constexpr int first_of_1980 = 0x21;
  std::string entries;
  std::string directory;
  for (const ZipItem& item : items) {
    const auto crc =
        crc32_z(0, reinterpret_cast<const Bytef*>(item.bytes.data()), item.bytes.size());
    const std::string fields = two(needs_version) + two(item.flags) + two(item.method) + two(0) +
                               two(first_of_1980) + four(crc) + four(item.bytes.size()) +
                               four(item.claimed_size.value_or(item.bytes.size())) +
                               two(item.name.size()) + two(0);
    directory += "PK\1\2" + two(made_on_unix) + fields + two(0) + two(0) + two(0) +
                 four(item.mode << 16U) + four(entries.size()) + item.name;
    entries += "PK\3\4" + fields + item.name + item.bytes;
  }
  return entries + directory + "PK\5\6" + four(0) + two(items.size()) + two(items.size()) +
         four(directory.size()) + four(entries.size()) + two(0);
}

}  // namespace daedal::test
