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
    {"gallery", 0x485DEDD8F56AEF5C},
    {"showroom", 0xCD191258D9CDFA19},
    {"bathroom", 0xB075992D2B05CBF4},
    {"garbage", 0xBCC1A202353F67CB},
    {"maze", 0x76951A54406BCC61},
    {"effects", 0x9C8526C0ADB3B866},
    {"terrain", 0xA451864C4FEBFDA7},
    {"models", 0xB4CBB0B05E1C6B7D},
};
// clang-format on

}  // namespace daedal::test
