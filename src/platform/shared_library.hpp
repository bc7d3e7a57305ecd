// Asking whether a system library is there.
#pragma once

namespace daedal {

// Whether the library with this file name loads. One that does stays loaded.
bool can_load_library(const char* name);

}  // namespace daedal
