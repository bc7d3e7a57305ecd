// Hills of triplanar rock, with moss where they are level, under a low sun.
#include "effect_workload.hpp"

#include <glm/common.hpp>
#include <glm/geometric.hpp>

namespace daedal::bench {
namespace {

constexpr std::string_view mossy_rock = R"(
uniform sampler2D rock;
uniform sampler2D rock_bumps;
uniform sampler2D moss;
uniform float tiles_per_metre = 0.3;
uniform float moss_from = 0.86;

vec2 bump(vec2 uv) { return texture(rock_bumps, uv).xy * 2.0 - 1.0; }

void surface(Point p, inout Surface s) {
  vec3 at = p.position * tiles_per_metre;
  vec3 weight = pow(abs(p.normal), vec3(4.0));
  weight /= weight.x + weight.y + weight.z;
  vec3 stone = texture(rock, at.zy).rgb * weight.x + texture(rock, at.xz).rgb * weight.y +
               texture(rock, at.xy).rgb * weight.z;
  stone *= 0.85 + 0.15 * sin(p.position.y * 9.0 + stone.r * 6.0);

  vec2 x = bump(at.zy) * weight.x, y = bump(at.xz) * weight.y, z = bump(at.xy) * weight.z;
  s.normal = normalize(p.normal + vec3(y.x + z.x, x.y + z.y, x.x + y.y));

  float mossy = smoothstep(moss_from - 0.06, moss_from + 0.06, s.normal.y);
  s.base_color = mix(stone, texture(moss, at.xz * 2.3).rgb, mossy);
  s.roughness = mix(0.55, 0.95, mossy);
}
)";

// Smooth noise from 0 to 1 that repeats over the unit square.
class TilingNoise {
 public:
  explicit TilingNoise(std::uint64_t seed) {
    Random random(seed);
    for (float& value : lattice_) value = random.between(0, 1);
  }

  // Each octave has cells half as wide, and `fading` times the weight.
  [[nodiscard]] float at(glm::vec2 place, int octaves, float fading) const {
    float sum = 0;
    float total = 0;
    float weight = 1;
    for (int octave = 0; octave < octaves; ++octave, weight *= fading) {
      sum += weight * octave_at(place, 4 << octave);
      total += weight;
    }
    return sum / total;
  }

 private:
  static constexpr int side = 128;

  [[nodiscard]] float octave_at(glm::vec2 place, int cells) const {
    const glm::vec2 scaled = place * float(cells);
    const glm::vec2 along = glm::smoothstep(0.0F, 1.0F, glm::fract(scaled));
    const auto corner = [&](int right, int down) {
      const glm::ivec2 cell = (glm::ivec2(scaled) + glm::ivec2(right, down)) % cells;
      return lattice_[cell.y * side + cell.x];
    };
    return glm::mix(glm::mix(corner(0, 0), corner(1, 0), along.x),
                    glm::mix(corner(0, 1), corner(1, 1), along.x), along.y);
  }

  std::array<float, std::size_t{side} * side> lattice_{};
};

constexpr int texture_side = 512;

// `color_at` takes a place in the unit square, and gives channels from 0 to 1.
template <typename ColorAt>
Image paint(const ColorAt& color_at) {
  Image image({texture_side, texture_side});
  for (int y = 0; y < texture_side; ++y) {
    for (int x = 0; x < texture_side; ++x) {
      const glm::vec3 color = color_at(glm::vec2(x, y) / float(texture_side));
      const glm::u8vec3 bytes(glm::clamp(color, 0.0F, 1.0F) * 255.0F);
      image.at(x, y) = {bytes.r, bytes.g, bytes.b};
    }
  }
  return image;
}

Material make_mossy_rock(Engine& engine) {
  const TilingNoise noise(1);
  const auto grain = [&noise](glm::vec2 place) { return noise.at(place, 6, 0.7F); };
  const auto mottled = [&](glm::vec3 dark, glm::vec3 light) {
    return engine.create(
        paint([&](glm::vec2 place) { return glm::mix(dark, light, 2 * grain(place) - 0.5F); }));
  };
  const Image bumps = paint([&grain](glm::vec2 place) {
    constexpr float texel = 1.0F / texture_side;
    const glm::vec2 ahead(grain(place + glm::vec2(texel, 0)), grain(place + glm::vec2(0, texel)));
    return glm::normalize(glm::vec3((grain(place) - ahead) * 14.0F, 1)) * 0.5F + 0.5F;
  });

  const Material material =
      engine.create(MaterialDesc{.effect = engine.create(EffectDesc{.source = mossy_rock})});
  engine.set_parameter(material, "rock", mottled({0.36F, 0.3F, 0.26F}, {0.8F, 0.72F, 0.62F}));
  engine.set_parameter(material, "moss", mottled({0.14F, 0.26F, 0.08F}, {0.46F, 0.58F, 0.22F}));
  engine.set_parameter(material, "rock_bumps",
                       engine.create(bumps, {.color_space = ColorSpace::linear}));
  return material;
}

// 60 metres square, in 18,432 triangles.
Mesh make_hills(Engine& engine) {
  constexpr std::uint32_t cells = 96;
  const TilingNoise noise(2);
  std::vector<glm::vec3> positions;
  std::vector<std::uint32_t> indices;
  for (std::uint32_t row = 0; row <= cells; ++row) {
    for (std::uint32_t column = 0; column <= cells; ++column) {
      const glm::vec2 place = glm::vec2(column, row) / float(cells);
      const auto here = static_cast<std::uint32_t>(positions.size());
      const std::uint32_t below = here + cells + 1;
      positions.emplace_back(60 * place.x - 30, 16 * noise.at(place, 3, 0.55F) - 8,
                             60 * place.y - 30);
      if (row == cells || column == cells) continue;
      indices.insert(indices.end(), {here, below, here + 1, here + 1, below, below + 1});
    }
  }
  return engine.create(MeshDesc{.positions = positions, .indices = indices});
}

class HillsStage final : public Stage {
 public:
  static constexpr int frames = 40;

  explicit HillsStage(Engine& engine) : scene_(engine) {
    scene_.add({.mesh = make_hills(engine), .material = make_mossy_rock(engine)});
    scene_.add(Light{.direction = {-2, -1.5F, -1}});
  }

  Scene& scene() override { return scene_; }

  View next_frame() override {
    const glm::quat turn = rotation_about({0, 1, 0}, 2 * pi * float(frame_++) / frames);
    return {.camera = Camera::looking_at(turn * glm::vec3(0, 9, 16), turn * glm::vec3(0, 0, 6)),
            .background = {0.35F, 0.5F, 0.75F}};
  }

 private:
  Scene scene_;
  int frame_ = 0;
};

}  // namespace

Workload effect_workload() {
  return {"effect", {1280, 720}, HillsStage::frames, [](Engine& engine) {
            return std::make_unique<HillsStage>(engine);
          }};
}

}  // namespace daedal::bench
