#include "maze/character/casting.hpp"

#include <algorithm>
#include <daedal/scene.hpp>

#include "maze/character/mouse.hpp"
#include "maze/fail.hpp"
#include "text/text_file.hpp"

namespace daedal::maze {
namespace {

// Metres.
constexpr float tallest_character = 0.6F;
constexpr float longest_character = 0.85F;

Role role_of(const ModelDesc& model, std::size_t clip) {
  return {static_cast<int>(clip), model.clips[clip].duration()};
}

// The first clip whose name holds the earliest of these lower-case words, in any case.
std::optional<Role> role_named(const ModelDesc& model,
                               std::initializer_list<std::string_view> words) {
  for (const std::string_view word : words) {
    for (std::size_t clip = 0; clip < model.clips.size(); ++clip) {
      const std::string name = text::in_lower_case(model.clips[clip].name);
      if (name.find(word) != std::string::npos) return role_of(model, clip);
    }
  }
  return std::nullopt;
}

glm::vec3 middle_on_floor(const Bounds& box) {
  return {(box.min.x + box.max.x) / 2, 0, (box.min.z + box.max.z) / 2};
}

// In the model's own units.
struct StrideMeasures {
  Bounds whole;  // Around every moment of it, without the drift.
  glm::vec3 drift{0.0F};
  float floor = 0.0F;
};

StrideMeasures measure_stride(Engine& engine, Model model, const std::optional<Role>& stride) {
  Scene scene(engine);
  const Node placed = scene.add(model);
  const Bounds at_rest = scene.bounds();
  if (!stride || at_rest.empty()) return {at_rest, {}, at_rest.min.y};

  constexpr int steps = 16;
  std::array<Bounds, steps + 1> boxes;
  for (int step = 0; step <= steps; ++step) {
    scene.play(placed, stride->clip, {.loop = false, .start = stride->duration * step / steps});
    boxes[step] = scene.bounds();
  }
  StrideMeasures measures;
  measures.drift = middle_on_floor(boxes.back()) - middle_on_floor(boxes.front());
  // Less than this is a clip that does not quite loop, and no journey.
  if (glm::length(measures.drift) < glm::distance(boxes[0].min, boxes[0].max) / 4) {
    measures.drift = {};
  }
  for (int step = 0; step <= steps; ++step) {
    const glm::vec3 drifted = measures.drift * (float(step) / steps);
    measures.whole.include(Bounds{boxes[step].min - drifted, boxes[step].max - drifted});
  }

  // A posed model's box is a little loose, so the soles at rest tell the floor best, unless the
  // clip plays at another height.
  std::ranges::sort(boxes, {}, [](const Bounds& box) { return box.min.y; });
  const float usual = boxes[steps / 2].min.y;
  const float leeway = (measures.whole.max.y - measures.whole.min.y) / 10;
  measures.floor = std::abs(at_rest.min.y - usual) < leeway ? at_rest.min.y : usual;
  return measures;
}

}  // namespace

Casting cast_mouse(const ModelDesc& model) {
  return {.stride = role_named(model, {"run"}),
          .idle = role_named(model, {"idle"}),
          .turn = role_named(model, {"turn"}),
          .cheer = role_named(model, {"cheer"}),
          .fit = {},
          .stride_metres = mouse::run_cycle_length};
}

Casting cast_stranger(Engine& engine, Model model, std::string_view name) {
  const ModelDesc& desc = engine.describe(model);
  Casting casting;
  // At two metres a second, anything that fits a corridor is running.
  casting.stride = role_named(desc, {"run", "jog", "walk"});
  if (!casting.stride && !desc.clips.empty()) casting.stride = role_of(desc, 0);
  casting.idle = role_named(desc, {"idle", "stand", "survey"});
  casting.cheer = role_named(desc, {"cheer", "victory", "dance"});

  const auto [whole, drift, floor] = measure_stride(engine, model, casting.stride);
  const glm::vec3 size = whole.max - whole.min;
  const float scale = 1 / std::max((whole.max.y - floor) / tallest_character,
                                   std::max(size.x, size.z) / longest_character);
  if (whole.empty() || !std::isnormal(scale)) {
    fail(ErrorKind::invalid_argument, "{} has nothing of any size to show as the character", name);
  }
  casting.fit = {.position = (middle_on_floor(whole) + glm::vec3(0, floor, 0)) * -scale,
                 .scale = glm::vec3(scale)};
  casting.stride_drift = drift * scale;

  // A clip that stays on the spot is taken for one cycle of the legs, or one every two seconds.
  constexpr double cycle_metres = 1.0;
  constexpr double longest_cycle_seconds = 2.0;
  if (drift != glm::vec3(0.0F)) {
    casting.stride_metres = glm::length(casting.stride_drift);
  } else if (casting.stride) {
    casting.stride_metres =
        cycle_metres * std::max(casting.stride->duration / longest_cycle_seconds, 1.0);
  }
  return casting;
}

}  // namespace daedal::maze
