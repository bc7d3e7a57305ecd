// glTF files put together from the specification, apart from the engine's writer.
#pragma once

#include "assets/models/model_files.hpp"

namespace daedal::test {

// Gathers buffer views and accessors, which count from 0 in the order that they are added.
class GltfText {
 public:
  // `members` is JSON text, with a leading comma.
  GltfText& view(std::string_view bytes, std::string_view members = {});
  GltfText& accessor(std::string_view members);
  // An accessor with a packed view of its own.
  template <typename Number>
  GltfText& array(std::string_view type, const std::vector<Number>& numbers,
                  std::string_view members = {}) {
    const int code = std::is_floating_point_v<Number> ? 5126
                     : sizeof(Number) == 4            ? 5125
                                           : 5118 + 2 * sizeof(Number) + std::is_unsigned_v<Number>;
    return packed(type, code, numbers.size(), raw_bytes(numbers), members);
  }

  // The whole file, with these further members and its buffer in a data URI.
  [[nodiscard]] std::string with(std::string_view members) const;
  // The same with one node, whose mesh has one primitive with these members.
  [[nodiscard]] std::string with_primitive(std::string_view primitive,
                                           std::string_view members = {}) const;
  [[nodiscard]] std::string as_glb(std::string_view members) const;

 private:
  GltfText& packed(std::string_view type, int code, std::size_t numbers, std::string_view bytes,
                   std::string_view members);
  [[nodiscard]] std::string json(std::string_view uri, std::string_view members) const;

  std::string buffer_;
  std::vector<std::string> views_;
  std::vector<std::string> accessors_;
};

// Accessor 0 is the corners (0, 0, 0), (1, 0, 0) and (0, 1, 0).
GltfText gltf_triangle();

// A textured triangle whose image has this URI.
std::string gltf_with_image(std::string_view uri);

std::string data_uri(std::string_view bytes);

std::string repeated(std::string_view text, int times, std::string_view separator = ",");

}  // namespace daedal::test
