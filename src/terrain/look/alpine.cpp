#include "terrain/look/alpine.hpp"

#include <cmath>

#include "terrain/look/props.hpp"
#include "terrain/noise.hpp"
#include "toolkit/painting.hpp"

namespace daedal::terrain {
namespace {

constexpr int alpine_texture_side = 256;

// Heights as shares of the way from the shore, or the lowest point, to the top.
class Climate {
 public:
  Climate(const Heightmap& heightmap, std::optional<float> water_level) {
    const Bounds bounds = heightmap.bounds();
    foot_ = std::clamp(water_level.value_or(-infinity), bounds.min.y, bounds.max.y);
    // Plains and low hills stay green.
    rise_ = std::max(bounds.max.y - foot_, std::max(bounds.max.x, bounds.max.z) / 50);
    if (water_level) shore_ = *water_level + rise_ / 400;
  }

  [[nodiscard]] Zone above(float share, Range slopes = {}, float coverage = 1) const {
    return {{foot_ + share * rise_, infinity}, 0.055F * rise_, slopes, coverage};
  }
  [[nodiscard]] Zone forest() const {
    Zone zone = above(0.06F, {.max = radians(42)}, 0.72F);
    zone.heights.max = foot_ + 0.35F * rise_;
    return zone;
  }
  [[nodiscard]] Zone beach() const { return {{.max = shore_}, rise_ / 800, {.max = radians(30)}}; }

 private:
  float foot_;
  float rise_;
  float shore_ = -infinity;
};

// `shade(at)` runs from about -1, which is `dark`, to 1. Both colours are sRGB bytes.
template <typename Shade>
Image paint_texture(const glm::vec3& dark, const glm::vec3& light, const Shade& shade) {
  Image image({alpine_texture_side, alpine_texture_side});
  for (int index = 0; index < int(image.pixels().size()); ++index) {
    const glm::ivec2 texel(index % alpine_texture_side, index / alpine_texture_side);
    const float share = 0.5F + shade(glm::vec2(texel) / float{alpine_texture_side}) / 2;
    const glm::vec3 color = glm::mix(dark, light, share) / 255.0F;
    image.pixels()[index] = toolkit::to_pixel(color);
  }
  return image;
}

float grain(glm::vec2 at) { return chance(at * float{alpine_texture_side}, 20) * 2 - 1; }

float mottle(glm::vec2 at) { return 0.36F * fractal(at, 8, 64, 0.9F, 21) + 0.55F * grain(at); }

// Stones or crowns, `count` along a side: each has its own shade, and darkens towards its rim.
float lumps(glm::vec2 at, int count) {
  const glm::vec2 scaled = at * float(count);
  float nearest = infinity;
  float own_shade = 0;
  for (int corner = 0; corner < 4; ++corner) {
    const glm::ivec2 cell = glm::ivec2(scaled + 0.5F) - glm::ivec2(corner % 2, corner / 2);
    const glm::ivec2 wrapped = cell & (count - 1);
    const glm::vec2 away =
        glm::vec2(cell) + glm::vec2(chance(wrapped, 22), chance(wrapped, 23)) - scaled;
    if (glm::dot(away, away) >= nearest) continue;
    nearest = glm::dot(away, away);
    own_shade = chance(wrapped, 24);
  }
  return std::max(own_shade - 3 * nearest, -1.0F) + 0.25F * grain(at);
}

float cracks(glm::vec2 at) {
  const float crack = std::max(1 - 9 * std::abs(fractal(at, 4, 16, 0.5F, 25)), 0.0F);
  return 0.34F * fractal(at, 4, 64, 0.8F, 26) + 0.25F * grain(at) - 0.55F * crack;
}

}  // namespace

std::vector<Layer> alpine_layers(const Heightmap& heightmap, std::optional<float> water_level) {
  const Climate climate(heightmap, water_level);
  const auto stones = [](glm::vec2 at) { return lumps(at, 32); };
  std::vector<Layer> layers{{.texture = paint_texture({94, 114, 74}, {138, 151, 100}, mottle),
                             .texture_size = 9,
                             .bumpiness = 0.3F,
                             .paint = Pixel{0, 128, 0}},
                            {.texture = paint_texture({100, 110, 76}, {146, 142, 106}, mottle),
                             .texture_size = 11,
                             .zone = climate.above(0.33F),
                             .bumpiness = 0.4F,
                             .paint = Pixel{128, 128, 0}},
                            {.texture = paint_texture({56, 68, 58}, {90, 110, 80}, stones),
                             .texture_size = 230,
                             .zone = climate.forest(),
                             .bumpiness = 0.45F,
                             .paint = Pixel{0, 128, 128}},
                            {.texture = paint_texture({112, 110, 108}, {176, 172, 166}, stones),
                             .texture_size = 13,
                             .zone = climate.above(0.44F),
                             .bumpiness = 0.5F,
                             .paint = Pixel{192, 192, 192}},
                            {.texture = paint_texture({80, 80, 80}, {156, 151, 142}, cracks),
                             .texture_size = 23,
                             .zone = {.slopes = {.min = radians(45)}},
                             .bumpiness = 1,
                             .paint = Pixel{255, 0, 0}},
                            {.color = {0.93F, 0.95F, 0.98F},
                             .zone = climate.above(0.5F, {.max = radians(42)}),
                             .bumpiness = 0.16F,
                             .paint = Pixel{255, 255, 255}},
                            {.color = {0.93F, 0.95F, 0.98F},
                             .zone = climate.above(0.72F, {.max = radians(60)}),
                             .bumpiness = 0.25F}};
  if (water_level) {
    layers.push_back({.texture = paint_texture({166, 152, 120}, {200, 188, 154}, mottle),
                      .texture_size = 6,
                      .zone = climate.beach(),
                      .bumpiness = 0.1F,
                      .paint = Pixel{255, 255, 0}});
  }
  return layers;
}

std::vector<Scatter> alpine_scatters(Holdings& holdings, const Heightmap& heightmap,
                                     std::optional<float> water_level) {
  const Climate climate(heightmap, water_level);
  const Material matte = holdings.keep(holdings.engine.create(MaterialDesc{.specular = 0}));
  // Life size, unless the land is so small that they would tower over it.
  const Bounds bounds = heightmap.bounds();
  const float scale = std::min(std::max(bounds.max.x, bounds.max.z) / 4000, 1.0F);
  Zone stony = climate.above(0.12F, {.max = radians(36)});
  stony.heights.max = climate.above(0.5F).heights.min;
  return {{.mesh = holdings.keep(create_fir(holdings.engine)),
           .material = matte,
           .zone = climate.forest(),
           .spacing = 13 * scale,
           .reach = 1300 * scale,
           .scales = {13 * scale, 27 * scale}},
          {.mesh = holdings.keep(create_boulder(holdings.engine)),
           .material = matte,
           .zone = stony,
           .spacing = 17 * scale,
           .reach = 400 * scale,
           .scales = {0.3F * scale, 1.9F * scale},
           .lean = 1}};
}

}  // namespace daedal::terrain
