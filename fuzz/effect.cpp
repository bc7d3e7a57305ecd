// Effects: whatever compiles is also drawn.
#include <array>
#include <daedal/engine.hpp>
#include <daedal/files.hpp>
#include <daedal/scene.hpp>

#include "reader.hpp"

namespace daedal::fuzz {
namespace {

constexpr std::string_view macros_and_loops = R"(#pragma daedal 1
#define TWICE(x) ((x) * 2)
#define COUNT 3
#if COUNT > 2 && defined(TWICE)
uniform int count = 2;
#else
#error too few
#endif
void surface(Point point, inout Surface s) {
  int sum = 0;
  for (int i = 0; i < min(count, COUNT); ++i) {
    if (i == 1) continue;
    sum += TWICE(i) % 5 << 1;
  }
  uint left = 4u;
  do { left -= 2u; } while (left > 0u);
  switch (sum) {
    case 0: s.metallic = 1.0; break;
    default: s.roughness = float(sum / 7) / 8.0;
  }
}
)";

constexpr std::string_view structs_and_textures = R"(#pragma cutout
uniform sampler2D map;
uniform mat3 turn = mat3(1.0);
uniform bool on = true;
struct Layer { vec3 tint; float depths[2]; };
const float steps[3] = float[3](0.1, 0.5, 0.9);
float pick(Layer layer, int at, out vec2 uv) {
  uv = vec2(layer.depths[at], 0.5);
  if (at > 1) return 0.0;
  return steps[at + 1];
}
void surface(Point point, inout Surface s) {
  vec2 uv; /* Set by pick. */
  s.alpha = pick(Layer(vec3(1.0), float[2](0.2, 0.4)), int(point.uv.x * 3.0), uv);
  s.base_color = on ? texture(map, uv).rgb : textureLod(map, point.uv, 2.0).bgr;
  s.normal = normalize(inverse(turn) * point.normal + pow(uv.x, 1.5));
}
)";

void draw_effect(std::string_view source) {
  Engine engine({.backend = Backend::native, .threads = 1});
  const Effect effect = engine.create(EffectDesc{.source = source, .name = "effect"});
  const std::array<glm::vec3, 3> corners{{{-1, -1, -2}, {1, -1, -2}, {0, 1, -2}}};
  const std::array<glm::vec2, 3> uvs{{{0, 0}, {1, 0}, {0, 1}}};
  Scene scene(engine);
  scene.add({.mesh = engine.create(MeshDesc{.positions = corners, .uvs = uvs})});
  engine.render_image(scene, {.effect = effect}, {8, 8});
}

}  // namespace

Reader effect_reader() {
  const std::string dissolve = read_file(DAEDAL_EXAMPLES_FOLDER "/effects/dissolve.glsl", 1 << 16);
  return {.seeds = {std::string(macros_and_loops), std::string(structs_and_textures), dissolve,
                    "void surface(Point point, inout Surface s) {\n  s.alpha = 0.5;\n}\n"},
          .words = {"#define ", "#undef ", "#ifdef ",   "#elif ", "#endif\n",   "\\\n",
                    "//",       "/*",      "uniform ",  "const ", "inout ",     "struct ",
                    "mat4",     "mat2x3",  "ivec2",     "uvec3",  "bvec4",      "while (",
                    "break;",   "return;", ".length()", ".xyzw",  "[0]",        ">>",
                    "clamp(",   "mix(",    "mod(",      "round(", "transpose(", "floatBitsToInt(",
                    "time"},
          .read = draw_effect};
}

}  // namespace daedal::fuzz
