// A version as files hold it.
#pragma once

#include <daedal/version.hpp>
#include <string>

namespace daedal {

// "1.2.0+209", or "1.2.0" if the build is unknown.
std::string to_word(const Version& version);

}  // namespace daedal
