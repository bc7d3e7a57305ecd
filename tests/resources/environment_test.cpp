// Environment maps and their files.
#include <daedal/daedal.hpp>

#include "assets/radiance.hpp"
#include "resources/environment_baker.hpp"
#include "resources/irradiance.hpp"
#include "resources/panorama.hpp"
#include "resources/reflection_filter.hpp"
#include "resources/studio.hpp"
#include "support/near.hpp"

namespace daedal {
namespace {

using test::fails_with;

glm::u16vec4 atlas_texel(const EnvironmentMapResource& map, int level, glm::ivec2 texel) {
  const int row = reflection_atlas::top_of(level) + texel.y;
  return map.reflections[row * reflection_atlas::size.width + texel.x];
}

OctahedralMap octahedral_of(const std::vector<glm::vec3>& colors, Size size, int side = 64) {
  const auto read = [&colors](std::size_t first, std::span<glm::vec3> row) {
    std::copy_n(&colors[first], row.size(), row.begin());
  };
  return to_octahedral({size, read}, side);
}

// Two rows of eight pixels: the first in runs, the second flat.
std::string radiance_file(std::string_view size = "-Y 2 +X 8") {
  std::string file = "#?RADIANCE\n# A comment\nFORMAT=32-bit_rle_rgbe\n\n";
  file.append(size).append("\n");
  for (const int byte : {2, 2, 0, 8, 136, 128, 2, 64, 32, 134, 0, 136, 16, 136, 131}) {
    file.push_back(static_cast<char>(byte));
  }
  for (int x = 0; x < 8; ++x) file.append("\x80\x80\x80\x80");
  return file;
}

TEST(EnvironmentMaps, AnEvenLightStaysExactlyEven) {
  const glm::vec3 light(0.7F, 0.3F, 0.1F);
  const std::vector<glm::vec3> panorama(15, light);
  const EnvironmentMapResource map = bake_environment_map({panorama, {5, 3}});
  EXPECT_EQ(map.peak, light.r);
  EXPECT_EQ(map.irradiance[0], light);
  EXPECT_THAT(std::span(map.irradiance).subspan(1), testing::Each(glm::vec3(0.0F)));
  const glm::u16vec4 expected(glm::round(glm::sqrt(light / light.r) * 32767.0F), 0);
  for (int level = 0; level < reflection_atlas::levels; ++level) {
    const int side = reflection_atlas::side_of(level) + 2;
    for (int i = 0; i < side * side; ++i) {
      ASSERT_TRUE(atlas_texel(map, level, {i % side, i / side}) == expected) << level;
    }
  }
}

TEST(EnvironmentMaps, TexelsCoverTheSphereOnceAndAgreeAcrossEachFold) {
  Random random(8);
  std::vector<glm::vec3> noise(std::size_t{64} * 32);
  for (glm::vec3& light : noise) light = glm::vec3(random.between(0, 1));
  const OctahedralMap sharp = octahedral_of(noise, {64, 32});
  for (const OctahedralMap& map : {sharp, ReflectionFilter(sharp).level(4)}) {
    map.for_each_texel([&](glm::ivec2 texel, const glm::vec3& direction, float /*angle*/) {
      // On a fold, a step to either side leads to a different texel.
      for (const float step : {-1e-5F, 1e-5F}) {
        ASSERT_EQ(map.at(glm::round(map.place_of(direction + step))), map.at(texel));
      }
    });
  }
  float sphere = 0;
  sharp.for_each_texel([&](glm::ivec2 /*texel*/, const glm::vec3& /*direction*/,
                           float solid_angle) { sphere += solid_angle; });
  EXPECT_NEAR(sphere, 4 * pi, 0.02F);
}

TEST(EnvironmentMaps, ATinySunKeepsItsEnergyAndBlursIntoASmoothLobe) {
  // One pixel, 45 degrees up and towards +X, that gives pi lux.
  constexpr Size size{514, 258};
  std::vector<glm::vec3> panorama(std::size_t{514} * 258, glm::vec3(0.0F));
  panorama[64 * 514 + 385] = glm::vec3(pi / (2 * pi / 514 * pi / 258 * std::sqrt(0.5F)));
  const glm::vec3 sun = glm::normalize(glm::vec3(1, 1, 0));
  const OctahedralMap map = octahedral_of(panorama, size, reflection_atlas::largest_side);
  const ReflectionFilter filter(map);

  const OctahedralMap matte = filter.level(4);
  const Irradiance irradiance = fit_irradiance(map, matte);
  matte.for_each_texel([&](glm::ivec2 texel, const glm::vec3& normal, float /*angle*/) {
    const float lambert = std::max(glm::dot(normal, sun), 0.0F);
    ASSERT_NEAR(matte.at(texel).g, lambert, 0.03F);
    ASSERT_NEAR(irradiance_at(irradiance, normal).g, lambert, 0.15F);
    ASSERT_GE(irradiance_at(irradiance, normal).g, 0);
  });

  // GGX at a roughness of a half. The lobe's integral over the sphere, by quadrature, scales it.
  const auto lobe = [](double cos) { return cos / std::pow((1 + cos) / 2 * (0.0625 - 1) + 1, 2); };
  double integral = 0;
  for (int i = 0; i < 1000; ++i) integral += 2 * pi * lobe((i + 0.5) / 1000) / 1000;
  const OctahedralMap rough = filter.level(3);
  rough.for_each_texel([&](glm::ivec2 texel, const glm::vec3& direction, float /*angle*/) {
    const double expected = pi * lobe(std::max(glm::dot(direction, sun), 0.0F)) / integral;
    ASSERT_NEAR(rough.at(texel).g, expected, expected * 0.05 + 0.002);
  });
}

TEST(EnvironmentMaps, WhatIsNoLightCountsAsNoneAndInfinityAsVeryBright) {
  const OctahedralMap map = octahedral_of({{std::nanf(""), -1, infinity}}, {1, 1});
  EXPECT_THAT(map.texels, testing::Each(glm::vec3(0, 0, max_panorama_light)));
}

TEST(EnvironmentMaps, TheStudioIsNeutralAndGentle) {
  const EnvironmentMapResource studio = make_studio();
  OctahedralMap(16).for_each_texel([&](glm::ivec2 /*texel*/, const glm::vec3& normal, float) {
    const glm::vec3 light = irradiance_at(studio.irradiance, normal);
    ASSERT_EQ(light, glm::vec3(light.r));
    ASSERT_GT(light.r, normal.y > 0 ? 0.45F : 0.2F);
    ASSERT_LT(light.r, 0.92F);
  });
}

TEST(EnvironmentMaps, AnEngineMakesTheStudioAndLoadsEachFileOnce) {
  Engine engine;
  const EnvironmentMap studio = engine.studio_environment_map();
  EXPECT_EQ(engine.studio_environment_map(), studio);
  engine.destroy(studio);
  EXPECT_TRUE(engine.resources().contains(engine.studio_environment_map()));

  const test::TemporaryFolder folder;
  write_file(folder / "sky.hdr", radiance_file());
  EXPECT_EQ(engine.load_environment_map(folder / "sky.hdr"),
            engine.load_environment_map(folder / "." / "sky.hdr"));
}

TEST(EnvironmentMaps, AnOrdinaryImageIsSrgb) {
  const test::TemporaryFolder folder;
  Image({4, 2}, {255, 188, 0}).save(folder / "sky.png");
  EXPECT_TRUE(test::near(read_environment_map(Files(), folder / "sky.png").irradiance[0],
                         {1, 0.503F, 0}, 1e-3F));
}

TEST(EnvironmentMaps, APanoramaMustHaveItsSize) {
  const std::vector<glm::vec3> colors(7);
  const auto bake = [&colors](Size size) {
    return [&colors, size] { bake_environment_map({colors, size}); };
  };
  EXPECT_TRUE(fails_with(ErrorKind::invalid_argument, "cannot have 7 colours", bake({4, 2})));
  EXPECT_TRUE(fails_with(ErrorKind::invalid_argument, "cannot be -7x-1", bake({-7, -1})));
  EXPECT_TRUE(fails_with(ErrorKind::limit, "16384", bake({20000, 1})));
}

TEST(RadianceFiles, RunsAndFlatRowsAreReadEitherWayUp) {
  const RadianceImage image = decode_radiance(radiance_file(), "sky.hdr");
  ASSERT_EQ(image.size, (Size{8, 2}));
  EXPECT_EQ(light_of_rgbe(image.pixels[0]), glm::vec3(4, 2, 0.5F));
  EXPECT_EQ(light_of_rgbe(image.pixels[1]), glm::vec3(4, 1, 0.5F));
  EXPECT_EQ(light_of_rgbe(image.pixels[7]), glm::vec3(4, 0, 0.5F));
  EXPECT_EQ(light_of_rgbe(image.pixels[15]), glm::vec3(0.5F));
  EXPECT_EQ(light_of_rgbe({9, 9, 9, 0}), glm::vec3(0.0F));
  EXPECT_EQ(decode_radiance(radiance_file("+Y 2 +X 8"), "sky.hdr").pixels[9], image.pixels[1]);
}

TEST(RadianceFiles, EveryTruncationIsAnError) {
  const std::string file = radiance_file();
  for (std::size_t length = 0; length < file.size(); ++length) {
    EXPECT_TRUE(fails_with(ErrorKind::bad_file, "sky.hdr: the Radiance file is truncated",
                           [&] { decode_radiance(file.substr(0, length), "sky.hdr"); }));
  }
}

TEST(RadianceFiles, DamageIsNamed) {
  const auto decode = [](const std::string& file) {
    return [file] { decode_radiance(file, "a"); };
  };
  EXPECT_TRUE(fails_with(ErrorKind::limit, "16384", decode(radiance_file("-Y 99999 +X 8"))));
  EXPECT_TRUE(fails_with(ErrorKind::bad_file, "no pixels", decode(radiance_file("-Y -2 +X 8"))));
  EXPECT_TRUE(fails_with(ErrorKind::bad_file, "must read", decode(radiance_file("+X 8 -Y 2"))));
  EXPECT_TRUE(fails_with(ErrorKind::bad_file, "wrong width", decode(radiance_file("-Y 2 +X 9"))));
  EXPECT_TRUE(
      fails_with(ErrorKind::bad_file, "format", decode("#?RGBE\nFORMAT=32-bit_rle_xyze\n")));
  std::string long_run = radiance_file();
  long_run[long_run.find('\x88')] = '\x89';
  EXPECT_TRUE(fails_with(ErrorKind::bad_file, "row 0", decode(long_run)));
}

}  // namespace
}  // namespace daedal
