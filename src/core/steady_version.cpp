// The engine's version for the tests and the examples, which no commit changes.
#include <daedal/version.hpp>

namespace daedal {

Version engine_version() { return {.name = DAEDAL_VERSION}; }

}  // namespace daedal
