#include "frame/overlay_plan.hpp"

#include <algorithm>

#include "core/fail.hpp"

namespace daedal {

const OverlayPlan* plan_overlay(const OverlayList* list, const ResourceStore& store, Arena& arena) {
  if (list == nullptr || list->quads.empty()) return nullptr;
  if (list->store != &store) {
    fail(ErrorKind::invalid_argument, "the overlay belongs to another engine");
  }
  const std::span textures = arena.allocate<const TextureResource*>(list->textures.size());
  std::ranges::transform(list->textures, textures.begin(),
                         [&](Texture texture) { return &store.get(texture); });
  return &arena.copy(OverlayPlan{list->quads, list->masks, textures});
}

}  // namespace daedal
