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
    {"gallery", 0xBFC73EB733158030},
    {"showroom", 0x5481300167E84837},
    {"bathroom", 0xCAD0DBB1D9AE3178},
    {"garbage", 0xBCC1A202353F67CB},
    {"maze", 0xB24231A9EAC19D17},
    {"effects", 0xD2EDE7B9A3D926C8},
    {"terrain", 0xACA62BBC64E981B3},
    {"models", 0x5C3368BCAF3AC589},
};
// clang-format on

}  // namespace daedal::test
