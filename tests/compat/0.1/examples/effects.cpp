// Writes a picture of the effects in examples/effects: with generated textures, with a value for
// each node, and as one of a material's passes.
//
// Usage: example-effects [FILE.png]
#include <array>
#include <cstdio>
#include <daedal/daedal.hpp>
#include <filesystem>
#include <vector>

namespace {

using daedal::cosine;
using daedal::pi;
using daedal::sine;

// A closed surface from a function of two angles. It has no texture coordinates.
template <typename Shape>
daedal::Mesh create_mesh(daedal::Engine& engine, const Shape& shape) {
  constexpr int rings = 256;
  constexpr int sides = 96;
  const auto vertex = [](int ring, int side) -> std::uint32_t {
    return ring % rings * sides + side % sides;
  };
  std::vector<glm::vec3> positions;
  std::vector<std::uint32_t> indices;
  for (int ring = 0; ring < rings; ++ring) {
    for (int side = 0; side < sides; ++side) {
      positions.push_back(shape(2 * pi * static_cast<float>(ring) / rings,
                                2 * pi * static_cast<float>(side) / sides));
      indices.insert(indices.end(),
                     {vertex(ring, side), vertex(ring, side + 1), vertex(ring + 1, side + 1),
                      vertex(ring, side), vertex(ring + 1, side + 1), vertex(ring + 1, side)});
    }
  }
  return engine.create(daedal::MeshDesc{.positions = positions, .indices = indices});
}

glm::vec3 trefoil(float angle) {
  return {sine(angle) + 2 * sine(2 * angle), 2 * cosine(2 * angle) - cosine(angle),
          sine(3 * angle)};
}

// About two metres across.
glm::vec3 knot(float angle, float turn) {
  const glm::vec3 along = trefoil(angle + 0.01F) - trefoil(angle - 0.01F);
  const glm::vec3 outwards = glm::normalize(glm::cross(along, {0, 0, 1})) * 0.7F;
  return (trefoil(angle) + daedal::rotation_about(along, turn) * outwards) * 0.28F;
}

// A thick ring that stands upright.
glm::vec3 arch(float angle, float turn) {
  const float radius = 1.15F + 0.42F * cosine(turn);
  return {radius * cosine(angle), radius * sine(angle), -0.42F * sine(turn)};
}

// Specks of many sizes, which repeat without a seam.
daedal::Texture create_speckles(daedal::Engine& engine, float contrast) {
  constexpr int side = 128;
  daedal::Random random(5);
  std::vector<float> table(std::size_t{side} * side);
  for (float& value : table) value = random.between(0, 1);
  daedal::Image image({side, side});
  for (int y = 0; y < side; ++y) {
    for (int x = 0; x < side; ++x) {
      const float speck = (table[y * side + x] + table[y / 2 * side + x / 2]) / 2;
      const auto grey = static_cast<std::uint8_t>(255 * (1 - contrast * speck));
      image.at(x, y) = {grey, grey, grey};
    }
  }
  return engine.create(std::move(image));
}

class Gallery {
 public:
  explicit Gallery(daedal::Engine& engine)
      : scene(engine), engine_(engine), knot_(create_mesh(engine, knot)) {}

  // One material, and a different amount on each node.
  void add_dissolving_knots() {
    const daedal::Effect dissolve = load("dissolve.glsl");
    const daedal::Material material =
        engine_.create(daedal::MaterialDesc{.base_color = {0.03F, 0.3F, 0.4F, 1},
                                            .double_sided = true,
                                            .roughness = 0.35F,
                                            .effect = dissolve});
    engine_.set_parameter(material, "swing", 0);
    engine_.set_parameter(material, "subject_size", 2.6F);
    const daedal::Parameter amount = engine_.parameter(dissolve, "amount");
    for (int i = 0; i < 3; ++i) {
      const auto step = static_cast<float>(i);
      const daedal::Node node = add_knot(material, {1.5F * step - 1.7F, 0.66F, 3}, 0.64F);
      scene.set_parameter(node, amount, 0.36F + 0.11F * step);
    }
  }

  void add_lava_knot() {
    const daedal::Material lava = engine_.create(daedal::MaterialDesc{.effect = load("lava.glsl")});
    engine_.set_parameter(lava, "subject_size", 3.6F);
    add_knot(lava, {-2.7F, 1.4F, 0}, 1.35F);
  }

  void add_ruin() {
    const daedal::Material stone =
        engine_.create(daedal::MaterialDesc{.effect = load("triplanar.glsl")});
    engine_.set_parameter(stone, "side_map", create_speckles(engine_, 0.3F));
    engine_.set_parameter(stone, "top_map", create_speckles(engine_, 0.6F));
    engine_.set_parameter(stone, "repeats", 1.5F);
    scene.add({.mesh = create_mesh(engine_, arch),
               .material = stone,
               .transform = {.position = {0.7F, 1.2F, 0}}});
  }

  // The first pass shows only where the ruin is in the way, and the second draws the rest.
  void add_hidden_knot() {
    const std::array passes{daedal::MaterialPass{.effect = load("hologram.glsl"),
                                                 .blend = daedal::Blend::add,
                                                 .depth_test = daedal::DepthTest::hidden,
                                                 .writes_depth = false},
                            daedal::MaterialPass{}};
    const daedal::MaterialDesc gold{
        .base_color = {1, 0.7F, 0.3F, 1}, .metallic = 1, .roughness = 0.3F, .passes = passes};
    add_knot(engine_.create(gold), {2.8F, 1.4F, -1.4F}, 1.35F);
  }

  void add_floor_and_light() {
    const std::array<glm::vec3, 3> corners{{{-200, 0, 20}, {200, 0, 20}, {0, 0, -200}}};
    scene.add({.mesh = engine_.create(daedal::MeshDesc{.positions = corners}),
               .material = engine_.create(
                   daedal::MaterialDesc{.base_color = {0.05F, 0.055F, 0.07F, 1}, .specular = 0})});
    scene.add(daedal::Light{.direction = {0.7F, -1.3F, -1}, .casts_shadows = true});
    scene.set_environment({.map = engine_.studio_environment_map(), .map_intensity = 0.6F});
  }

  daedal::Scene scene;

 private:
  daedal::Effect load(const char* name) {
    return engine_.load_effect(std::filesystem::path(EFFECTS_FOLDER) / name);
  }
  daedal::Node add_knot(daedal::Material material, const glm::vec3& position, float scale) {
    return scene.add({.mesh = knot_,
                      .material = material,
                      .transform = {.position = position, .scale = glm::vec3(scale)}});
  }

  daedal::Engine& engine_;
  daedal::Mesh knot_;
};

}  // namespace

int main(int argc, char** argv) try {
  daedal::Engine engine;
  Gallery gallery(engine);
  gallery.add_floor_and_light();
  gallery.add_lava_knot();
  gallery.add_ruin();
  gallery.add_hidden_knot();
  gallery.add_dissolving_knots();

  daedal::View view{.camera = daedal::Camera::looking_at({0, 4.6F, 9.5F}, {0, 0.8F, 0.4F})};
  view.camera.view_angle = daedal::radians(28);
  view.samples = 4;
  const char* file = argc > 1 ? argv[1] : "daedal-effects.png";
  engine.render_image(gallery.scene, view, {1280, 720}).save(file);
  std::printf("Wrote %s\n", file);
} catch (const daedal::Error& error) {
  std::fprintf(stderr, "%s\n", error.what());
  return 1;
}
