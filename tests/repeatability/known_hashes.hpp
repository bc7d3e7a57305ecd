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
    {"gallery", 0x1CB6CFF40BC11FF6},
    {"showroom", 0xA48B282AE1EDC336},
    {"bathroom", 0x9B90AF7E88B230F6},
    {"garbage", 0xD0184921596DAAE7},
    {"maze", 0x04C21DFF30F608B2},
    {"effects", 0x853F4672FD97A474},
    {"terrain", 0x42FC8EE7035A8888},
    {"models", 0xC8F8983FF68B913A},
};
// clang-format on

}  // namespace daedal::test
