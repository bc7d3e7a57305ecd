// Spinning cubes, and a camera to fly among them.
//
// The mouse looks around, W, A, S and D move, E and Q rise and sink, B goes to the next back end,
// and Escape quits.
#include <cstdio>
#include <daedal/daedal.hpp>
#include <daedal/window.hpp>
#include <string>
#include <vector>

namespace {

using daedal::pi;

struct Cube {
  daedal::Node node;
  glm::vec3 position;
  glm::vec3 axis;
};

// Each face has four vertices of its own, so that its edges stay sharp, and six indices into them.
daedal::Mesh create_cube_mesh(daedal::Engine& engine) {
  std::vector<glm::vec3> positions;
  std::vector<std::uint16_t> indices;
  for (const glm::vec3 out :
       {glm::vec3{1, 0, 0}, {-1, 0, 0}, {0, 1, 0}, {0, -1, 0}, {0, 0, 1}, {0, 0, -1}}) {
    const glm::vec3 right{out.y, out.z, out.x};
    const glm::vec3 up = glm::cross(out, right);
    for (const std::size_t corner : {0, 1, 2, 0, 2, 3}) {
      indices.push_back(static_cast<std::uint16_t>(positions.size() + corner));
    }
    for (const glm::vec3 corner : {-right - up, right - up, right + up, -right + up}) {
      positions.push_back((out + corner) / 2.0F);
    }
  }
  return engine.create(daedal::MeshDesc{.positions = positions, .indices16 = indices});
}

// Rings of cubes in the colours of the rainbow, which all share one mesh.
std::vector<Cube> add_cubes(daedal::Engine& engine, daedal::Scene& scene) {
  constexpr int spokes = 20;
  constexpr int rings = 14;
  const daedal::Mesh mesh = create_cube_mesh(engine);
  daedal::Random random(1);
  std::vector<Cube> cubes;
  for (int spoke = 0; spoke < spokes; ++spoke) {
    const float angle = 2 * pi * static_cast<float>(spoke) / spokes;
    const glm::vec3 hue{daedal::cosine(angle), daedal::cosine(angle - 2),
                        daedal::cosine(angle - 4)};
    const daedal::Material material = engine.create(
        daedal::MaterialDesc{.base_color = {daedal::from_srgb(0.62F + 0.36F * hue), 1}});
    for (int ring = 0; ring < rings; ++ring) {
      const auto depth = static_cast<float>(ring);
      const glm::quat twist = daedal::rotation_about({0, 0, 1}, angle + depth / 6);
      cubes.push_back({.node = scene.add(daedal::NodeDesc{.mesh = mesh, .material = material}),
                       .position = twist * glm::vec3(2, 0, -depth),
                       .axis = {random.between(-1, 1), 1, random.between(-1, 1)}});
    }
  }
  return cubes;
}

}  // namespace

int main() try {
  daedal::Engine engine;
  daedal::Window window(engine, {.title = "Cubes"});
  window.set_mouse_captured(true);

  daedal::Scene scene(engine);
  const std::vector<Cube> cubes = add_cubes(engine, scene);
  scene.add(
      daedal::Light{.type = daedal::LightType::point, .intensity = 24, .position = {0, 0, 1}});
  scene.add(
      daedal::Light{.type = daedal::LightType::point, .intensity = 16, .position = {0, 0, -6}});

  // Ticks move the world; each frame shows a moment between the last two.
  struct State {
    daedal::FreeLook look{.position = {0.5F, 0.2F, 2.8F}, .heading = -0.15F};
    float spin = 1;
  };
  State before;
  State now;
  const auto tick = [&](const daedal::Input& input, double seconds) {
    if (input.pressed[daedal::Key::escape]) window.close();
    if (input.pressed[daedal::Key::b]) {
      window.cycle_backend();
      window.set_title("Cubes - " + std::string(to_string(engine.info().backend)));
    }
    before = now;
    now.look.update(input, seconds);
    now.spin += static_cast<float>(seconds);
  };
  const auto frame = [&](float blend) {
    const float spin = glm::mix(before.spin, now.spin, blend);
    for (const Cube& cube : cubes) {
      scene.set_transform(cube.node, {.position = cube.position,
                                      .rotation = daedal::rotation_about(cube.axis, spin),
                                      .scale = glm::vec3(0.36F)});
    }
    daedal::Camera camera = now.look.camera();
    camera.position = glm::mix(before.look.position, now.look.position, blend);
    window.render(scene, {.camera = camera, .background = daedal::from_srgb({0.05F, 0.06F, 0.1F})});
  };
  daedal::Host(window).run(tick, frame);
} catch (const daedal::Error& error) {
  std::fprintf(stderr, "%s\n", error.what());
  return 1;
}
