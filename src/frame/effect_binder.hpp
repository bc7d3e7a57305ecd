// Fills in an effect's parameters and the engine's values.
#pragma once

#include <optional>
#include <span>

#include "core/arena.hpp"
#include "frame/view_geometry.hpp"
#include "resources/store.hpp"

namespace daedal {

// What it returns lives in the frame's arena.
class EffectBinder {
 public:
  EffectBinder(const ResourceStore& store, Arena& arena) : store_(store), arena_(arena) {}

  // `geometry` must last while the frame is built. Shadow views too see the picture's camera.
  void begin_frame(const ViewGeometry& geometry, double time);

  // With all that a material's draws have in common.
  const BoundEffect& bind(const EffectResource& effect, const ParameterValues& material_values);
  // With an instance's matrices and overrides; `shared` itself if those change nothing.
  const BoundEffect& for_instance(const BoundEffect& shared, const Instance& instance);
  // For shadows and the ground truth.
  const BoundEffect& alpha_only(const BoundEffect& bound);

 private:
  // A bound effect that can still be written to.
  struct Draft {
    BoundEffect& bound;
    std::span<glm::vec4> rows;
  };

  Draft copy_of(const BoundEffect& original);
  void write(const effects::Uniform& uniform, const ParameterValue& value, const Draft& draft);
  [[nodiscard]] std::optional<ParameterValue> frame_value(effects::Source source) const;

  const ResourceStore& store_;
  Arena& arena_;
  const ViewGeometry* geometry_ = nullptr;
  float time_ = 0;
};

}  // namespace daedal
