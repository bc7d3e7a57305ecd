// What an effect's operations and control flow compute on the CPU, against answers known on paper.
#include <fmt/core.h>

#include <bit>
#include <cmath>
#include <numbers>

#include "render/cpu/effect_probe.hpp"
#include "support/support.hpp"

namespace daedal {
namespace {

struct Sum {
  std::string_view expression;
  double answer;
};

// In the expressions `one` and `n` are 1, which no stage can know before the program runs.
std::string program_for(std::span<const Sum> sums, std::string_view to_bits, std::string_view n) {
  std::string code = fmt::format(
      "uniform int unit = 1; uint probe(int i) {{ int n = {}; float one = float(n);"
      "uint u = uint(n); float zero = one - 1.0, nan = zero / (one - 1.0), inf = one / zero;"
      "switch (i) {{\n",
      n);
  for (std::size_t i = 0; i < sums.size(); ++i) {
    code += fmt::format("case {}: return {}({});\n", i, to_bits, sums[i].expression);
  }
  return code + "} return 0u; }";
}

// Each is worked out for each pixel and once for the draw, and on every instruction set.
template <typename Number>
void expect_answers(std::span<const Sum> sums) {
  const std::string_view to_bits = std::is_integral_v<Number> ? "uint" : "floatBitsToUint";
  const int count = static_cast<int>(sums.size());
  Engine engine;
  const std::string per_pixel = program_for(sums, to_bits, "min(i + 1, 1)");
  const std::vector<std::uint32_t> results = test::probe(engine, per_pixel, count);
  for (int i = 0; i < count; ++i) {
    const double tolerance =
        std::is_integral_v<Number> ? 0 : 2e-6 * std::max(std::abs(sums[i].answer), 1.0);
    EXPECT_NEAR(std::bit_cast<Number>(results[i]), sums[i].answer, tolerance) << sums[i].expression;
  }
  EXPECT_EQ(test::probe(engine, program_for(sums, to_bits, "unit"), count), results);
  for (const std::string& simd : simd_targets()) {
    Engine other({.simd = simd});
    EXPECT_EQ(test::probe(other, per_pixel, count), results) << simd;
  }
}

TEST(EffectProgram, BuiltInFunctionsOfNumbers) {
  constexpr double half_turn = std::numbers::pi;
  expect_answers<float>(std::to_array<Sum>({
      {"(one + 2.0) * 3.0 / 2.0 - -one", 5.5},
      {"mod(-5.5 * one, 2.0)", 0.5},
      {"abs(-3.0 * one)", 3},
      {"sign(-3.0 * one) + 10.0 * sign(zero) + 100.0 * sign(one)", 99},
      {"floor(-1.5 * one) + 10.0 * ceil(1.25 * one) + 100.0 * trunc(-1.75 * one)", -82},
      {"roundEven(2.5 * one) + 10.0 * round(-3.5 * one) + roundEven(0.49999997 * one)", -38},
      {"fract(-1.25 * one)", 0.75},
      {"min(one, 2.0) + 10.0 * max(one, 2.0) + 100.0 * clamp(5.0 * one, 2.0, 3.0)", 321},
      {"mix(2.0, 10.0, 0.25 * one) + mix(10.0, 20.0, one > 0.0)", 24},
      {"step(1.0, one) + 10.0 * step(1.5, one)", 1},
      {"smoothstep(0.0, 4.0, one) + smoothstep(2.0, 3.0, one)", 5.0 / 32},
      {"radians(90.0 * one)", half_turn / 2},
      {"degrees(one)", 180 / half_turn},
      {"tan(radians(45.0) * one)", 1},
      {"asin(0.5 * one)", half_turn / 6},
      {"acos(-0.5 * one)", 2 * half_turn / 3},
      {"atan(one)", half_turn / 4},
      {"atan(-one, -one)", -3 * half_turn / 4},
      {"sinh(log(2.0 * one))", 0.75},
      {"cosh(log(2.0 * one))", 1.25},
      {"tanh(log(2.0 * one)) + tanh(1000.0 * one)", 1.6},
      {"pow(9.0 * one, 1.5) + pow(3.0 * one, 4.0) + pow(zero, 2.2)", 108},
      {"exp(one)", std::numbers::e},
      {"sqrt(9.0 * one) + inversesqrt(4.0 * one)", 3.5},
      {"float(-7 * n) + float(u << 31u) / 2147483648.0", -6},
      {"intBitsToFloat(0x40400000 * n)", 3},
  }));
}

TEST(EffectProgram, VectorsAndMatrices) {
  expect_answers<float>(std::to_array<Sum>({
      {"length(vec3(2, 3, 6) * one)", 7},
      {"distance(vec2(one), vec2(4, 5))", 5},
      {"dot(vec4(one, 2, 3, 4).wzyx, vec4(1000, 100, 10, 1))", 4321},
      {"dot(cross(vec3(one, 2, 3), vec3(4, 5, 6)), vec3(100, 10, 1))", -243},
      {"normalize(vec2(3, 4) * one).y", 0.8},
      {"faceforward(vec2(2, 3), vec2(one, 0), vec2(1, 0)).y", -3},
      {"dot(reflect(vec2(one, -2), vec2(0, 1)), vec2(10, 1))", 12},
      {"dot(refract(vec2(0.8, -0.6), vec2(0, 1), 0.75 * one), vec2(10, 1))", 5.2},
      {"length(refract(vec2(0.8, -0.6), vec2(0, 1), 2.0 * one))", 0},
      {"vec4(5, 6, 7, 8)[n + 1]", 7},
      {"(mat2(one, 2, 3, 4) * vec2(10, 1)).y", 24},
      {"(vec2(10, 1) * mat2(one, 2, 3, 4)).y", 34},
      {"(mat3x2(one, 2, 3, 4, 5, 6) * mat2x3(0, 0, 0, 100, 10, 1))[1].x", 135},
      {"(mat2(1, 2, 3, 4) * one + matrixCompMult(mat2(one), mat2(5.0)))[1][1]", 9},
      {"transpose(mat3x2(one, 2, 3, 4, 5, 6))[1].z + transpose(mat2(one, 20, 30, 40))[0].y", 36},
      {"outerProduct(vec2(one, 2), vec3(3, 5, 7))[2].y", 14},
      {"determinant(mat3(2.0 * one, 0, 1, 1, 3, 2, 1, 1, 4))", 18},
      {"inverse(mat2(one, 2, 3, 4))[1].x", 1.5},
      {"inverse(mat4(2.0 * one, 0, 0, 0, 0, 4, 0, 0, 0, 0, 5, 0, 6, 8, 10, 1))[3].y", -2},
  }));
}

// What is worked out once for the draw is not fused, so these also hold fusion to its bits.
TEST(EffectProgram, FusedOperationsRoundAsTheirPartsDo) {
  expect_answers<float>(std::to_array<Sum>({
      {"one / 3.0 * 0.7 + one / 7.0", 0.7 / 3 + 1.0 / 7},
      {"one / 7.0 + 0.7 * (one / 3.0)", 0.7 / 3 + 1.0 / 7},
      {"one / 3.0 * (one / 7.0) - 0.3", 1.0 / 21 - 0.3},
      {"(one / 3.0 - 0.1) * (one / 7.0)", (1.0 / 3 - 0.1) / 7},
      {"0.3 * (one / 3.0 + one / 7.0)", 0.3 * 10 / 21},
      {"0.3 * (one / 3.0 * (one / 7.0))", 0.3 / 21},
      {"mix(one / 3.0, 0.9, one / 7.0)", 2.0 / 7 + 0.9 / 7},
      {"mix(one / 3.0, one / 9.0, 0.1)", 0.3 + 0.1 / 9},
      {"(one / 9.0 - one / 3.0) * 0.1 + one / 7.0", -0.2 / 9 + 1.0 / 7},
      {"clamp(one / 3.0, 0.5, 0.9) + clamp(7.0, one / 3.0, one / 2.0)", 1},
      {"min(max(one / 3.0, 0.5), 0.1) + min(0.7, max(one / 3.0, 0.5))", 0.6},
  }));
}

TEST(EffectProgram, IntegersAndBooleans) {
  expect_answers<std::int32_t>(std::to_array<Sum>({
      {"(n + 2) * -5 - -n", -14},
      {"-7 * n / 2 * 10 + -7 * n % 4", -33},
      {"0xFFFFFFF0u * u / 16u + 0xFFFFFFF3u * u % 16u", 0x0FFFFFFF + 3},
      {"0x7FFFFFFF + n", INT32_MIN},
      {"(12 * n & 10) + 100 * (12 * n | 10) + 10000 * (12 * n ^ 10) + ~n", 61406},
      {"(-16 * n >> 2) + (n << 4) + int(0x80000000u * u >> 28u)", 20},
      {"abs(-4 * n) + 10 * sign(-4 * n) + 100 * sign(4 * n)", 94},
      {"min(n, -2) + 10 * max(n, -2) + 100 * clamp(-9 * n, -3, 3)", -292},
      {"min(u, ~0u) + 10u * clamp(~u, 2u, 3u) + max(u, ~0u)", 30},
      {"int(-2.75 * one) + int(uint(3000000000.0 * one) / 1000u)", 2999998},
      {"-n < 1 && -n <= -1 && n > -1 && n >= 1 && n != 2 && !(n < 1) && !(n > 1)", 1},
      {"u < ~0u && u <= 1u && ~u > 1u && u >= 1u && !(~u <= 1u) && !(u >= ~0u)", 1},
      {"one <= 1.0 && one >= 1.0 && one == 1.0 && !(one < 1.0) && !(one > 1.0)", 1},
      {"any(lessThan(vec2(one), vec2(0, 2))) && !all(lessThan(vec2(one), vec2(0, 2)))", 1},
      {"(n == 1 ^^ n == 2) && (n == 2) == (n == 3) && (n == 2 || u == 1u)", 1},
      {"floatBitsToInt(one)", 0x3F800000},
  }));
}

TEST(EffectProgram, WhatGlslLeavesOpenHasOneAnswer) {
  expect_answers<std::int32_t>(std::to_array<Sum>({
      {"7 / (n - 1) + int(7u / (u - 1u))", 0},
      {"(n << 31) / -n", INT32_MIN},
      {"n << 33 * n", 2},
      {"int(nan) + int(uint(nan)) + int(uint(-5.0 * one))", 0},
      {"int(inf)", INT32_MAX},
      {"int(-1e20 * one)", INT32_MIN},
      {"uint(1e20 * one)", -1},
      {"floatBitsToInt(-nan)", 0x7FC00000},
      {"floatBitsToInt(sqrt(-one))", 0x7FC00000},
      {"floatBitsToInt(floor(-zero))", 0},
      {"nan != nan && !(nan == nan) && !(nan < 1.0) && !(nan >= 1.0)", 1},
      {"clamp(nan, 2.0, 3.0) + min(nan, 10.0)", 12},
      {"exp2(1000.0 * one) == inf && exp2(-inf) == 0.0 && log2(zero) == -inf", 1},
      {"pow(-2.0 * one, 0.5) == 0.0 && atan(zero, zero) == 0.0", 1},
      {"abs(sin(1e30 * one)) <= 1.0 && abs(cos(inf)) <= 1.0", 1},
      {"length(normalize(vec3(zero))) == 0.0", 1},
      {"ivec3(4, 5, 6)[n * 99] + 10 * ivec3(4, 5, 6)[-n]", 46},
  }));
}

TEST(EffectProgram, ElementaryFunctionsAreGoodToSixDigits) {
  struct Sweep {
    std::string_view expression;
    double (*reference)(double x);  // For x from -128 to 127, over 4.
  };
  const std::array<Sweep, 7> sweeps{{
      {"sin(x)", [](double x) { return std::sin(x); }},
      {"cos(x)", [](double x) { return std::cos(x); }},
      {"sin(x * 301.0)", [](double x) { return std::sin(x * 301); }},
      {"atan(x, 3.0)", [](double x) { return std::atan2(x, 3); }},
      {"atan(-5.0, x)", [](double x) { return std::atan2(-5, x); }},
      {"exp2(x * 0.625)", [](double x) { return std::exp2(x * 0.625); }},
      {"log2(x * x + 0.0625)", [](double x) { return std::log2(x * x + 0.0625); }},
  }};
  std::string code = "float f(int which, float x) {";
  for (std::size_t k = 0; k < sweeps.size(); ++k) {
    code += fmt::format("if (which == {}) return {};", k, sweeps[k].expression);
  }
  code += R"(return 0.0; }
    uint probe(int i) { return floatBitsToUint(f(i / 256, float(i % 256 - 128) / 4.0)); })";
  Engine engine;
  const std::vector<std::uint32_t> results = test::probe(engine, code, 256 * sweeps.size());
  for (std::size_t i = 0; i < results.size(); ++i) {
    const double x = (double(i % 256) - 128) / 4;
    const double answer = sweeps[i / 256].reference(x);
    ASSERT_NEAR(std::bit_cast<float>(results[i]), answer, 5e-7 * std::max(std::abs(answer), 1.0))
        << sweeps[i / 256].expression << " for " << x;
  }
}

// `code` defines `int f(int i)`, whose values from 0 on are `answers`.
void expect_series(std::string_view code, const std::vector<std::uint32_t>& answers) {
  Engine engine;
  EXPECT_EQ(test::probe(engine, std::string(code) + "uint probe(int i) { return uint(f(i)); }",
                        static_cast<int>(answers.size())),
            answers);
}

TEST(EffectControlFlow, EachPixelTakesItsOwnBranchesAndCases) {
  expect_series(R"(int f(int i) {
      int sum = 0;
      switch (i) {
        case 1: sum += 1;
        case 2: case 3: sum += 10; if (i == 3) break;
        default: sum += 100;
        case 5: sum += 1000; break;
        case 6: return 7;
      }
      if (i < 2) { if (i == 0) sum *= 2; else sum *= 3; } else if (i == 4) sum = 4;
      return sum;
    })",
                {2200, 3333, 1110, 10, 4, 1000, 7, 1100});
}

