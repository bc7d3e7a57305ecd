// The camera that the flags of `daedal view` ask for.
#pragma once

#include "exhibit.hpp"
#include "studio/shot.hpp"

namespace daedal::app {

// The file's own camera, the one that the flags place, or else one that frames the exhibit; with
// room for a full turn if it is on a `turntable`.
studio::Shot choose_shot(Exhibit& exhibit, const ViewOptions& options, Size size, bool turntable);

}  // namespace daedal::app
