// What a view draws over its finished picture.
#pragma once

#include <cstdint>
#include <span>

#include "core/arena.hpp"
#include "overlay/overlay_list.hpp"
#include "resources/store.hpp"

namespace daedal {

// As in `OverlayList`. Each quad blends into the picture's bytes, in linear light.
struct OverlayPlan {
  std::span<const OverlayQuad> quads;
  std::span<const std::uint8_t> masks;
  std::span<const TextureResource* const> textures;
};

// Null if there is nothing to draw. Throws for another engine's list, or a texture that is gone.
const OverlayPlan* plan_overlay(const OverlayList* list, const ResourceStore& store, Arena& arena);

}  // namespace daedal
