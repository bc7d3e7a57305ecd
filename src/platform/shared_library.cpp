// Asking the dynamic loader for a library.
#include "platform/shared_library.hpp"

#include <dlfcn.h>

namespace daedal {

bool can_load_library(const char* name) { return dlopen(name, RTLD_LAZY | RTLD_LOCAL) != nullptr; }

}  // namespace daedal
