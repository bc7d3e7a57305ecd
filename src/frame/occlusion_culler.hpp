// Finds what lies behind the large, solid things in a view.
#pragma once

#include <vector>

#include "frame/depth_pyramid.hpp"
#include "frame/occluder_painter.hpp"
#include "frame/placement.hpp"
#include "frame/render_queue.hpp"
#include "frame/surface_cache.hpp"

namespace daedal {

// Occluders are rasterised at the picture's own samples, so no gap between them is missed, however
// narrow. Nothing carries over from one frame to the next.
class OcclusionCuller {
 public:
  OcclusionCuller(SurfaceCache& surfaces, Arena& arena);

  // It must last while frames are built. Without one nothing is hidden.
  void paint_with(OccluderPainter* painter) { painter_ = painter; }

  // Draws the occluders, if it is wanted. `geometry` must last while the frame is built.
  void begin_frame(const SceneGraph& scene, const View& view, const ViewGeometry& geometry,
                   bool is_wanted);

  [[nodiscard]] bool hides_all_in(const Bounds& box) const {
    return tests_ == Tests::boxes && pyramid_.hides(box);
  }
  // For an instance that `hides_all_in` lets through.
  bool hides(const Placement& placement) {
    return tests_ == Tests::instances && pyramid_.hides(placement.bounds) &&
           !has_pass(placement, shows_through);
  }

 private:
  // Where a material may show through things, a box alone does not tell what is hidden.
  enum class Tests { none, boxes, instances };

  struct Candidate {
    Draw draw;
    float pixels;
    float distance;
  };

  static bool shows_through(const PassState& pass) { return pass.depth_test != DepthTest::visible; }

  bool has_pass(const Placement& placement, bool (*wanted)(const PassState&));
  bool may_depth_recede(const SceneGraph& scene);
  // About how many pixels a box covers, if this much of its face on each axis is turned to the eye.
  [[nodiscard]] float pixels_of(const Bounds& box, const glm::vec3& weights) const;
  [[nodiscard]] float pixels_as_seen(const Bounds& box) const;
  void find_candidates(const SceneGraph& scene, float least_pixels, float most_pixels);
  void add_candidates(const Placement& placement, float least_pixels, float most_pixels);
  void draw_candidates(int samples);

  SurfaceCache& surfaces_;
  Arena& arena_;
  OccluderPainter* painter_ = nullptr;
  const ViewGeometry* geometry_ = nullptr;
  ViewSnapshot view_;
  float picture_pixels_ = 0;
  // A pixel's height in metres at the eye, and what each metre of distance adds.
  float nearest_pixel_ = 0;
  float pixel_growth_ = 0;
  Tests tests_ = Tests::none;
  PlacementFinder finder_;
  std::vector<Candidate> candidates_;
  RenderQueue queue_;
  DepthPyramid pyramid_;
};

}  // namespace daedal
