// The hashes of what subjects.cpp draws. They show only that nothing changed, here or on another
// machine or compiler. A commit that changes a picture on purpose pastes in the lines that the
// failing test prints, and says why.
#pragma once

#include <cstdint>
#include <map>
#include <string_view>

namespace daedal::test {

// clang-format off
inline const std::map<std::string_view, std::uint64_t> known_hashes{
    {"gallery", 0x0},
    {"showroom", 0x0},
    {"bathroom", 0x0},
    {"garbage", 0x0},
    {"maze", 0x0},
    {"effects", 0x0},
    {"terrain", 0x0},
    {"models", 0x0},
};
// clang-format on

}  // namespace daedal::test