TEST(EffectControlFlow, PixelsLeaveALoopInDifferentRounds) {
  // The steps of Collatz's sequence.
  expect_series(R"(int f(int i) {
      int n = i + 1;
      for (int steps = 0; steps < 20; ++steps) {
        if (n == 1) return steps;
        if (n % 2 == 0) { n /= 2; continue; }
        n = 3 * n + 1;
      }
      return 99;
    })",
                {0, 1, 7, 2, 5, 8, 16, 3, 19, 6, 14, 9, 9, 17, 17, 4, 12, 99});
}

TEST(EffectControlFlow, ValuesThatTradePlacesInALoopChangeAtOnce) {
  expect_series(R"(int f(int i) {
      int a = 1, b = 2, c = 3;
      for (int k = 0; k < 9; ++k) { if (k == i) break; int first = a; a = b; b = c; c = first; }
      return 100 * a + 10 * b + c;
    })",
                {123, 231, 312, 123, 231});
}

TEST(EffectControlFlow, LoopsNest) {
  // How many primes there are up to i.
  expect_series(R"(bool is_prime(int n) {
      for (int d = 2; d < 6; ++d) if (d < n && n % d == 0) return false;
      return true;
    }
    int f(int i) {
      int count = 0;
      for (int n = 2; n < 16; ++n) { if (n > i) break; if (is_prime(n)) ++count; }
      return count;
    })",
                {0, 0, 1, 2, 2, 3, 3, 4, 4, 4, 4, 5, 5, 6});
}

