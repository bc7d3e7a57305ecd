// Writing arrays in version 1.0 of the .npy format.
#include <bit>
#include <daedal/npy.hpp>

#include "core/fail.hpp"

namespace daedal {
namespace {

static_assert(std::endian::native == std::endian::little && sizeof(glm::vec3) == 3 * sizeof(float));

std::string npy_header(std::string_view type, std::string_view shape) {
  constexpr std::string_view magic_and_version{"\x93NUMPY\x01\x00", 8};
  constexpr std::size_t length_bytes = 2;
  constexpr std::size_t alignment = 64;
  std::string text =
      fmt::format("{{'descr': '{}', 'fortran_order': False, 'shape': ({}), }}", type, shape);
  while ((magic_and_version.size() + length_bytes + text.size() + 1) % alignment != 0) text += ' ';
  text += '\n';
  return std::string(magic_and_version) + static_cast<char>(text.size() % 256) +
         static_cast<char>(text.size() / 256) + text;
}

template <typename Value>
std::string npy_file(std::span<const Value> values, Size size, std::string_view type,
                     std::string_view further_axes = "") {
  if (size.width < 1 || size.height < 1 ||
      std::ssize(values) != std::int64_t{size.width} * size.height) {
    fail(ErrorKind::invalid_argument, "{} values do not make an array of {}x{} pixels",
         values.size(), size.width, size.height);
  }
  std::string bytes =
      npy_header(type, fmt::format("{}, {}{}", size.height, size.width, further_axes));
  bytes.append(reinterpret_cast<const char*>(values.data()), values.size_bytes());
  return bytes;
}

}  // namespace

std::string encode_npy(std::span<const float> values, Size size) {
  return npy_file(values, size, "<f4");
}

std::string encode_npy(std::span<const std::uint32_t> values, Size size) {
  return npy_file(values, size, "<u4");
}

std::string encode_npy(std::span<const glm::vec3> values, Size size) {
  return npy_file(values, size, "<f4", ", 3");
}

}  // namespace daedal
