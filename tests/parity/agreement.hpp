// Holds every back end's picture and depth against `native`'s.
#pragma once

#include <daedal/daedal.hpp>
#include <string>
#include <vector>

namespace daedal::test {

inline constexpr double least_maze_decibels = 40;
inline constexpr double least_decibels = 35;
inline constexpr double most_depth_error = 0.001;

struct Drawing {
  Image picture;
  std::vector<float> depth;
};

Drawing draw_with_depth(Engine& engine, Scene& scene, const View& view, Size size);

// One engine for each back end of the build, `native` first.
std::vector<Engine> start_every_backend();

// Each figure goes into the test's report, which `--gtest_output=json` writes.
void expect_agreement(const Drawing& native, const Drawing& other, Backend backend,
                      const std::string& name, double decibels);

}  // namespace daedal::test
