// Writes a picture with every post effect: a spinning wheel, lamps out of focus, and a low fog.
//
// Usage: example-lens [FILE.png]
#include <cstdio>
#include <daedal/daedal.hpp>
#include <vector>

namespace {

using namespace daedal;

// Of radius 1.
Mesh create_ball(Engine& engine) {
  constexpr int steps = 32;
  std::vector<glm::vec3> points;
  std::vector<std::uint32_t> indices;
  for (int ring = 0; ring <= steps; ++ring) {
    for (int step = 0; step < steps; ++step) {
      const float pitch = pi * (static_cast<float>(ring) / steps - 0.5F);
      points.push_back(heading_and_pitch(2 * pi * static_cast<float>(step) / steps, pitch) *
                       glm::vec3(0, 0, -1));
      const std::uint32_t here = ring * steps + step;
      const std::uint32_t next = ring * steps + (step + 1) % steps;
      if (ring < steps)
        indices.insert(indices.end(), {here, here + steps, next, next, here + steps, next + steps});
    }
  }
  return engine.create(MeshDesc{.positions = points, .normals = points, .indices = indices});
}

glm::vec3 hue(float angle) {
  return from_srgb(0.62F + 0.36F * glm::vec3(cosine(angle), cosine(angle - 2), cosine(angle - 4)));
}

// Returns the wheel.
Node fill(Engine& engine, Scene& scene) {
  const Mesh ball = create_ball(engine);
  const auto add_ball = [&](const MaterialDesc& material, glm::vec3 place, float radius,
                            Node parent = {}) {
    scene.add({.mesh = ball,
               .material = engine.create(material),
               .transform = {.position = place, .scale = glm::vec3(radius)},
               .parent = parent});
  };
  const std::vector<glm::vec3> ground{{-99, 0, 9}, {99, 0, 9}, {0, 0, -199}};
  scene.add({.mesh = engine.create(MeshDesc{.positions = ground}),
             .material = engine.create(MaterialDesc{.base_color = {0.3F, 0.28F, 0.26F, 1}}),
             .shadows = {.casts = false}});

  for (int i = 0; i < 12; ++i) {
    const auto along = static_cast<float>(i);
    add_ball({.base_color = {hue(along), 1}, .roughness = 0.25F},
             {-0.62F + 0.045F * along, 0.16F, 1.3F - 0.62F * along}, 0.16F);
  }
  const Node wheel = scene.add(NodeDesc{.transform = {.position = {0.75F, 0.58F, 0}}});
  add_ball({.base_color = {1, 0.77F, 0.34F, 1}, .metallic = 1, .roughness = 0.3F}, {}, 0.2F, wheel);
  for (int i = 0; i < 7; ++i) {
    const float angle = 2 * pi * static_cast<float>(i) / 7;
    add_ball({.base_color = {hue(angle), 1}, .roughness = 0.3F},
             glm::vec3(cosine(angle), sine(angle), 0) * 0.42F, 0.09F, wheel);
  }
  Random random(11);
  for (int i = 0; i < 70; ++i) {
    const glm::vec3 place{random.between(-5, 5), random.between(0.7F, 2.6F),
                          random.between(-14, -4)};
    add_ball({.emissive = hue(random.between(-1, 3.5F)) * 30.0F}, place, 0.022F);
  }
  scene.set_environment({.map = engine.studio_environment_map(), .map_intensity = 0.35F});
  scene.add(Light{.color = {1, 0.9F, 0.75F},
                  .intensity = 2.5F,
                  .direction = {1, -1.2F, -0.6F},
                  .casts_shadows = true});
  return wheel;
}

}  // namespace

int main(int argc, char** argv) try {
  Engine engine;
  Scene scene(engine);
  const Node wheel = fill(engine, scene);

  // The wheel turns between the frame before and this one.
  scene.mark_motion_start();
  Transform turned = scene.transform(wheel);
  turned.rotation = rotation_about({0, 0, 1}, 0.4F);
  scene.set_transform(wheel, turned);

  View view{.camera = Camera::looking_at({0, 0.55F, 3}, {0, 0.5F, 0}),
            .background = {0.004F, 0.006F, 0.016F},
            .samples = 4};
  view.camera.view_angle = radians(30);
  view.fog = {.density = 0.1F, .color = {0.03F, 0.04F, 0.08F}, .height = 0.6F};
  view.ambient_occlusion = {.strength = 1, .radius = 0.25F};
  view.depth_of_field = {.focus_distance = 2.9F, .aperture = 0.11F};
  view.bloom = {.strength = 0.3F};
  view.shutter = 0.5F;

  const char* file = argc > 1 ? argv[1] : "daedal-lens.png";
  engine.render_image(scene, view, {1280, 720}).save(file);
  std::printf("Wrote %s\n", file);
} catch (const Error& error) {
  std::fprintf(stderr, "%s\n", error.what());
  return 1;
}
