#include "post_workloads.hpp"

#include <daedal/maze.hpp>

namespace daedal::bench {
namespace {

constexpr Size post_size{1280, 720};
constexpr int post_frames = 20;

using PostEffect = void (*)(View& view);

// Moments from the default maze's first minute, each a thirtieth of a second after a frame before.
class PostStage final : public Stage {
 public:
  PostStage(Engine& engine, maze::CameraMode camera, PostEffect effect)
      : game_(engine, {.camera = camera}), effect_(effect) {}

  Scene& scene() override { return game_.scene(); }

  View next_frame() override {
    constexpr double frame_time = 1.0 / 30;
    constexpr double stride = 2.93;  // Seconds. It meets the walker in every phase of its steps.
    game_.advance(stride - frame_time);
    const Camera before = game_.prepare_frame({.size = post_size}).camera;
    scene().mark_motion_start();
    game_.advance(frame_time);
    View view = game_.prepare_frame({.size = post_size});
    view.previous_camera = before;
    effect_(view);
    return view;
  }

 private:
  maze::Game game_;
  PostEffect effect_;
};

Workload post_workload(const char* name, maze::CameraMode camera, PostEffect effect) {
  const auto with = [name, camera](PostEffect chosen) {
    return Workload{name, post_size, post_frames, [=](Engine& engine) {
                      return std::make_unique<PostStage>(engine, camera, chosen);
                    }};
  };
  Workload workload = with(effect);
  workload.baseline = std::make_shared<Workload>(with([](View& /*view*/) {}));
  return workload;
}

}  // namespace

std::vector<Workload> post_workloads() {
  using enum maze::CameraMode;
  const auto open_shutter = [](View& view) { view.shutter = 0.5F; };
  return {
      post_workload("depth-of-field", self,
                    [](View& view) {
                      view.depth_of_field = {1.5F, 0.03F};
                    }),
      post_workload("motion-blur", self, open_shutter),
      post_workload("motion-blur-chase", chase, open_shutter),
      post_workload("bloom", self,
                    [](View& view) {
                      view.bloom = {0.3F, 0.5F};
                    }),
      post_workload("ambient-occlusion", self,
                    [](View& view) {
                      view.ambient_occlusion = {1, 0.3F};
                    }),
      post_workload("fog", self, [](View& view) { view.fog = {.density = 0.4F, .height = 0.5F}; }),
  };
}

}  // namespace daedal::bench
