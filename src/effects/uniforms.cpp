// Reading uniforms' declarations, giving them slots, and writing them anew.
#include "effects/uniforms.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <cmath>

#include "effects/refusal.hpp"

namespace daedal::effects {
namespace {

struct UniformType {
  std::string_view name;
  std::uint32_t rows;
  std::string_view swizzle;  // What it takes of each row.
};

// By `ValueType`.
constexpr std::array<UniformType, 9> uniform_types{{{"bool", 1, "x"},
                                                    {"int", 1, "x"},
                                                    {"float", 1, "x"},
                                                    {"vec2", 1, "xy"},
                                                    {"vec3", 1, "xyz"},
                                                    {"vec4", 1, "xyzw"},
                                                    {"mat3", 3, "xyz"},
                                                    {"mat4", 4, "xyzw"},
                                                    {"sampler2D", 0, ""}}};

struct EngineValue {
  std::string_view name;
  ValueType type;
  Source source;
};

constexpr std::array<EngineValue, 6> engine_values{
    {{"time", ValueType::number, Source::time},
     {"camera_position", ValueType::vec3, Source::camera_position},
     {"model_matrix", ValueType::mat4, Source::model_matrix},
     {"inverse_model_matrix", ValueType::mat4, Source::inverse_model_matrix},
     {"view_matrix", ValueType::mat4, Source::view_matrix},
     {"projection_matrix", ValueType::mat4, Source::projection_matrix}}};

const UniformType& describe(ValueType type) {
  return uniform_types.at(static_cast<std::size_t>(type));
}

ValueType uniform_type_named(const Token& name) {
  const auto* type = std::ranges::find(uniform_types, name.text, &UniformType::name);
  if (type == uniform_types.end()) {
    refuse(name.line,
           "a uniform is a bool, int, float, vec2, vec3, vec4, mat3, mat4 or sampler2D, not '{}'",
           name.text);
  }
  return static_cast<ValueType>(type - uniform_types.begin());
}

Source source_of(const Token& name, ValueType type) {
  const auto* value = std::ranges::find(engine_values, name.text, &EngineValue::name);
  if (value == engine_values.end()) return Source::parameter;
  if (value->type != type) {
    refuse(name.line, "the engine sets '{}', which must be a {}", name.text,
           describe(value->type).name);
  }
  return value->source;
}

std::string bound_declaration(const Uniform& uniform) {
  if (uniform.type == ValueType::texture) {
    return fmt::format("layout(binding = {}) uniform sampler2D {};", uniform.slot, uniform.name);
  }
  const UniformType& type = describe(uniform.type);
  std::string rows;
  for (std::uint32_t row = 0; row < type.rows; ++row) {
    rows +=
        fmt::format("{}daedal_rows[{}].{}", row > 0 ? "," : "", uniform.slot + row, type.swizzle);
  }
  return fmt::format("{0} {1} = {0}({2});", type.name, uniform.name, rows);
}

void append_scalars(const Module& module, Id id, int line, std::vector<float>& scalars) {
  const Instruction& constant = module.definition(id);
  if (constant.opcode == spv::OpConstantComposite) {
    for (const Id part : constant.operands) append_scalars(module, part, line, scalars);
  } else if (constant.opcode != spv::OpConstant) {
    scalars.push_back(constant.opcode == spv::OpConstantTrue ? 1.0F : 0.0F);
  } else if (module.definition(constant.type).opcode == spv::OpTypeFloat) {
    scalars.push_back(std::bit_cast<float>(constant.operands[0]));
    if (!std::isfinite(scalars.back())) refuse(line, "this default is not a finite number");
  } else {
    constexpr std::int32_t most = 1 << 24;  // A float holds every integer up to this.
    const auto integer = std::bit_cast<std::int32_t>(constant.operands[0]);
    if (integer < -most || integer > most) refuse(line, "an int uniform is at most {}", most);
    scalars.push_back(static_cast<float>(integer));
  }
}

}  // namespace

DeclaredUniforms::DeclaredUniforms(Tokens code) {
  for (std::size_t position = 0; position < code.size(); ++position) {
    if (code[position] != "uniform") continue;
    const Tokens rest = code.subspan(position);
    const auto end = std::ranges::find(rest, ";", &Token::text);
    if (end == rest.end()) return;  // glslang will object.
    read_statement({rest.begin(), end + 1});
    position += end - rest.begin();
  }
}

void DeclaredUniforms::read_statement(Tokens statement) {
  const int line = statement.front().line;
  const Token precision = statement[1];
  std::size_t position =
      precision == "lowp" || precision == "mediump" || precision == "highp" ? 2 : 1;
  if (token_at(statement, position + 1) == "{") {
    refuse(line, "blocks are not in the effect language: declare each uniform alone");
  }
  const ValueType type = uniform_type_named(statement[position]);

  std::string bound;
  while (statement[position] != ";") {
    const Token& name = statement[++position];
    if (name == "[" || token_at(statement, position + 1) == "[") {
      refuse(name.line, "a uniform cannot be an array");
    }
    bound += bound_declaration(add(name, type));
    for (; statement[position] != "," && statement[position] != ";"; ++position) {
      if (statement[position].opens()) position += bracketed(statement, position).size();
      position = std::min(position, statement.size() - 2);
    }
  }
  bound.append(statement.back().line - line, '\n');
  statements_.push_back({text_of(statement), bound});
}

const Uniform& DeclaredUniforms::add(const Token& name, ValueType type) {
  const std::uint32_t slot = type == ValueType::texture ? texture_count_++ : row_count_;
  row_count_ += describe(type).rows;
  if (texture_count_ > max_textures) {
    refuse(name.line, "an effect has at most {} textures", max_textures);
  }
  if (row_count_ > max_value_rows) {
    refuse(name.line, "an effect's uniforms take at most {} vectors", max_value_rows);
  }
  declared_.push_back({{std::string(name.text), type, source_of(name, type), slot}, name.line});
  return declared_.back().uniform;
}

std::vector<Uniform> DeclaredUniforms::uniforms() const {
  std::vector<Uniform> uniforms;
  uniforms.reserve(declared_.size());
  for (const Declared& each : declared_) uniforms.push_back(each.uniform);
  return uniforms;
}

std::vector<glm::vec4> DeclaredUniforms::default_rows(const Module& module) const {
  std::vector<glm::vec4> rows(row_count_, glm::vec4(0.0F));
  for (const Instruction& variable : module.variables(spv::StorageClassUniformConstant)) {
    if (variable.operands.size() < 2) continue;
    const std::string name = module.name_of(variable.result);
    for (const auto& [uniform, line] : declared_) {
      if (uniform.name != name) continue;
      std::vector<float> scalars;
      append_scalars(module, variable.operands[1], line, scalars);
      const std::size_t width = describe(uniform.type).swizzle.size();
      for (std::size_t index = 0; index < scalars.size(); ++index) {
        rows[uniform.slot + index / width][static_cast<int>(index % width)] = scalars[index];
      }
    }
  }
  return rows;
}

std::string DeclaredUniforms::bind(std::string_view text) const {
  std::string bound = fmt::format("layout(std140) uniform daedal_Rows {{ vec4 daedal_rows[{}]; }};",
                                  std::max(row_count_, 1U));
  for (const Statement& statement : statements_) {
    const std::size_t before = statement.written.data() - text.data();
    bound.append(text.substr(0, before)).append(statement.bound);
    text.remove_prefix(before + statement.written.size());
  }
  return bound.append(text);
}

}  // namespace daedal::effects
