// What stands in for the effect compiler in a build without it.
#include "core/fail.hpp"
#include "effects/compiler.hpp"

namespace daedal::effects {

CompiledEffect compile(std::string_view /*source*/, std::string_view /*name*/) {
  fail(ErrorKind::unavailable,
       "this build has no effect compiler: configure it with -DDAEDAL_EFFECTS=ON");
}

}  // namespace daedal::effects
