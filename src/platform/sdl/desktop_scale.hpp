// How large the user wants things on a desktop that counts in pixels.
#pragma once

namespace daedal {

// The desktop's units to a point: on X11 what `Xft.dpi` says, and elsewhere 1. SDL's video must be
// running.
float desktop_scale();

}  // namespace daedal
