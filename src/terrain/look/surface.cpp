#include "terrain/look/surface.hpp"

#include <fmt/core.h>

#include <cmath>
#include <string>

#include "embedded/terrain_shaders.hpp"
#include "terrain/chunks/relief.hpp"
#include "terrain/limits.hpp"
#include "terrain/look/atlas.hpp"
#include "terrain/look/detail.hpp"

namespace daedal::terrain {
namespace {

// The logarithm to base 2, a bit at a time, since the C library's rounding may differ.
float level_of(float value) {
  auto level = static_cast<float>(std::ilogb(value));
  double rest = std::scalbn(double{value}, -std::ilogb(value));
  for (int bit = 1; bit <= 16; ++bit) {
    rest *= rest;
    if (rest < 2) continue;
    rest /= 2;
    level += std::scalbn(1.0F, -bit);
  }
  return level;
}

std::string glsl(float number) { return fmt::format("{:.9e}", number); }
std::string glsl(const glm::vec3& color) {
  return fmt::format("vec3({}, {}, {})", glsl(color.r), glsl(color.g), glsl(color.b));
}

// Only the limits that a zone has cost anything.
std::string cover_of(const Zone& zone, float least_blur) {
  constexpr float slope_sharpness = 14;
  constexpr float patch_sharpness = 9;
  std::string product = "1.0";
  const auto add_limit = [&product](std::string_view value, float limit, float sharpness) {
    const std::string factor =
        fmt::format("above({}, {}, {})", value, glsl(limit), glsl(sharpness));
    product = product == "1.0" ? factor : product + " * " + factor;
  };
  if (zone.coverage == 0 || zone.heights.min > max_metres || zone.heights.max < -max_metres) {
    return "0.0";
  }
  const std::string height = fmt::format("site.wander * {} + site.height", glsl(zone.raggedness));
  const float sharpness = 1 / std::max(zone.raggedness / 3, least_blur);
  if (zone.heights.min >= -max_metres) add_limit(height, zone.heights.min, sharpness);
  if (zone.heights.max <= max_metres) add_limit(height, zone.heights.max, -sharpness);
  const auto steepness = [](float slope) { return sine(std::clamp(slope, -pi / 2, pi / 2)); };
  if (zone.slopes.min > 0) add_limit("site.steepness", steepness(zone.slopes.min), slope_sharpness);
  if (zone.slopes.max < pi / 2) {
    add_limit("site.steepness", steepness(zone.slopes.max), -slope_sharpness);
  }
  if (zone.coverage < 1) add_limit("site.patchiness", zone.coverage, -patch_sharpness);
  return product;
}

std::string write_constants(const Heightmap& heightmap, const Atlas& atlas, const Paint& paint) {
  std::string text = "#pragma daedal 1\n";
  const auto add = [&text](std::string_view name, float value) {
    text += fmt::format("const float {} = {};\n", name, glsl(value));
  };
  const float period = detail_period(heightmap.spacing(), heightmap.size());
  add("detail_repeats", 1 / period);
  add("detail_level", level_of(detail_side / period));
  add("atlas_levels", level_of(float(atlas.side)));
  add("atlas_square", float(atlas.side) / float(atlas.image.size().height));
  for (std::size_t map = 0; map < paint.share_maps.size(); ++map) {
    text += fmt::format("uniform sampler2D share_map{};\n", map);
  }
  return text;
}

std::string write_paint_lookups(const Heightmap& heightmap, const Paint& paint) {
  const glm::vec3 extent = heightmap.bounds().max;
  std::string text;
  for (std::size_t map = 0; map < paint.share_maps.size(); ++map) {
    const float texels_per_metre = float(paint.share_maps[map].size().width) / extent.x;
    text += fmt::format(
        "vec4 shares{0} = textureLod(share_map{0}, site.at / vec2({1}, {2}), site.level + {3});\n"
        "blend.uncovered = max(blend.uncovered - dot(shares{0}, vec4(1.0)), 0.0);\n",
        map, glsl(extent.x), glsl(extent.z), glsl(level_of(texels_per_metre)));
  }
  return text;
}

std::string write_blend(const Heightmap& heightmap, std::span<const Layer> layers,
                        const Atlas& atlas, const Paint& paint) {
  std::string text =
      "Blend blend_layers(Site site) {\nBlend blend = Blend(1.0, vec3(0.0), 0.0);\nfloat share;\n" +
      write_paint_lookups(heightmap, paint);
  for (std::size_t number = layers.size(); number-- > 0;) {
    const Layer& layer = layers[number];
    const auto slot = std::size_t(std::ranges::find(paint.layers, number) - paint.layers.begin());
    const std::string painted =
        slot == paint.layers.size()
            ? "0.0"
            : fmt::format("shares{}[{}]", slot / layers_per_share_map, slot % layers_per_share_map);
    text += fmt::format("share = lay(blend, {}, {}, {});\n",
                        cover_of(number == 0 ? Zone{} : layer.zone, heightmap.spacing().x / 100),
                        painted, glsl(layer.bumpiness));

    std::string color = glsl(layer.color);
    if (!layer.texture.pixels().empty()) {
      // Ground is mostly seen at a slant, where a sharper level would glitter.
      constexpr float slant = 1.3F;
      const std::string texel = fmt::format(
          "layer_texel(site, share, {}.0, {}, {}, {})", number, glsl(1 / layer.texture_size),
          glsl(level_of(slant * float(atlas.side) / layer.texture_size)),
          glsl(atlas.mean_colors[number]));
      color = layer.color == glm::vec3(1.0F) ? texel : fmt::format("{} * {}", color, texel);
    }
    text += fmt::format("blend.color += {} * share;\n", color);
  }
  return text + "return blend;\n}\n";
}

}  // namespace

Surface::Surface(Holdings& holdings, const Heightmap& heightmap, std::span<const Layer> layers,
                 const Paint& paint)
    : engine_(holdings.engine) {
  Atlas atlas(layers);
  const std::string source = write_constants(heightmap, atlas, paint) + shaders::ground +
                             write_blend(heightmap, layers, atlas, paint);
  effect_ = holdings.keep(engine_.create(EffectDesc{.source = source}));
  const auto bind = [&](std::string_view name, Image image, const TextureDesc& desc) {
    engine_.set_parameter(effect_, name, holdings.keep(engine_.create(std::move(image), desc)));
  };
  bind("detail_map", detail_map(), {.color_space = ColorSpace::linear});
  bind("layer_atlas", std::move(atlas.image), {});
  for (std::size_t map = 0; map < paint.share_maps.size(); ++map) {
    bind(fmt::format("share_map{}", map), paint.share_maps[map],
         {.color_space = ColorSpace::linear, .wrap_u = Wrap::clamp, .wrap_v = Wrap::clamp});
  }
}

Material Surface::create_material(Texture relief_map) const {
  const Material material = engine_.create(MaterialDesc{.specular = 0, .effect = effect_});
  engine_.set_parameter(material, "relief_map", relief_map);
  place_relief(material, {0, 0}, {1, 1});  // Only setting a value for the first time allocates.
  return material;
}

void Surface::place_relief(Material material, glm::vec2 corner, glm::vec2 texel) const {
  const glm::vec2 scale = 1.0F / (texel * float(relief_size.width));
  engine_.set_parameter(material, "relief_place", glm::vec4(scale, -corner * scale));
  engine_.set_parameter(material, "relief_level", -level_of(std::min(texel.x, texel.y)));
}

// Where a relief map replaces its parent's it is read from mip level 1 on, which looks the same.
void Surface::set_pixel_size(PixelSize pixel, float coarsening) const {
  engine_.set_parameter(effect_, "pixel_size", glm::vec2(pixel.everywhere, pixel.per_metre));
  engine_.set_parameter(effect_, "relief_blur", level_of(pixels_per_relief_texel * coarsening));
}

}  // namespace daedal::terrain
