#include "overlay/block_font.hpp"

#include <cstddef>
#include <initializer_list>
#include <map>

namespace daedal::test {
namespace {

// Big-endian, in 16 bits each.
std::string shorts(std::initializer_list<int> values) {
  std::string bytes;
  for (const int value : values) bytes += {static_cast<char>(value >> 8), static_cast<char>(value)};
  return bytes;
}

std::string longs(std::initializer_list<std::size_t> values) {
  std::string bytes;
  for (const std::size_t value : values) {
    bytes += shorts({static_cast<int>(value >> 16U), static_cast<int>(value & 0xFFFFU)});
  }
  return bytes;
}

// One subtable, of format 12, with a group for each character.
std::string character_map(std::u32string_view characters) {
  std::string table = shorts({0, 1, 3, 10}) + longs({12}) + shorts({12, 0}) +
                      longs({16 + 12 * characters.size(), 0, characters.size()});
  for (const char32_t character : characters) table += longs({character, character, 1});
  return table;
}

}  // namespace

std::string block_font(std::u32string_view characters, int tenths_wide) {
  const int width = 100 * tenths_wide;
  // One contour, its bounds, four points on the curve, and the steps in x and in y between them.
  const std::string block = shorts({1, 0, 0, width, 800, 3, 0, 0x0101, 0x0101}) +
                            shorts({0, 0, width, 0}) + shorts({0, 800, 0, -800});
  const std::map<std::string, std::string> tables{
      {"cmap", character_map(characters)},
      {"glyf", block},
      {"head", longs({0x10000, 0, 0, 0x5F0F3CF5}) + shorts({0, 1000}) + longs({0, 0, 0, 0}) +
                   shorts({0, 0, width, 800, 0, 8, 2, 0, 0})},
      {"hhea", shorts({1, 0, 800, -200, 0, 1000, 0, 0, width, 1, 0, 0, 0, 0, 0, 0, 0, 2})},
      {"hmtx", shorts({1000, 0, 1000, 0})},
      {"loca", shorts({0, 0, static_cast<int>(block.size() / 2)})},
      {"maxp", shorts({1, 0, 2, 4, 1, 0, 0, 2, 0, 0, 0, 0, 0, 0, 0, 0})},
  };
  std::string directory = shorts({1, 0, static_cast<int>(tables.size()), 64, 2, 48});
  std::string contents;
  for (const auto& [tag, table] : tables) {
    directory += tag + longs({0, 12 + 16 * tables.size() + contents.size(), table.size()});
    contents += table + std::string(table.size() % 4, '\0');
  }
  return directory + contents;
}

}  // namespace daedal::test
