// Small readings that several parts of the glTF reader make.
#pragma once

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

#include "assets/models/gltf/json.hpp"
#include "assets/models/gltf/vocabulary.hpp"
#include "assets/models/model_source.hpp"
#include "text/strings.hpp"

namespace daedal::gltf {

// The enumerator at the position that the string `value` has in `names`.
template <typename Enum>
Enum choice_of(const Json& value, std::span<const std::string_view> names) {
  const auto found = std::ranges::find(names, value.text());
  if (found == names.end()) {
    value.refuse("\"{}\" is not one of {}", text::excerpt_of(value.text()), fmt::join(names, ", "));
  }
  return static_cast<Enum>(found - names.begin());
}

// What the engine's writer has noted on `owner`. Others may put anything at all in `extras`.
inline Json own_extras_of(const Json& owner) {
  const Json extras = owner["extras"];
  const bool is_ours = extras.is_object() && extras[own_extras_key].is_object();
  return is_ours ? extras[own_extras_key] : Json(nullptr, {}, {});
}

}  // namespace daedal::gltf
