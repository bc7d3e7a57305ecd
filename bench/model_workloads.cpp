// Sample models, framed and lit by the code of `daedal view --turntable`.
#include "model_workloads.hpp"

#include "studio/clip_bounds.hpp"
#include "studio/shot.hpp"
#include "studio/studio.hpp"

namespace daedal::bench {
namespace {

constexpr Size picture_size{1280, 720};
constexpr double seconds_between_frames = 1.0 / 30;

// Puts a model in a scene, once or many times, and returns the box that it will stay in.
using Arrangement = Bounds (*)(Scene&, Model, const ModelDesc&);

struct Turntable {
  std::filesystem::path file;
  Arrangement arrange = nullptr;
  bool shadows = false;
  int frames = 0;
  float elevation = studio::ShotDesc{}.elevation;
};

class TurntableStage final : public Stage {
 public:
  TurntableStage(Engine& engine, const Turntable& turntable)
      : studio_(engine, {.shadows = turntable.shadows}), frames_(turntable.frames) {
    const Model model = engine.load_model(turntable.file);
    bounds_ = turntable.arrange(studio_.scene(), model, engine.describe(model));
    shot_ = studio::frame(
        bounds_, {.size = picture_size, .elevation = turntable.elevation, .turntable = true});
  }

  Scene& scene() override { return studio_.scene(); }

  View next_frame() override {
    scene().advance(seconds_between_frames);
    Camera camera = studio::orbit(shot_, 2 * pi * float(frame_++) / float(frames_), 0).camera;
    studio::fit_planes(camera, bounds_);
    return studio_.prepare_frame(camera);
  }

 private:
  studio::Studio studio_;
  Bounds bounds_;
  studio::Shot shot_;
  int frames_;
  int frame_ = 0;
};

Bounds arrange_alone(Scene& scene, Model model, const ModelDesc& /*desc*/) {
  return scene.bounds(scene.add(model));
}

// A hundred, on a square of ground, each at its own moment of one of the clips.
Bounds arrange_as_herd(Scene& scene, Model model, const ModelDesc& desc) {
  constexpr int columns = 20;
  constexpr int rows = 5;
  const Node sample = scene.add(model);
  const Bounds at_rest = scene.bounds(sample);
  scene.destroy(sample);
  const glm::vec3 spacing = (at_rest.max - at_rest.min) * glm::vec3(1.6F, 0, 1.05F);

  Random random(1618);
  Bounds bounds;
  for (int index = 0; index < columns * rows; ++index) {
    const Node node = scene.add(model);
    const glm::ivec3 cell(index % columns, 0, index / columns);
    scene.set_transform(node, {.position = glm::vec3(cell) * spacing});
    const int clip = index % static_cast<int>(desc.clips.size());
    bounds.include(studio::bounds_over_clip(scene, node, desc, clip));
    scene.seek(node, random.between(0, 4));
  }
  return bounds;
}

Workload turntable_workload(std::string name, const Turntable& turntable) {
  return {
      std::move(name), picture_size, turntable.frames,
      [turntable](Engine& engine) { return std::make_unique<TurntableStage>(engine, turntable); },
      turntable.file};
}

}  // namespace

std::vector<Workload> model_workloads(const std::filesystem::path& data) {
  const std::filesystem::path models = data / "gltf";
  const Turntable spheres{
      .file = models / "MetalRoughSpheresNoTextures/glTF-Binary/MetalRoughSpheresNoTextures.glb",
      .arrange = arrange_alone,
      .frames = 10};
  const Turntable toy_car{.file = models / "ToyCar/glTF/ToyCar.gltf",
                          .arrange = arrange_alone,
                          .shadows = true,
                          .frames = 20};
  // From the usual height, a herd would be a thin band across the picture.
  const Turntable foxes{.file = models / "Fox/glTF-Binary/Fox.glb",
                        .arrange = arrange_as_herd,
                        .frames = 40,
                        .elevation = radians(30)};
  return {turntable_workload("spheres", spheres), turntable_workload("toy-car", toy_car),
          turntable_workload("foxes", foxes)};
}

}  // namespace daedal::bench
