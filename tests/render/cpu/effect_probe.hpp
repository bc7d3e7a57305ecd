// Reads the exact results of GLSL functions back from an engine.
#pragma once

#include <cstdint>
#include <daedal/engine.hpp>
#include <string_view>
#include <vector>

namespace daedal::test {

// `code` defines `uint probe(int i)`. Returns its results for each `i` below `count`, which
// differs from each pixel to its neighbours.
std::vector<std::uint32_t> probe(Engine& engine, std::string_view code, int count);

}  // namespace daedal::test
