// What lies outside the language or its limits is refused, with the file, the line and the cause.
#include <fmt/core.h>

#include "effects/compiler.hpp"
#include "support/support.hpp"

namespace daedal::effects {
namespace {

struct Fault {
  std::string text;
  std::string_view cause;
};

void expect_refusal(const std::string& source, std::string_view place, std::string_view cause) {
  std::string message = "(it compiled)";
  try {
    compile(source, "lava.glsl");
  } catch (const Error& error) {
    EXPECT_EQ(error.kind(), ErrorKind::bad_file);
    message = error.what();
  }
  EXPECT_THAT(message, testing::AllOf(testing::StartsWith(fmt::format("lava.glsl{}: ", place)),
                                      testing::HasSubstr(std::string(cause)),
                                      testing::Not(testing::HasSubstr("\n"))))
      << source.substr(0, 300);
}

// Whatever could upset the count of lines comes first.
const std::string six_lines =
    "\xEF\xBB\xBF#pragma daedal 1 /* one\r\n two */\r\n"
    "#define LONG \\\r\n 1\r\n"
    "uniform sampler2D rock; uniform int\r\n count;\r\n";

void expect_refusals_at_top(std::initializer_list<Fault> faults) {
  for (const auto& [text, cause] : faults) {
    expect_refusal(
        fmt::format("{}{}\nvoid surface(Point p, inout Surface s) {{}}", six_lines, text), ":7",
        cause);
  }
}

void expect_refusals_in_body(std::initializer_list<Fault> faults) {
  for (const auto& [text, cause] : faults) {
    expect_refusal(
        fmt::format("{}void surface(Point p, inout Surface s) {{\n{}\n}}", six_lines, text), ":8",
        cause);
  }
}

// Joins the pattern for each number from 1, in which {0} is the number and {1} the one before.
std::string repeated(int count, std::string_view pattern) {
  std::string text;
  for (int number = 1; number <= count; ++number) {
    text += fmt::format(fmt::runtime(pattern), number, number - 1);
  }
  return text;
}

TEST(EffectRefusals, MistakesInGlsl) {
  expect_refusals_in_body({{"s.alpha = unknown;", "'unknown' : undeclared identifier"},
                           {"s.alpha = p.uv;", "cannot convert"},
                           {"s.alpha = = 1.0;", "syntax error"},
                           {"count = 1;", "can't modify a uniform"},
                           {"s.alpha = (1.0];", "']' has no partner"},
                           {"s.alpha = \xE2\x88\x92 1.0;", "0xE2"},
                           {std::string("s.alpha\0", 8), "0x00"},
                           {"/* never closed", "no end"}});
  expect_refusals_at_top({{"#error not yet", "not yet"}, {"void f() {", "'{' has no partner"}});
}

TEST(EffectRefusals, Directives) {
  expect_refusals_at_top({{"#version 330", "#pragma daedal 1"},
                          {"#include \"noise.glsl\"", "#include"},
                          {" # extension GL_ARB_gpu_shader5 : enable", "#extension"},
                          {"#line 100", "#line"},
                          {"#pragma daedal 2", "not '2'"},
                          {"#pragma cutuot", "unknown pragma 'cutuot'"},
                          {"#define JOIN(a, b) a ## b", "##"},
                          {"#define OPEN f(", "parentheses"}});
}

TEST(EffectRefusals, Declarations) {
  expect_refusals_at_top({{"in vec3 colour;", "through Point"},
                          {"layout(location = 0) out vec4 pixel;", "'layout'"},
                          {"uniform Block { float x; };", "blocks"},
                          {"uniform samplerCube sky;", "use sampler2D"},
                          {"uniform float weights[4];", "array"},
                          {"uniform ivec2 cell;", "not 'ivec2'"},
                          {"uniform vec2 time;", "must be a float"},
                          {"uniform int big = 16777217;", "16777216"},
                          {"uniform float huge = 1.0 / 0.0;", "finite"},
                          {"double precise_enough;", "use floats"},
                          {"void main() {}", "'main'"},
                          {"void surface(Point p, Surface s);", "inout Surface"},
                          {repeated(16, "uniform sampler2D t{0};"), "16 textures"},
                          {repeated(64, "uniform mat4 m{0};"), "256 vectors"}});
  expect_refusal("", ":1", "needs the function void surface(");
}

TEST(EffectRefusals, Operations) {
  expect_refusals_in_body({{"discard;", "#pragma cutout"},
                           {"s.alpha = fwidth(p.uv.x);", "'fwidth'"},
                           {"s.alpha = gl_FragCoord.x;", "'gl_FragCoord'"},
                           {"s.alpha = texelFetch(rock, ivec2(0), 0).r;", "textureLod"},
                           {"s.alpha = texture(rock, p.uv, 1.0).r;", "bias"},
                           {"s.alpha = textureProjOffset(rock, p.position, ivec2(1)).r;",
                            "not in the effect language"}});
}

TEST(EffectRefusals, CallsThatNeverReturn) {
  const std::string caller = "\nvoid surface(Point p, inout Surface s) { s.alpha = f(1.0); }";
  expect_refusal("\nfloat f(float x) { return x > 0.0 ? f(x - 1.0) : x; }" + caller, ":2",
                 "recursion");
  expect_refusal("\nfloat f(float x);" + caller, ":2", "never defined");
}

TEST(EffectRefusals, LoopsThatMayNotEndSoon) {
  for (const std::string loop : {
           "while (true) {}",
           "for (int i = 0; i < count; ++i)",
           "for (int i = count; i < 4; ++i)",
           "for (int i = 0; i < 4; --i)",
           "for (int i = 0; i != 5; i += 2)",
           "for (uint i = 4u; i >= 0u; --i)",
           "for (int i = 0; i < 4 || s.alpha < 1.0; ++i)",
           "for (int i = 0; i < 4; ++i) if (p.uv.x > 0.5) i = 0; else",
           "for (int i = 0; i < 4;) if (p.uv.x > 0.5) ++i; else",
           "for (float x = 16777216.0; x < 16777220.0; x += 1.0)",
           "for (float x = 0.0; !(x >= min(p.uv.x, 4.0)); x += 1.0)",
           "for (int i = 0; i < 1000; ++i) for (int k = 0; k < 1000; ++k)",
           "int i = 0; for (; i < 4; ++i) if (p.uv.x > 0.5) break; while (i < 4)",
       }) {
    expect_refusals_in_body({{loop + " s.alpha += 1.0;", "bound it"}});
  }
}

TEST(EffectRefusals, WhatWouldExhaustTheStack) {
  constexpr int many = 10000;
  expect_refusals_in_body(
      {{"s.alpha = " + repeated(many, "(") + "1.0" + repeated(many, ")") + ";", "256"},
       {"s.alpha = p.uv.x" + repeated(many, " + p.uv.x") + ";", "256"},
       {"s.alpha = " + repeated(many, "- ") + "s.alpha;", "256"},
       {"s.alpha = (" + repeated(many, "count, ") + "1.0);", "256"},
       {repeated(many, "{{") + repeated(many, "}}"), "256"},
       {repeated(1000, "if (count == {0}) {{ s.alpha = 0.0; }} else ") + ";", "256"},
       {repeated(30000, "count; ;"), "65536 tokens"}});
  expect_refusals_at_top({{"#if " + repeated(many, "!") + "1\n#endif", "condition"}});
}

TEST(EffectRefusals, WhatWouldGrowWithoutBound) {
  const std::string start = "\nvoid surface(Point p, inout Surface s) { ";
  expect_refusal("#define D(x) x x" + start + repeated(30, "D(") + ";" + repeated(30, ")") + "}",
                 ":2", "macros");
  expect_refusal("#define D(x) x x\n#define T(f, x) f(f(x))" + start + "T(D, ;) }", ":3",
                 "needs its arguments");
  expect_refusal(repeated(30, "#define M{0} M{1} M{1}\n") + start + "M30 }", ":19", "macros");
  expect_refusal("#define A B\n#define B A" + start + "A }", ":1", "use each other");
  expect_refusal("float f0(float x) { return sin(x); }" +
                     repeated(30, "float f{0}(float x) {{ return f{1}(f{1}(x)); }}") + start +
                     "s.alpha = f30(s.alpha); }",
                 ":1", "every call written out");
  expect_refusal("void f0() {}" + repeated(100, "void f{0}() {{ f{1}(); }}") + start + "f100(); }",
                 ":1", "32 deep");
  expect_refusals_at_top(
      {{"struct S0 { float x; };" + repeated(40, "struct S{0} {{ S{1} a, b; }};"), "64 fields"}});
  expect_refusals_in_body({{"float a[1000000000]; a[count] = 1.0;", "1024 numbers"}});
  expect_refusal(std::string((1 << 20) + 1, ' '), "", "1048576");
}

TEST(EffectRefusals, EveryTruncationCompilesOrIsRefused) {
  const std::string source =
      "#define F(x) (x)\nuniform vec2 a = vec2(1, 2), b; struct S { int i; };"
      "void surface(Point p, inout Surface s) { s.alpha = F(a.x); }";
  for (std::size_t length = 0; length < source.size(); ++length) {
    const std::string start = source.substr(0, length);
    EXPECT_TRUE(test::fails_with(ErrorKind::bad_file, "cut:", [&] { compile(start, "cut"); }));
    try {
      compile("void surface(Point p, inout Surface s) {}\n" + start, "cut");
    } catch (const Error& error) {
      EXPECT_THAT(error.what(), testing::ContainsRegex("^cut:[1-3]: .")) << start;
    }
  }
}

}  // namespace
}  // namespace daedal::effects
