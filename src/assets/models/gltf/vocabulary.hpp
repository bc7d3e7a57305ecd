// glTF's names and numbers for things, which the reader and the writer share.
#pragma once

#include <array>
#include <cstdint>
#include <string_view>

namespace daedal::gltf {

enum class ComponentType {
  int8 = 5120,
  uint8 = 5121,
  int16 = 5122,
  uint16 = 5123,
  uint32 = 5125,
  float32 = 5126,
};

// 0 for a type that glTF lacks.
constexpr std::size_t component_bytes(ComponentType type) {
  if (type == ComponentType::int8 || type == ComponentType::uint8) return 1;
  if (type == ComponentType::int16 || type == ComponentType::uint16) return 2;
  return type == ComponentType::uint32 || type == ComponentType::float32 ? 4 : 0;
}

// How many `Number`s make a `Value`, such as a vector or a matrix.
template <typename Value, typename Number = float>
constexpr std::size_t components_of() {
  constexpr std::size_t number_bytes = sizeof(Number);
  return sizeof(Value) / number_bytes;
}

enum class PrimitiveMode {
  points,
  lines,
  line_loop,
  line_strip,
  triangles,
  triangle_strip,
  triangle_fan,
};

// The accessor type with this many components.
constexpr std::string_view type_with(std::size_t components) {
  constexpr std::array<std::string_view, 4> vectors{"SCALAR", "VEC2", "VEC3", "VEC4"};
  return components == 16 ? "MAT4" : vectors[components - 1];
}

// In the order of the engine's enumerations.
inline constexpr std::array<std::string_view, 3> alpha_mode_names{"OPAQUE", "MASK", "BLEND"};
inline constexpr std::array<std::string_view, 3> light_type_names{"directional", "point", "spot"};
inline constexpr std::array<std::string_view, 3> interpolation_names{"STEP", "LINEAR",
                                                                     "CUBICSPLINE"};
inline constexpr std::array<std::string_view, 4> animated_path_names{"translation", "rotation",
                                                                     "scale", "weights"};
// Not glTF's: these are in a material's own extras.
inline constexpr std::array<std::string_view, 3> reflection_names{"automatic", "scene",
                                                                  "environment"};
inline constexpr std::array<std::uint32_t, 3> wrap_codes{10497, 33071, 33648};

inline constexpr std::uint32_t nearest_filter_code = 9728;
inline constexpr std::uint32_t linear_filter_code = 9729;
inline constexpr std::uint32_t trilinear_filter_code = 9987;

// The member of `extras` that holds what the engine knows and glTF does not.
inline constexpr std::string_view own_extras_key = "daedal";
// The `format` in the asset's own extras. It rises only for what an older reader would misread:
// further members are passed over.
inline constexpr std::uint64_t own_extras_format = 1;

}  // namespace daedal::gltf
