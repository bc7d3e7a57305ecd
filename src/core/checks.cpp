#include "core/checks.hpp"

#include <algorithm>

#include "core/fail.hpp"

namespace daedal {

void Rules::refuse(std::string_view rule) const {
  fail(ErrorKind::invalid_argument, "{}'s {}", owner, rule);
}

void check_sides(std::string_view owner, Size size) {
  const bool too_small = std::min(size.width, size.height) < 1;
  if (!too_small && std::max(size.width, size.height) <= max_image_side) return;
  fail(too_small ? ErrorKind::invalid_argument : ErrorKind::limit,
       "{} cannot be {}x{}: each side must be from 1 to {} pixels", owner, size.width, size.height,
       max_image_side);
}

void check_file_size(std::string_view name, std::uint64_t size, std::uint64_t max_bytes) {
  if (size <= max_bytes) return;
  fail(ErrorKind::limit, "{}: the file is larger than the limit of {} bytes", name, max_bytes);
}

}  // namespace daedal
