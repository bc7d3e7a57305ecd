#include "resources/environment_baker.hpp"

#include <algorithm>

#include "assets/codecs.hpp"
#include "assets/radiance.hpp"
#include "core/checks.hpp"
#include "core/fail.hpp"
#include "core/float_mode.hpp"
#include "core/srgb.hpp"
#include "resources/panorama.hpp"
#include "resources/reflection_filter.hpp"
#include "text/large_file.hpp"

namespace daedal {
namespace {

constexpr std::size_t max_panorama_file_bytes = std::numeric_limits<int>::max();

// Light this many times the mean shows as white in any mirror. Cutting it off there keeps the
// atlas's precision for the rest.
constexpr float dazzling_contrast = 1000;

float peak_of(const OctahedralMap& map) {
  glm::vec3 peak(0.0F);
  for (const glm::vec3& texel : map.texels) peak = glm::max(peak, texel);
  return brightest_channel(peak);
}

void pack_level(const OctahedralMap& map, int level, EnvironmentMapResource& packed) {
  for (int y = 0; y < map.side + 2; ++y) {
    const int row = reflection_atlas::top_of(level) + y;
    for (int x = 0; x < map.side + 2; ++x) {
      const glm::vec3& light = map.at(glm::min(glm::ivec2(x, y), map.side));
      const glm::vec3 share = light / std::max(packed.peak, brightest_channel(light));
      packed.reflections[row * reflection_atlas::size.width + x] = {
          glm::sqrt(share) * float{reflection_atlas::max_texel} + 0.5F, 0};
    }
  }
}

EnvironmentMapResource bake_panorama(const Panorama& panorama) {
  const StandardFloatMode float_mode;
  std::vector<OctahedralMap> levels;
  levels.push_back(to_octahedral(panorama, reflection_atlas::largest_side));
  const ReflectionFilter filter(levels.front());
  for (int level = 1; level < reflection_atlas::levels; ++level) {
    levels.push_back(filter.level(level));
  }
  return pack_environment_map(levels, fit_irradiance(levels.front(), levels.back()));
}

// `to_light` tells what a pixel means.
template <typename Decode>
EnvironmentMapResource bake_pixels(std::span<const Pixel> pixels, Size size,
                                   const Decode& to_light) {
  return bake_panorama({size, [&](std::size_t first, std::span<glm::vec3> row) {
                          std::ranges::transform(pixels.subspan(first, row.size()), row.begin(),
                                                 to_light);
                        }});
}

}  // namespace

EnvironmentMapResource pack_environment_map(std::span<const OctahedralMap> levels,
                                            const Irradiance& irradiance) {
  EnvironmentMapResource packed;
  packed.irradiance = irradiance;
  // Blurring spreads a sun out, so only the sharpest level may lose any of it.
  packed.peak = std::max(peak_of(levels[1]),
                         std::min(peak_of(levels[0]), dazzling_contrast * peak_of(levels.back())));
  packed.reflections.assign(
      std::size_t{reflection_atlas::size.width} * reflection_atlas::size.height, glm::u16vec4(0));
  for (int level = 0; level < reflection_atlas::levels && packed.peak > 0; ++level) {
    pack_level(levels[level], level, packed);
  }
  return packed;
}

EnvironmentMapResource bake_environment_map(const EnvironmentMapDesc& desc) {
  check_sides("a panorama", desc.size);
  const auto [width, height] = desc.size;
  if (desc.panorama.size() != static_cast<std::size_t>(width) * height) {
    fail(ErrorKind::invalid_argument, "a {}x{} panorama cannot have {} colours", width, height,
         desc.panorama.size());
  }
  return bake_panorama({desc.size, [&desc](std::size_t first, std::span<glm::vec3> row) {
                          std::ranges::copy(desc.panorama.subspan(first, row.size()), row.begin());
                        }});
}

EnvironmentMapResource read_environment_map(const Files& files, const std::filesystem::path& name) {
  const std::string origin = files.origin(name);
  const std::string bytes =
      text::read_within_limits(files, name, max_panorama_file_bytes, [&](std::string_view start) {
        if (is_radiance(start)) decode_radiance(start, origin);
        size_of_image_file(start, origin);
      });
  if (is_radiance(bytes)) {
    const RadianceImage image = decode_radiance(bytes, origin);
    return bake_pixels(image.pixels, image.size, light_of_rgbe);
  }
  const Image image = Image::decode(bytes, origin);
  return bake_pixels(image.pixels(), image.size(), [&linear = srgb_byte_table()](Pixel pixel) {
    return glm::vec3(linear[pixel.r], linear[pixel.g], linear[pixel.b]);
  });
}

}  // namespace daedal
