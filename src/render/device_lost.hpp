// How a back end says that its device has gone.
#pragma once

#include <daedal/error.hpp>
#include <string>

namespace daedal {

// Any call of a GPU's renderer or device may throw it. All that is left to do with them and their
// objects then is to destroy them.
class DeviceLost : public Error {
 public:
  explicit DeviceLost(const std::string& cause) : Error(ErrorKind::unavailable, cause) {}
};

}  // namespace daedal
