// Seeded random effects compute the same on the CPU and with OpenGL.
#include <fmt/core.h>

#include <bit>
#include <cmath>
#include <daedal/math.hpp>

#include "render/cpu/effect_probe.hpp"
#include "support/backends.hpp"
#include "support/support.hpp"

namespace daedal {
namespace {

// In a form, F stands for a float, I for an integer, V for a vector, B for a condition, K for a
// constant and S for statements. Each keeps to where its functions are defined, and to small
// numbers.
using Forms = std::vector<std::string_view>;

const Forms float_leaves{"a", "b", "c", "a", "b", "v.y", "knob", "K"};
const Forms float_forms{"(F + F)",
                        "(F - F)",
                        "(F * F * 0.5)",
                        "(F / (abs(F) + 1.0))",
                        "sin(F)",
                        "cos(F)",
                        "atan(F, abs(F) + 0.5)",
                        "asin(clamp(F, -0.9, 0.9))",
                        "exp(min(F, 1.0))",
                        "log(abs(F) + 0.5)",
                        "pow(abs(F) + 0.5, K * 0.5)",
                        "sqrt(abs(F) + 0.1)",
                        "tanh(F)",
                        "fract(F + K)",
                        "floor(F + K)",
                        "mod(F + K, 1.3)",
                        "max(F, F)",
                        "mix(F, F, smoothstep(-1.0, 1.0, F))",
                        "(B ? F : F)",
                        "(float(I % 7) * 0.3)",
                        "list[I % 4]",
                        "v[I % 3]",
                        "dot(V, V) * 0.2",
                        "length(V)"};
const Forms integer_leaves{"n", "n", "2", "5"};
const Forms integer_forms{"(I + I)",  "(I * I % 101)", "(I / (I + 1))",        "(I ^ I)",
                          "(I >> 1)", "min(I, I)",     "int(abs(F + K) * 3.0)"};
const Forms vector_leaves{"v", "v.zxy", "vec3(a, b, c)"};
const Forms vector_forms{"vec3(F, F, F)", "(V - V)", "cross(V, V) * 0.3", "normalize(abs(V) + 0.2)",
                         "(mat3(V, V, V) * V * 0.2)"};
const Forms condition_leaves{"(a < b + K)", "(c > K)", "(n % 2 == 0)"};
const Forms condition_forms{"(F < F + K)", "(I <= I)", "(B && B)", "(B || !B)"};

class EffectWriter {
 public:
  explicit EffectWriter(std::uint64_t seed) : random_(seed) {}

  // Defines `float f1(float a, float b)`, which calls `f0`.
  std::string write() {
    std::string code = expand("uniform float knob = K;\n", 0);
    for (int function = 0; function < 2; ++function) {
      code += fmt::format("float f{}(float a, float b) {{\n", function);
      code += expand(
          "float c = a * b; int n = int(abs(a) * 5.0 + 0.37); vec3 v = vec3(b, K, a);\n"
          "float list[4] = float[4](a, K, b, K);\nS",
          2);
      if (function != 0) code += fmt::format("c += f{}(sin(b), cos(c));\n", function - 1);
      code += expand("Sreturn a + b + c + v.x + v.y + v.z + list[n % 4] + float(n % 3);\n}\n", 1);
    }
    return code;
  }

 private:
  std::string any_of(const Forms& leaves, const Forms& forms, int depth) {
    const Forms& choices = depth <= 0 ? leaves : forms;
    return expand(choices[random_.below(std::uint32_t(choices.size()))], depth - 1);
  }

  std::string statement(int depth) {
    const Forms simple{"a = bound(F);\n",           "b = bound(F);\n",
                       "c = bound(F);\n",           "n = I % 50;\n",
                       "list[I % 4] = bound(F);\n", "v[I % 3] = bound(F);\n",
                       "v = clamp(V, -2.0, 2.0);\n"};
    const std::uint32_t kind = depth <= 0 ? 0 : random_.below(8);
    if (kind == 1) return expand("if (B) {\nS}\n", depth - 1);
    if (kind == 2) return expand("if (B) {\nS} else {\nS}\n", depth - 1);
    if (kind == 3) return expand("switch (I % 4) {\ncase 0: Scase 2: Sbreak;\ndefault: S}\n", 0);
    if (kind == 4) return expand("if (B && B) return F;\n", 1);
    if (kind == 5 || kind == 6) {
      return expand("for (int k = 0; k < 3; ++k) {\nn += k;\nif (B) continue;\nSif (B) break;\n}\n",
                    depth - 1);
    }
    return expand(simple[random_.below(std::uint32_t(simple.size()))], 2);
  }

  std::string expand(std::string_view form, int depth) {
    std::string text;
    for (const char mark : form) {
      if (mark == 'F') {
        text += any_of(float_leaves, float_forms, depth);
      } else if (mark == 'I') {
        text += any_of(integer_leaves, integer_forms, depth);
      } else if (mark == 'V') {
        text += any_of(vector_leaves, vector_forms, depth);
      } else if (mark == 'B') {
        text += any_of(condition_leaves, condition_forms, depth);
      } else if (mark == 'K') {
        text += fmt::format("({:.5f})", random_.between(-1.5F, 1.5F));
      } else if (mark == 'S') {
        for (int count = 0; count < 2; ++count) text += statement(depth);
      } else {
        text += mark;
      }
    }
    return text;
  }

  Random random_;
};

// Each place is probed three times: itself, and a little to either side.
constexpr std::string_view nudged_probe = R"(
  uint probe(int i) {
    vec2 place = vec2(i / 3 % 8, i / 24) * vec2(0.4713, 0.4391) - vec2(1.6137, 1.5519);
    place += float(i % 3 - 1) * vec2(1.0e-4, 0.7e-4);
    return floatBitsToUint(f1(place.x, place.y));
  })";

TEST(RandomEffects, AgreeBetweenTheCpuAndOpenGlAwayFromDiscontinuities) {
  if (!test::is_built(Backend::opengl)) GTEST_SKIP();
  constexpr int effect_count = 12;
  constexpr int places = 64;
  constexpr float tolerance = 1e-3F;
  constexpr float jump = 1e-2F;
  Engine native({.backend = Backend::native});
  Engine opengl({.backend = Backend::opengl});
  int compared = 0;
  for (int seed = 0; seed < effect_count; ++seed) {
    const std::string code = "#define bound(x) clamp(x, -3.0, 3.0)\n" + EffectWriter(seed).write() +
                             std::string(nudged_probe);
    const std::vector<std::uint32_t> ours = test::probe(native, code, 3 * places);
    const std::vector<std::uint32_t> theirs = test::probe(opengl, code, 3 * places);
    const auto our = [&ours](int i) { return std::bit_cast<float>(ours[i]); };
    for (int i = 1; i < 3 * places; i += 3) {
      if (std::abs(our(i - 1) - our(i)) > jump || std::abs(our(i + 1) - our(i)) > jump) continue;
      ASSERT_NEAR(our(i), std::bit_cast<float>(theirs[i]), tolerance)
          << "seed " << seed << ", probe " << i << ":\n"
          << code;
      ++compared;
    }
  }
  EXPECT_GT(compared, effect_count * places * 95 / 100);
}

}  // namespace
}  // namespace daedal
