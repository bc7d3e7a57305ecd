#include "render/cpu/effect_probe.hpp"

#include <string>

#include "support/shapes.hpp"

namespace daedal::test {

// Row y of the picture shows bit y of every result, shifted by y columns.
std::vector<std::uint32_t> probe(Engine& engine, std::string_view code, int count) {
  constexpr int bits = 32;
  const std::string source = std::string(code) + R"(
    uniform int probe_count;
    void surface(Point p, inout Surface s) {
      ivec2 pixel = ivec2(p.uv * vec2(probe_count, 32));
      s.base_color = vec3(probe((pixel.x + pixel.y) % probe_count) >> pixel.y & 1u);
    })";
  const Material material = engine.create(
      MaterialDesc{.unlit = true, .effect = engine.create(EffectDesc{.source = source})});
  engine.set_parameter(material, "probe_count", count);
  Scene scene(engine);
  scene.add({.mesh = make_square(engine),
             .material = material,
             .transform = {.scale = {float(count) / bits, 1, 1}}});
  const Image picture = engine.render_image(scene, square_view(), {count, bits});

  std::vector<std::uint32_t> results(count);
  for (int y = 0; y < bits; ++y) {
    for (int x = 0; x < count; ++x) {
      if (picture.at(x, y).r != 0) results[(x + y) % count] |= 1U << y;
    }
  }
  return results;
}

}  // namespace daedal::test