TEST(EffectControlFlow, ArraysTakeComputedIndicesAndClampThem) {
  expect_series(R"(const int digits[6] = int[6](3, 1, 4, 1, 5, 9);
    int f(int i) {
      int sorted[4];
      for (int k = 0; k < 4; ++k) sorted[k] = digits[i + k];
      for (int pass = 0; pass < 3; ++pass) {
        for (int k = 0; k < 3; ++k) {
          if (sorted[k] <= sorted[k + 1]) continue;
          int larger = sorted[k]; sorted[k] = sorted[k + 1]; sorted[k + 1] = larger;
        }
      }
      return ((sorted[0] * 10 + sorted[1]) * 10 + sorted[2]) * 10 + sorted[3];
    })",
                {1134, 1145, 1459, 1599, 5999, 9999});
}

TEST(EffectControlFlow, IndicesReachIntoStructsVectorsAndMatrices) {
  expect_series(R"(struct Cell { int weight; ivec3 counts; };
    void add(inout Cell cell, int at) { cell.counts[at] += cell.weight; }
    int f(int i) {
      Cell cells[2] = Cell[2](Cell(1, ivec3(0)), Cell(2, ivec3(1, 2, 3)));
      add(cells[i / 3], i % 3);
      cells[1].counts[i % 3] += 4;
      mat2 grid = mat2(0.0);
      grid[i % 2][1] = 7.0;
      ivec3 sum = cells[0].counts + cells[i / 3].counts;
      return int(grid[1].y) * 1000 + sum.x * 100 + sum.y * 10 + sum.z;
    })",
                {200, 7020, 2, 7723, 183, 7129});
}

TEST(EffectProgram, OneThatHoldsTooManyNumbersIsRefused) {
  Engine engine;
  EXPECT_TRUE(test::fails_with(ErrorKind::bad_file, "holds over 1024 numbers at once", [&] {
    test::probe(engine, R"(uint probe(int i) {
        int a[700], b[700];
        a[i] = 1; b[i + 1] = 2;
        return uint(a[i / 2] + b[i / 3] + a[i / 4]);
      })",
                1);
  }));
}

}  // namespace
}  // namespace daedal
