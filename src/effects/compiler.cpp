// The stages of compiling an effect, in order.
#include "effects/compiler.hpp"

#include <algorithm>
#include <charconv>

#include "core/fail.hpp"
#include "core/float_mode.hpp"
#include "effects/agreement.hpp"
#include "effects/glslang.hpp"
#include "effects/loops.hpp"
#include "effects/lowering/stages.hpp"
#include "effects/optimiser.hpp"
#include "effects/refusal.hpp"
#include "effects/source.hpp"
#include "effects/subset.hpp"
#include "effects/syntax.hpp"
#include "effects/translation.hpp"
#include "effects/uniforms.hpp"
#include "platform/deep_stack.hpp"

namespace daedal::effects {
namespace {

constexpr std::string_view engine_structs =
    "struct Point { vec3 position, normal, tangent, bitangent; vec2 uv, second_uv; vec4 color; };"
    "struct Surface { vec3 base_color; float alpha; vec3 normal; float roughness, metallic;"
    " vec3 emissive; };";

// Only the engine's own declarations use these: the user's text has compiled without them.
constexpr std::string_view layout_extensions =
    "#extension GL_ARB_separate_shader_objects : require\n"
    "#extension GL_ARB_shading_language_420pack : require\n";

// Its inputs and outputs, and a `main` that calls the user's function.
std::string entry_point() {
  std::string declarations;
  std::array<std::string, 2> arguments;  // For the point, and for the surface.
  std::string results;
  for (std::size_t field = 0; field < field_names.size(); ++field) {
    const bool is_of_surface = field >= static_cast<std::size_t>(Field::base_color);
    const auto declare = [&](std::string_view direction) {
      declarations += fmt::format("layout(location = {0}) {1} {2} daedal_{1}_{0};", field,
                                  direction, glsl_type_of(field));
    };
    declare("in");
    std::string& list = arguments.at(is_of_surface ? 1 : 0);
    list += fmt::format("{}daedal_in_{}", list.empty() ? "" : ",", field);
    if (!is_of_surface) continue;
    declare("out");
    results += fmt::format("daedal_out_{} = s.{};", field, field_names.at(field));
  }
  return fmt::format("{} void main() {{ Surface s = Surface({}); surface(Point({}), s); {} }}",
                     declarations, arguments[1], arguments[0], results);
}

// Of glslang's log this tells the first error, since the others tend to follow from it.
[[noreturn]] void refuse_as_logged(std::string_view log, Tokens code) {
  const auto skip_past = [&](std::string_view mark) {
    if (const auto place = log.find(mark); place != log.npos)
      log.remove_prefix(place + mark.size());
  };
  const auto up_to = [&](char end) { return log.substr(0, log.find(end)); };
  skip_past("ERROR: ");
  if (log.starts_with("Linking")) {
    // It names a function on its next line, and no place.
    const bool recurses = up_to('\n').find("Recursion") != log.npos;
    skip_past("\n    ");
    const auto name = std::ranges::find(code, up_to('('), &Token::text);
    if (name == code.end()) refuse(0, "{}", up_to('\n'));
    if (!recurses) refuse(name->line, "'{}' is called but never defined", name->text);
    refuse(name->line, "'{}' comes to call itself: recursion is not in the effect language",
           name->text);
  }
  int line = 0;
  skip_past(":");
  std::from_chars(log.data(), log.data() + log.size(), line);
  skip_past(": ");
  if (log.starts_with("'' :")) skip_past(":");
  log = up_to('\n');
  log.remove_prefix(std::min(log.find_first_not_of(' '), log.size()));
  refuse(line, "{}", log.substr(0, log.find_last_not_of(' ') + 1));
}

Module compile_text(std::string_view extensions, std::string_view text, std::string_view entry,
                    Tokens code) {
  const std::string source =
      fmt::format("#version 330 core\n{}{}\n#line 1\n{} {}\n", extensions, engine_structs,
                  text.substr(0, text.find_last_not_of(" \n") + 1), entry);
  try {
    return Module(compile_glsl(GlslKind::effect, source));
  } catch (const GlslError& error) {
    refuse_as_logged(error.what(), code);
  }
}

Module checked_and_optimised(Module module) {
  settle_undefined_results(module);
  check_instructions(module);
  check_variable_sizes(module);
  check_inlined_size(module);
  pin_float_operations(module);
  const Module flat = flatten(module);
  check_loops(flat);
  return tidy(flat);
}

// A bit for the number that decorates each variable of a storage class.
std::uint32_t numbers_in_use(const Module& module, spv::StorageClass storage,
                             spv::Decoration kind) {
  std::uint32_t bits = 0;
  for (const Instruction& variable : module.variables(storage)) {
    bits |= 1U << module.decoration(variable.result, kind).value();
  }
  return bits;
}

// Whether an instruction stores an output that is not wanted, or is just what came in.
bool is_idle_output(const Module& module, const Instruction& store, Fields wanted) {
  if (store.opcode != spv::OpStore) return false;
  const Instruction& target = module.definition(store.operands[0]);
  if (target.opcode != spv::OpVariable || target.operands[0] != spv::StorageClassOutput)
    return false;
  const auto field = module.decoration(target.result, spv::DecorationLocation);
  const Instruction& value = module.definition(store.operands[1]);
  return (wanted >> field.value() & 1U) == 0 ||
         (value.opcode == spv::OpLoad &&
          module.decoration(value.operands[0], spv::DecorationLocation) == field);
}

Shader shader_for(Fields wanted, Module module) {
  std::vector<Instruction> kept = module.instructions();
  std::erase_if(kept,
                [&](const Instruction& each) { return is_idle_output(module, each, wanted); });
  module.replace(std::move(kept));
  module = prune(module);
  unpin_float_operations(module);
  check_instructions(module);
  const Fields writes = numbers_in_use(module, spv::StorageClassOutput, spv::DecorationLocation);
  return {.reads = numbers_in_use(module, spv::StorageClassInput, spv::DecorationLocation),
          .writes = writes,
          .textures_read =
              numbers_in_use(module, spv::StorageClassUniformConstant, spv::DecorationBinding),
          .spirv = module.words(),
          .glsl = translate_to_glsl(module),
          .program = lowering::lower(module, writes)};
}

PlainSource preprocessed(std::string_view file) {
  try {
    return plain_source(file);
  } catch (const GlslError& error) {
    refuse_as_logged(error.what(), {});
  }
}

CompiledEffect run_stages(std::string_view file) {
  const StandardFloatMode float_mode;  // glslang computes constants.
  const PlainSource source = preprocessed(file);
  const std::vector<Token> code = tokenise(source.text).code;
  check_syntax(code);
  const DeclaredUniforms declared(code);
  // As written, the text shows its errors and its defaults. Bound to the rows, it runs.
  const Module written = compile_text("", source.text, "void main() {}", code);
  const Module module = checked_and_optimised(
      compile_text(layout_extensions, declared.bind(source.text), entry_point(), code));
  return {.uniforms = declared.uniforms(),
          .default_rows = declared.default_rows(written),
          .surface = shader_for(~Fields{0}, module),
          .alpha = shader_for(bit_of(Field::alpha), module),
          .cuts_out = source.cuts_out};
}

}  // namespace

CompiledEffect compile(std::string_view source, std::string_view name) {
  try {
    // The libraries take a stack frame for each block. Pages that are not reached cost nothing.
    constexpr std::size_t stack_bytes = std::size_t{64} << 20U;
    CompiledEffect effect;
    run_on_deep_stack(stack_bytes, [&] { effect = run_stages(source); });
    return effect;
  } catch (const Refusal& refusal) {
    const std::string place = refusal.line > 0 ? fmt::format(":{}", refusal.line) : "";
    fail(ErrorKind::bad_file, "{}{}: {}", name.empty() ? "effect" : name, place, refusal.what());
  }
}

}  // namespace daedal::effects
