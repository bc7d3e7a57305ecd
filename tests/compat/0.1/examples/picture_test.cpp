// A picture test for an application's CI: it draws each case, and fails if a pixel differs from the
// case's reference. It needs no display or driver.
//
// Usage: example-picture_test FOLDER [--update]
//
// FOLDER holds the references, which --update writes; look at them, and commit them. A case that
// fails leaves NAME-actual.png and NAME-difference.png in the current folder.
#include <array>
#include <cstdio>
#include <daedal/daedal.hpp>
#include <filesystem>
#include <string>
#include <string_view>

namespace {

using namespace daedal;

// What is tested. In an application this is its own code.
void add_lighthouse(Engine& engine, Scene& scene, bool is_lit) {
  const auto paint = [&](const glm::vec3& srgb) {
    return engine.create(MaterialDesc{.base_color = {from_srgb(srgb), 1}, .roughness = 0.7F});
  };
  const auto add = [&](ShapeType type, Material material, glm::vec3 middle, glm::vec3 size) {
    scene.add({.mesh = engine.create_shape({.type = type, .size = size, .center = middle}),
               .material = material});
  };
  const Material white = paint({0.96F, 0.95F, 0.9F});
  const Material red = paint({0.85F, 0.2F, 0.17F});
  const Material slate = paint({0.2F, 0.24F, 0.3F});
  const Material lamp = engine.create(MaterialDesc{.base_color = {0.5F, 0.7F, 0.8F, 1},
                                                   .emissive = glm::vec3(9, 6, 2) * float(is_lit)});
  const Material sea = engine.create(MaterialDesc{.base_color = {0.01F, 0.12F, 0.2F, 1},
                                                  .roughness = 0.05F,
                                                  .wave_steepness = 0.05F,
                                                  .wave_length = 4});

  scene.add({.mesh = engine.create_shape({.type = ShapeType::plane, .size = {4000, 0, 4000}}),
             .material = sea,
             .shadows = {.casts = false}});
  add(ShapeType::sphere, paint({0.42F, 0.6F, 0.28F}), {1, 0, 0}, {13, 3, 9});
  const Material stone = paint({0.52F, 0.5F, 0.5F});
  Random random(1);
  for (int rock = 0; rock < 40; ++rock) {
    const float angle = 2 * pi * static_cast<float>(rock) / 40;
    add(ShapeType::sphere, stone, {1 + 6.3F * cosine(angle), 0, 4.3F * sine(angle)},
        {random.between(1, 2.2F), random.between(0.8F, 2), random.between(1, 2.2F)});
  }
  for (int band = 0; band < 5; ++band) {
    const auto level = static_cast<float>(band);
    const float width = 2.6F - 0.2F * level;
    add(ShapeType::cylinder, band % 2 == 0 ? white : red, {0, 2 + 1.4F * level, 0},
        {width, 1.4F, width});
  }
  add(ShapeType::cylinder, slate, {0, 8.4F, 0}, {2.6F, 0.2F, 2.6F});
  add(ShapeType::cylinder, lamp, {0, 9, 0}, {1.2F, 1, 1.2F});
  add(ShapeType::cone, red, {0, 10, 0}, {2, 1, 2});
  add(ShapeType::cylinder, white, {3.4F, 1.8F, 0.5F}, {2.6F, 1.8F, 2.6F});
  add(ShapeType::cone, slate, {3.4F, 3.4F, 0.5F}, {3.3F, 1.4F, 3.3F});
  add(ShapeType::box, lamp, {3.4F, 2.1F, 1.7F}, {0.5F, 0.5F, 0.25F});
}

struct Case {
  const char* name;
  glm::vec3 sky;       // sRGB.
  glm::vec3 sunlight;  // Linear.
  float sun_height;
  bool is_lit;
};
constexpr std::array<Case, 3> cases{{
    {"noon", {0.62F, 0.79F, 0.96F}, {1, 0.96F, 0.88F}, 1.2F, false},
    {"dusk", {0.96F, 0.66F, 0.52F}, {1, 0.55F, 0.25F}, 0.25F, true},
    {"night", {0.09F, 0.13F, 0.28F}, {0.08F, 0.12F, 0.25F}, 0.8F, true},
}};

// Each case has a scene of its own, and nothing depends on the clock.
Image draw(Engine& engine, const Case& test) {
  Scene scene(engine);
  add_lighthouse(engine, scene, test.is_lit);
  const glm::vec3 sky = from_srgb(test.sky);
  scene.set_environment({.sky_light = 0.6F * sky, .ground_light = 0.2F * sky});
  scene.add(Light{
      .color = test.sunlight, .direction = {1, -test.sun_height, -0.7F}, .casts_shadows = true});
  View view{.camera = Camera::looking_at({-3, 4, 30}, {1, 4, 0}),
            .background = sky,
            .samples = 4,
            .shadow_distance = 50,
            .fog = {.density = 0.004F, .color = sky},
            .bloom = {.strength = 0.3F, .threshold = 1.5F}};
  view.camera.view_angle = radians(30);
  return engine.render_image(scene, view, {640, 360});
}

// Returns what is wrong; nothing if the picture equals its reference.
std::string check(const Image& picture, const std::filesystem::path& file) {
  if (!exists(file)) return "there is no reference; --update writes one";
  const Image reference = Image::load(file);
  if (reference.size() != picture.size()) return "the reference has another size";
  const Comparison comparison = compare(picture, reference);
  if (comparison.changed_pixels == 0) return {};
  difference_image(picture, reference).save(file.stem() += "-difference.png");
  return std::to_string(comparison.changed_pixels) + " pixels have changed";
}

}  // namespace

int main(int argc, char** argv) try {
  const bool updates = argc == 3 && std::string_view(argv[2]) == "--update";
  if ((argc != 2 && !updates) || argv[1][0] == '-') {
    std::fputs("Usage: example-picture_test FOLDER [--update]\n", stderr);
    return 2;
  }
  const std::filesystem::path folder = argv[1];
  if (updates) create_directories(folder);

  Engine engine({.backend = Backend::native});  // It draws the same bytes on every machine.
  int status = 0;
  for (const Case& test : cases) {
    const std::string name = test.name;
    const std::filesystem::path file = folder / (name + ".png");
    const Image picture = draw(engine, test);
    if (updates) picture.save(file);
    const std::string fault = check(picture, file);
    std::printf("%s: %s\n", test.name, fault.empty() ? "ok" : fault.c_str());
    if (fault.empty()) continue;
    picture.save(name + "-actual.png");
    status = 1;
  }
  return status;
} catch (const std::exception& error) {
  std::fprintf(stderr, "%s\n", error.what());
  return 1;
}
