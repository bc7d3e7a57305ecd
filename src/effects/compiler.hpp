// From an effect's text to the forms that back ends run.
#pragma once

#include <cstdint>
#include <glm/vec4.hpp>
#include <string>
#include <string_view>
#include <vector>

#include "effects/interface.hpp"
#include "effects/program.hpp"

namespace daedal::effects {

// In the order of `ParameterValue`'s alternatives.
enum class ValueType : std::uint8_t {
  boolean,
  integer,
  number,
  vec2,
  vec3,
  vec4,
  mat3,
  mat4,
  texture
};

// Who sets a uniform. The engine's values have these names in an effect.
enum class Source : std::uint8_t {
  parameter,
  time,
  camera_position,
  model_matrix,
  inverse_model_matrix,
  view_matrix,
  projection_matrix,
};

struct Uniform {
  std::string name;
  ValueType type = ValueType::number;
  Source source = Source::parameter;
  // A texture's number, or a value's first row. A matrix takes a row for each column, and anything
  // else the start of one. Integers and booleans are held as floats.
  std::uint32_t slot = 0;
};

// One function of an effect, with all that it does not need removed.
struct Shader {
  Fields reads = 0;
  Fields writes = 0;                // The other fields stay as they came in.
  std::uint32_t textures_read = 0;  // A bit for each.
  // An optimised fragment shader with one function. Its inputs and outputs lie at their fields'
  // numbers, its samplers are bound at theirs, and its one uniform block is an array of the rows.
  std::vector<std::uint32_t> spirv;
  // The same as `void run_effect()` in GLSL 3.30. The GPU renderer declares what that uses: fields
  // such as `given_uv` and `made_alpha`, samplers such as `effect_texture_0`, and `effect_rows`.
  std::string glsl;
  Program program{};  // The same for the CPU.
};

struct CompiledEffect {
  std::vector<Uniform> uniforms;
  std::vector<glm::vec4> default_rows;
  Shader surface;
  Shader alpha;  // It writes that alone, for the outlines of cut-outs.
  // The file has `#pragma cutout`, so a material that would be opaque is a cut-out.
  bool cuts_out = false;
};

// Throws `ErrorKind::bad_file` with `name` and the line, for anything outside the language too.
CompiledEffect compile(std::string_view source, std::string_view name);

}  // namespace daedal::effects
