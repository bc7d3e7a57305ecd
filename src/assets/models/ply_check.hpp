// Checks a PLY file against its own header, which assimp does not.
#pragma once

#include <string_view>

namespace daedal {

// Throws if a property has no known type, or the body holds less than the header counts.
void check_ply(std::string_view bytes, std::string_view name);

}  // namespace daedal
