// What the engine takes from a public overlay.
#pragma once

#include <daedal/camera.hpp>

#include "overlay/overlay_list.hpp"

namespace daedal {

// Null for a view without an overlay.
const OverlayList* overlay_list_of(const View& view);

}  // namespace daedal
