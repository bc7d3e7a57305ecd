// What it takes to draw a target's picture again, should its device be lost.
#pragma once

#include <cstdint>
#include <daedal/camera.hpp>
#include <memory>

#include "frame/callback_results.hpp"
#include "overlay/overlay_list.hpp"

namespace daedal {

class SceneGraph;

struct LastFrame {
  // The application may change or destroy its overlay at any time, so this takes a copy.
  void keep(const View& drawn, const OverlayList* its_overlay) {
    view = drawn;
    view.overlay = nullptr;
    if (its_overlay == nullptr) return overlay.clear();
    overlay.reserve_usual();
    overlay = *its_overlay;
  }

  Target target;
  std::weak_ptr<SceneGraph> scene;
  View view;
  OverlayList overlay;
  CallbackResults callback_results;
  std::uint64_t number = 0;   // Among the engine's frames.
  std::uint64_t changes = 0;  // The registry's count, as it was drawn.

  bool awaits_redraw = false;
  // The target holds another picture than this frame's, or will once it is drawn again.
  bool is_lost = false;
};

}  // namespace daedal
