// Refusals that several layers make in the same words.
#pragma once

#include <cstdint>
#include <daedal/image.hpp>
#include <string_view>

namespace daedal {

// The rules for one thing that a caller describes.
struct Rules {
  // Unless it holds, throws `ErrorKind::invalid_argument` with "<owner>'s <rule>".
  void require(bool holds, std::string_view rule) const {
    if (!holds) refuse(rule);
  }
  [[noreturn]] void refuse(std::string_view rule) const;

  std::string_view owner;  // Such as "a camera".
};

// Throws `ErrorKind::invalid_argument` for a side below 1, and `ErrorKind::limit` for one above
// `max_image_side`. `owner` is such as "a window".
void check_sides(std::string_view owner, Size size);

// Throws `ErrorKind::limit`, with a message that calls the file `name`.
void check_file_size(std::string_view name, std::uint64_t size, std::uint64_t max_bytes);

}  // namespace daedal
