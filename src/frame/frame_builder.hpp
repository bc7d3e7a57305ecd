// From a scene to a snapshot: culling, draw callbacks and sorting.
#pragma once

#include <daedal/engine.hpp>

#include "core/arena.hpp"
#include "frame/render_queue.hpp"
#include "frame/snapshot.hpp"
#include "frame/surface_cache.hpp"
#include "frame/view_geometry.hpp"
#include "scene/scene_graph.hpp"

namespace daedal {

class FrameBuilder {
 public:
  explicit FrameBuilder(ResourceStore& store) : store_(store), surfaces_(store, arena_) {}

  // The snapshot lasts until the next call, or until the scene or a resource changes.
  FrameSnapshot build(SceneGraph& scene, const View& view, TargetResource& target, DrawOrder order);

  // Of the last snapshot.
  [[nodiscard]] const FrameStats& stats() const { return stats_; }

 private:
  void enqueue(const Instance& instance, std::uint32_t row, const ViewGeometry& geometry,
               DrawOrder order);
  DrawParameters run_callback(const DrawCallback& callback);
  const Surface& with_parameters(const Surface& surface, const DrawParameters& parameters);
  void add_lights(const SceneGraph& scene, const ViewGeometry& geometry, ViewSnapshot& snapshot);
  void count(std::span<const Draw> draws);

  ResourceStore& store_;
  Arena arena_;
  SurfaceCache surfaces_;
  RenderQueue opaque_;
  RenderQueue blended_;
  FrameStats stats_;
};

}  // namespace daedal
