// Writing arrays in version 1.0 of the .npy format.
#include "ground_truth_output.hpp"

#include <fmt/core.h>

#include <bit>

namespace daedal::app {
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

}  // namespace

void write_ground_truth(const GroundTruth& truth, const DrawOptions& options, int frame,
                        std::string_view model) {
  const bool is_last = frame == options.timeline.frame_count() - 1;
  const auto write = [&](const std::optional<FilePattern>& file, const auto& values,
                         std::string_view type, std::string_view shape) {
    if (!file || !(is_last || file->is_numbered())) return;
    std::string bytes = npy_header(type, shape);
    bytes.append(reinterpret_cast<const char*>(values.data()), std::span(values).size_bytes());
    write_result(file->expand(frame, model), bytes);
  };
  const Size size = options.resolution;
  const std::string rows_and_columns = fmt::format("{}, {}", size.height, size.width);
  write(options.depth, truth.depth, "<f4", rows_and_columns);
  write(options.ids, truth.ids, "<u4", rows_and_columns);
  write(options.normals, truth.normals, "<f4", rows_and_columns + ", 3");
}

}  // namespace daedal::app
