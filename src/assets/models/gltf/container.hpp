// The two wrappings of glTF: plain JSON, and the chunks of a `.glb` file.
#pragma once

#include <bit>
#include <optional>
#include <string>
#include <string_view>

namespace daedal::gltf {

// Numbers are copied to and from files as they lie in memory.
static_assert(std::endian::native == std::endian::little);

struct Container {
  std::string_view json{};
  std::optional<std::string_view> binary{};
};

bool is_gltf(std::string_view bytes);

// Errors call the file `name`.
Container unwrap(std::string_view bytes, std::string_view name);

std::string wrap_as_glb(std::string_view json, std::string_view binary);

}  // namespace daedal::gltf
