// Writes a picture of a knot, with no window, display or driver.
//
// Usage: example-picture [FILE.png]
#include <cstdio>
#include <daedal/daedal.hpp>
#include <vector>

namespace {

using daedal::cosine;
using daedal::pi;
using daedal::sine;

// The simplest knot.
glm::vec3 trefoil(float angle) {
  return {sine(angle) + 2 * sine(2 * angle), 2 * cosine(2 * angle) - cosine(angle),
          sine(3 * angle)};
}

// A tube around the curve, whose colour changes along it. The engine works out the normals.
daedal::Mesh create_knot(daedal::Engine& engine) {
  constexpr int rings = 400;
  constexpr int sides = 48;
  constexpr float thickness = 0.55F;
  const auto vertex = [](int ring, int side) -> std::uint32_t {
    return ring % rings * sides + side % sides;
  };

  std::vector<glm::vec3> positions;
  std::vector<glm::vec4> colors;
  std::vector<std::uint32_t> indices;
  for (int ring = 0; ring < rings; ++ring) {
    const float angle = 2 * pi * static_cast<float>(ring) / rings;
    const glm::vec3 along = trefoil(angle + 0.01F) - trefoil(angle - 0.01F);
    const glm::vec3 outwards = glm::normalize(glm::cross(along, {0, 0, 1})) * thickness;
    const glm::vec3 rainbow{cosine(angle), cosine(angle - 2), cosine(angle - 4)};
    for (int side = 0; side < sides; ++side) {
      const float turn = 2 * pi * static_cast<float>(side) / sides;
      positions.push_back(trefoil(angle) + daedal::rotation_about(along, turn) * outwards);
      colors.emplace_back(daedal::from_srgb(0.65F + 0.3F * rainbow), 1);
      indices.insert(indices.end(),
                     {vertex(ring, side), vertex(ring, side + 1), vertex(ring + 1, side + 1),
                      vertex(ring, side), vertex(ring + 1, side + 1), vertex(ring + 1, side)});
    }
  }
  return engine.create(
      daedal::MeshDesc{.positions = positions, .colors = colors, .indices = indices});
}

}  // namespace

int main(int argc, char** argv) try {
  daedal::Engine engine;
  daedal::Scene scene(engine);
  scene.add(daedal::NodeDesc{.mesh = create_knot(engine)});
  scene.add(daedal::Light{.color = {1.0F, 0.95F, 0.85F}, .direction = {1, -1.5F, -1.2F}});
  scene.add(daedal::Light{.color = {0.3F, 0.5F, 1.0F}, .direction = {-1, 0.4F, 0.7F}});

  const daedal::View view{.camera = daedal::Camera::looking_at({0.6F, 0, 7.2F}, {0, 0.4F, 0}),
                          .background = daedal::from_srgb({0.09F, 0.1F, 0.14F})};
  const char* file = argc > 1 ? argv[1] : "daedal-knot.png";
  engine.render_image(scene, view, {1280, 720}).save(file);
  std::printf("Wrote %s\n", file);
} catch (const daedal::Error& error) {
  std::fprintf(stderr, "%s\n", error.what());
  return 1;
}
