#include "workloads.hpp"

#include <daedal/maze.hpp>

#include "city.hpp"
#include "effect_workload.hpp"
#include "model_workloads.hpp"
#include "post_workloads.hpp"
#include "terrain_workloads.hpp"

namespace daedal::bench {
namespace {

// A generated maze from the walker's eyes.
class MazeStage final : public Stage {
 public:
  MazeStage(Engine& engine, const maze::GameDesc& desc, Size size, double seconds_per_frame)
      : game_(engine, desc), size_(size), seconds_per_frame_(seconds_per_frame) {}

  Scene& scene() override { return game_.scene(); }

  View next_frame() override {
    if (std::exchange(started_, true)) game_.advance(seconds_per_frame_);
    return game_.prepare_frame({.size = size_});
  }

 private:
  maze::Game game_;
  Size size_;
  double seconds_per_frame_;
  bool started_ = false;
};

// A ball with waves on it, of 2 * rings * segments triangles.
Mesh make_boulder(Engine& engine, int rings, int segments, Random& random) {
  glm::vec3 waves(0.0F);
  for (int axis = 0; axis < 3; ++axis) waves[axis] = random.between(3, 8);
  std::vector<glm::vec3> positions;
  for (int ring = 0; ring <= rings; ++ring) {
    for (int segment = 0; segment < segments; ++segment) {
      const glm::vec3 out = heading_and_pitch(2 * pi * float(segment) / float(segments),
                                              pi * (float(ring) / float(rings) - 0.5F)) *
                            glm::vec3(0, 0, -1);
      const glm::vec3 phase = out * waves;
      positions.push_back(out * (1 + 0.14F * sine(phase.x) * sine(phase.y) * cosine(phase.z)));
    }
  }
  std::vector<std::uint32_t> indices;
  for (int ring = 0; ring < rings; ++ring) {
    for (int segment = 0; segment < segments; ++segment) {
      const std::uint32_t here = ring * segments + segment;
      const std::uint32_t next = ring * segments + (segment + 1) % segments;
      indices.insert(indices.end(),
                     {here, here + segments, next, next, here + segments, next + segments});
    }
  }
  return engine.create(MeshDesc{.positions = positions, .indices = indices});
}

// 1,008,000 lit triangles in 63 different meshes, all in view of a camera that circles them.
class MillionStage final : public Stage {
 public:
  static constexpr int frames = 40;

  explicit MillionStage(Engine& engine) : engine_(engine), scene_(engine) {
    Random random(2718);
    constexpr int per_ring = 21;
    for (int i = 0; i < 3 * per_ring; ++i) {
      const int layer = i / per_ring;
      const float along = float(i % per_ring) + 0.5F;
      // A sunflower's spiral spreads them evenly over a disc.
      const glm::vec3 place = rotation_about({0, 1, 0}, 2.4F * along + float(layer)) *
                              glm::vec3(1.3F * std::sqrt(along), 2.2F * float(layer - 1), 0);
      glm::vec4 color(1.0F);
      for (int channel = 0; channel < 3; ++channel) color[channel] = random.between(0.1F, 0.9F);
      scene_.add({.mesh = meshes_.emplace_back(make_boulder(engine, 64, 125, random)),
                  .material = engine.create(MaterialDesc{.base_color = color, .specular = 0}),
                  .transform = {.position = place}});
    }
    scene_.add(Light{.direction = {-1, -2, -1}});
  }

  ~MillionStage() override {
    for (const Mesh mesh : meshes_) engine_.destroy(mesh);
  }

  Scene& scene() override { return scene_; }

  View next_frame() override {
    const float angle = 2 * pi * float(frame_++) / frames;
    const glm::vec3 eye = rotation_about({0, 1, 0}, angle) * glm::vec3(0, 3, 11.8F);
    View view{.camera = Camera::looking_at(eye, {0, -1.4F, 0}), .background = glm::vec3(0.02F)};
    view.camera.view_angle = radians(52);
    return view;
  }

 private:
  Engine& engine_;
  Scene scene_;
  std::vector<Mesh> meshes_;
  int frame_ = 0;
};

Workload maze_workload(std::string name, Size size, int frames, const maze::GameDesc& desc = {}) {
  constexpr double first_minute = 60;
  return {std::move(name), size, frames, [=](Engine& engine) {
            return std::make_unique<MazeStage>(engine, desc, size, first_minute / frames);
          }};
}

}  // namespace

std::vector<Workload> all_workloads(const std::filesystem::path& data) {
  std::vector<Workload> all{
      maze_workload("maze-720p", {1280, 720}, 120),
      maze_workload("maze-1080p", {1920, 1080}, 120),
      maze_workload("largest-maze", {1280, 720}, 120, {.size = {maze::max_side, maze::max_side}}),
      maze_workload("maze-mirrors", {1280, 720}, 30, {.theme = "mirrors"}),
      {"million-triangles",
       {1280, 720},
       MillionStage::frames,
       [](Engine& engine) { return std::make_unique<MillionStage>(engine); }},
      maze_workload("small-views", {64, 64}, 256),
      city_workload(),
      effect_workload()};
  for (Workload& workload : model_workloads(data)) all.push_back(std::move(workload));
  for (Workload& workload : terrain_workloads(data)) all.push_back(std::move(workload));
  for (Workload& workload : post_workloads()) all.push_back(std::move(workload));
  return all;
}

}  // namespace daedal::bench
