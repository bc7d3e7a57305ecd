// What `compile` makes of effects that are in the language.
#include "effects/compiler.hpp"

#include <algorithm>
#include <spirv-tools/libspirv.hpp>
#include <thread>

#include "effects/glslang.hpp"
#include "platform/deep_stack.hpp"
#include "support/support.hpp"

namespace daedal::effects {
namespace {

using testing::HasSubstr;
using testing::Not;

testing::AssertionResult is_valid(const Shader& shader) {
  spvtools::SpirvTools tools(SPV_ENV_UNIVERSAL_1_0);
  std::string complaint;
  tools.SetMessageConsumer([&](auto, auto, const auto&, const char* text) { complaint = text; });
  return testing::AssertionResult(tools.Validate(shader.spirv)) << complaint;
}

CompiledEffect compile_valid(const std::string& source) {
  CompiledEffect effect = compile(source, "test.glsl");
  EXPECT_TRUE(is_valid(effect.surface)) << source;
  EXPECT_TRUE(is_valid(effect.alpha)) << source;
  return effect;
}

CompiledEffect compile_body(const std::string& body, const std::string& before = "") {
  return compile_valid(before + "\nvoid surface(Point p, inout Surface s) {" + body + "}");
}

TEST(EffectCompiler, AnEmptyFunctionReadsAndWritesNothing) {
  const CompiledEffect effect = compile_body("");
  EXPECT_EQ(effect.surface.reads, 0U);
  EXPECT_EQ(effect.surface.writes, 0U);
  EXPECT_TRUE(effect.uniforms.empty());
  EXPECT_TRUE(effect.default_rows.empty());
  EXPECT_FALSE(effect.cuts_out);
}

TEST(EffectCompiler, EachFieldHasItsOwnBit) {
  const std::array names{"p.position",  "p.normal",   "p.tangent",    "p.bitangent", "p.uv",
                         "p.second_uv", "p.color",    "s.base_color", "s.alpha",     "s.normal",
                         "s.roughness", "s.metallic", "s.emissive"};
  for (unsigned field = 0; field < names.size(); ++field) {
    const std::string name = names.at(field);
    const Shader reader = compile_body("s.alpha = length(" + name + ");").surface;
    EXPECT_EQ(reader.reads, 1U << field) << name;
    if (name[0] == 's') {
      EXPECT_EQ(compile_body(name + " *= 0.5;").surface.writes, 1U << field) << name;
    }
  }
}

TEST(EffectCompiler, FieldsThatOnlyPassThroughCallsAndBranchesAreNotWritten) {
  const CompiledEffect effect =
      compile_body("if (p.uv.x > 0.5) return; s = dimmed(s);",
                   "Surface dimmed(Surface s) { for (int i = 0; i < 3; ++i) s.roughness *= 0.5; "
                   "return s; }");
  EXPECT_EQ(effect.surface.writes, bit_of(Field::roughness));
  EXPECT_EQ(effect.surface.reads, bit_of(Field::roughness) | bit_of(Field::uv));
}

TEST(EffectCompiler, TheAlphaShaderKeepsOnlyWhatAlphaNeeds) {
  const CompiledEffect effect = compile_body(
      "s.base_color = texture(paint, p.uv).rgb; s.alpha = texture(holes, p.position.xz).r;",
      "#pragma cutout\nuniform sampler2D unread, paint; uniform sampler2D holes;");
  EXPECT_TRUE(effect.cuts_out);
  EXPECT_EQ(effect.surface.textures_read, 0b110U);
  EXPECT_EQ(effect.alpha.textures_read, 0b100U);
  EXPECT_EQ(effect.alpha.reads, bit_of(Field::position));
  EXPECT_EQ(effect.alpha.writes, bit_of(Field::alpha));
}

TEST(EffectCompiler, UniformsGetRowsInOrderWithTheirDefaults) {
  const CompiledEffect effect = compile_body("", R"(
      const float half_way = 0.5;
      uniform float time;
      uniform vec3 glow = vec3(1.0, half_way, 0.25), unset;
      uniform sampler2D rock;
      uniform mat3 turn = mat3(1, 2, 3, 4, 5, 6, 7, 8, 9);
      uniform highp int count = -3;
      uniform bool is_on = true;)");
  std::vector<std::tuple<std::string, ValueType, Source, std::uint32_t>> found;
  found.reserve(effect.uniforms.size());
  for (const auto& [name, type, source, slot] : effect.uniforms) {
    found.emplace_back(name, type, source, slot);
  }
  using enum ValueType;
  const decltype(found) expected{
      {"time", number, Source::time, 0},       {"glow", vec3, Source::parameter, 1},
      {"unset", vec3, Source::parameter, 2},   {"rock", texture, Source::parameter, 0},
      {"turn", mat3, Source::parameter, 3},    {"count", integer, Source::parameter, 6},
      {"is_on", boolean, Source::parameter, 7}};
  EXPECT_EQ(found, expected);
  const std::vector<glm::vec4> rows{{0, 0, 0, 0}, {1, 0.5, 0.25, 0}, {0, 0, 0, 0},  {1, 2, 3, 0},
                                    {4, 5, 6, 0}, {7, 8, 9, 0},      {-3, 0, 0, 0}, {1, 0, 0, 0}};
  EXPECT_TRUE(effect.default_rows == rows);
}

TEST(EffectCompiler, FilesAsPeopleSaveThemGiveTheSameCode) {
  const std::string body = "void surface(Point p, inout Surface s) { s.alpha = HALF * p.uv.x; }";
  const CompiledEffect clean = compile_valid("#pragma daedal 1\n#define HALF 0.5\n" + body + "\n");
  for (const std::string start :
       {"\xEF\xBB\xBF#pragma daedal 1\r\n#define HALF 0.5\r\n", "#define HALF 0.5\r\r",
        "// caf\xC3\xA9 \xE9 #include /*\n\t #  define HALF /* \xE2\x82\xAC\n */ \\\r\n 0.5\n",
        "#if 0\n#pragma cutout\ndiscard;\n#else\n#define HALF 0.5 // discard\n#endif\n"}) {
    const CompiledEffect effect = compile_valid(start + body);
    EXPECT_EQ(effect.surface.spirv, clean.surface.spirv) << start;
    EXPECT_FALSE(effect.cuts_out);
  }
}

TEST(EffectCompiler, TakesLoopsThatAreSureToEnd) {
  for (const std::string loop : {
           "for (int i = 8; i > 0; i -= 2)",
           "for (uint i = 1u; i <= 64u; i <<= 1)",
           "for (int i = 0; i != 4; i++)",
           "for (float x = 1.0; x > 0.01; x *= 0.5)",
           "for (int i = 0; float(i) < clamp(p.uv.x, 1.0, 8.0); ++i)",
           "for (int i = 0; i < min(count, 16); ++i)",
           "for (int i = clamp(count, 0, 8); i < 16; ++i)",
           "for (int i = 0; i < 16 && sin(s.alpha) < 0.5; ++i)",
           "for (int i = 0; sin(s.alpha) < 0.5 && i < 16; ++i)",
           "for (int i = 0; i < 16; ++i) if (i >= count) break; else if (i == 2) continue; else",
           "for (int i = 0; i < 8; ++i) for (int k = i; k < 8; ++k) if (s.alpha > 9.) return; else",
           "int i = 0; while (true) if (++i > 5) break; else",
           "int i = 0; do { s.alpha *= 0.5; } while (++i < 5);",
           "do { s.alpha *= 0.5; } while (false);",
           "for (int i = 0; i < twice(4); ++i)",
           "s.alpha = sum(3) + sum(min(count, 5));",
       }) {
    compile_body(loop + " s.alpha += p.uv.y;", R"(
        uniform int count;
        int twice(int n) { return 2 * n; }
        float sum(int n) { float x = 0.0; for (int i = 0; i < n; ++i) x += 1.0; return x; })");
  }
}

// Each version of the optimiser would do these differently, and pixels would change with it.
TEST(EffectCompiler, KeepsOperationsOnFloatsAsTheyAreWritten) {
  const std::string glsl =
      compile_body("float x = 1.5; s.alpha = p.uv.x / 3.0 * 7.0 + sin(x);").surface.glsl;
  EXPECT_THAT(glsl, HasSubstr("((given_uv.x / 3.0) * 7.0) + sin(1.5)"));
  EXPECT_THAT(glsl, Not(HasSubstr("precise")));
}

TEST(EffectCompiler, TakesNestedMacrosAndLongTables) {
  std::string table = "0.0";
  for (int entry = 1; entry < 1024; ++entry) table += ", -" + std::to_string(entry) + ".0";
  compile_body("s.alpha = MAX(MAX(MAX(MAX(SQUARE(p.uv.x), 0.1), 0.2), 0.3), table[int(p.uv.y)]);",
               "#define MAX(a, b) ((a) > (b) ? (a) : (b))\n#define SQUARE(x) ((x) * (x))\n"
               "#if defined(MAX) && defined SQUARE\n"
               "const float table[] = float[](" +
                   table + ");\n#endif");
}

TEST(EffectCompiler, NeedsLittleOfTheCallersStack) {
  std::string nested = "void surface(Point p, inout Surface s) {";
  for (int depth = 0; depth < 120; ++depth) nested += "if (s.alpha > p.uv.x) ";
  nested += "s.alpha = 0.0; }";
  run_on_deep_stack(std::size_t{128} << 10U, [&] {
    EXPECT_EQ(compile(nested, "nested").surface.writes, bit_of(Field::alpha));
  });
}

TEST(EffectCompiler, WritesValidGlslForTheRarerPartsOfTheLanguage) {
  const CompiledEffect effect = compile_body(R"(
      Outer list[2]; vec2 got; take(got, list[n]); take(got, kept);
      vec4 v = p.color; v.zyx[n] = 2.0; v.wx = got;
      bvec3 is_low = not(lessThan(p.position, v.xyz));
      vec3 z = mix(p.position, v.xyz, is_low) + vec3(~(uvec3(v) >> uvec3(n)) % 7u);
      z += inverse(m) * z + transpose(m)[n] + matrixCompMult(m, -m)[1] + outerProduct(z, z)[2];
      z += float(list[0] == list[1]) + float(m == mat3(1)) + uintBitsToFloat(uint(n));
      Outer chosen = (n > 0 ^^ any(is_low)) ? list[0] : kept;
      for (int i = 0; i < list.length(); ++i) {
        switch (i + n) { case 0: continue; case -5: return; default: z += 1.0 / 0.0; }
      }
      s.emissive = z + vec3(chosen.cell, twice);)",
                                             R"(
      precision highp float;
      uniform int n; uniform mat3 m;
      struct Inner { vec3 points[3]; mat2 turn; }; struct Outer { Inner inner; ivec2 cell; };
      int twice = 2 * n; Outer kept;
      void take(out vec2 got, inout Outer from) {
        got = from.inner.points[n].xy;
        if (got.x > 0.0) return;
        from.inner.turn[n][n] = float(from.cell[n]++);
      })");
  EXPECT_NO_THROW(compile_glsl(
      GlslKind::effect,
      "#version 330 core\nuniform vec4 effect_rows[4]; in vec3 given_position, given_emissive;"
      "in vec4 given_vertex_color; out vec3 made_emissive;" +
          effect.surface.glsl + "void main() { run_effect(); }"));
}

TEST(EffectCompiler, ThreadsCanCompileAtOnce) {
  std::array<CompiledEffect, 4> effects;
  std::vector<std::thread> threads;
  threads.reserve(effects.size());
  for (CompiledEffect& effect : effects) {
    threads.emplace_back([&effect] { effect = compile_body("s.alpha = sin(p.uv.x);"); });
  }
  for (std::thread& thread : threads) thread.join();
  for (const CompiledEffect& effect : effects) {
    EXPECT_EQ(effect.surface.spirv, effects[0].surface.spirv);
  }
}

}  // namespace
}  // namespace daedal::effects
