// Effects in the native renderer: what they are given, what becomes of their results, and the mip
// levels at which they read. Most tests run on large, medium and small triangles.
#include <fmt/core.h>

#include <daedal/comparison.hpp>

#include "support/colors.hpp"
#include "support/near.hpp"
#include "support/shapes.hpp"

namespace daedal {
namespace {

Material with_effect(Engine& engine, std::string_view source, MaterialDesc material = {}) {
  material.effect = engine.create(EffectDesc{.source = source});
  return engine.create(material);
}

class EffectShading : public testing::TestWithParam<int> {
 protected:
  Node add_square(Material material, const Transform& transform = {}) {
    return scene.add({.mesh = test::make_square(engine, GetParam()),
                      .material = material,
                      .transform = transform});
  }
  Image picture() { return engine.render_image(scene, view, {64, 64}); }

  // `material` reads its texture at the parameter `level`, or by itself if that is negative.
  void expect_level(Material material, float level) {
    const auto picture_at = [&](float asked) {
      engine.set_parameter(material, "level", asked);
      return picture();
    };
    const Image found = picture_at(-1);
    const double agreement = psnr(found, picture_at(level));
    EXPECT_GT(agreement, psnr(found, picture_at(level - 0.2F)) + 3);
    EXPECT_GT(agreement, psnr(found, picture_at(level + 0.2F)) + 3);
  }

  // It reads a texture of 256 texels at `vec2 place(Point p)`.
  Material reader_at(std::string_view place) {
    const Material material = with_effect(engine, std::string(place) + R"(
        uniform sampler2D grain;
        uniform float level;
        void surface(Point p, inout Surface s) {
          vec2 uv = place(p);
          vec4 texel = level < 0.0 ? texture(grain, uv) : textureLod(grain, uv, level);
          s.base_color = (texel.rgb - 0.3) * 4.0 + 0.3;
        })",
                                          {.unlit = true});
    engine.set_parameter(material, "grain", engine.create(test::noise_image({256, 256}, 1)));
    return material;
  }

  Engine engine;
  Scene scene{engine};
  View view = test::square_view();
};

INSTANTIATE_TEST_SUITE_P(Cells, EffectShading, testing::Values(1, 4, 32));

TEST_P(EffectShading, ThePointIsInTheWorldAndWhatTheMeshLacksHasItsDefault) {
  const glm::vec3 far_away(5000, 0, 0);
  view.camera.position += far_away;
  add_square(with_effect(engine, R"(void surface(Point p, inout Surface s) {
      s.base_color = vec3(p.position.x - 5000.0, p.second_uv.y, p.normal.z * p.color.g / 2.0);
    })",
                         {.unlit = true}),
             {.position = far_away});
  EXPECT_TRUE(
      test::near_pixel(picture().at(48, 16), test::pixel_of({16.5F / 32, 16.5F / 64, 0.5F})));
}

// One whole texture on the square is 4 texels to a pixel, which is level 2.
TEST_P(EffectShading, ComputedCoordinatesGetTheirMipLevels) {
  const std::array<std::pair<std::string_view, float>, 13> cases{{
      {"return p.uv;", 2},
      {"return p.position.yx;", 3},
      {"return fract(p.uv * mat2(0.3, 0.4, -0.4, 0.3));", 1},
      {"return vec2(p.uv.x, 0.3) * 2.0 - abs(vec2(p.uv.x - 2.0, 0)) * 2.0;", 4},
      {"return max(min(p.uv * 2.0, 9.0), p.uv) + floor(p.uv * 3.0) * 0.3;", 3},
      {"return asin(sin(p.uv));", 2},
      {"return acos(cos(p.uv + 1.0));", 2},
      {"return log(exp(p.uv) * exp(p.uv));", 3},
      {"return (p.uv + 1.0) / sqrt(1.0 / (p.uv + 1.0)) / sqrt(p.uv + 1.0);", 2},
      {"vec2 uv = p.uv; for (int k = 0; k < 5; ++k) { if (k == which - 8) break; uv *= 2.0; }"
       "return uv;",
       3},
      {"vec2 all[2] = vec2[2](p.uv, p.uv * 2.0); return all[which - 9];", 3},
      {"return vec2(texture(ramp, p.uv * 0.5 + 0.25).r * 4.0, 0.3);", 3},
      {"return vec2(0.3, textureLod(ramp, p.uv.yx * 0.5 + 0.25, 0.0).r * 2.0);", 2},
  }};
  std::string place = "uniform int which; uniform sampler2D ramp; vec2 place(Point p) {";
  for (std::size_t k = 0; k < cases.size(); ++k) {
    place += fmt::format("if (which == {}) {{ {} }}\n", k, cases[k].first);
  }
  const Material material = reader_at(place + "return vec2(0); }");
  Image ramp({256, 1});
  for (int x = 0; x < 256; ++x) ramp.at(x, 0) = {std::uint8_t(x), 0, 0};
  engine.set_parameter(
      material, "ramp",
      engine.create(ramp, {.color_space = ColorSpace::linear, .wrap_u = Wrap::clamp}));
  add_square(material);
  for (std::size_t k = 0; k < cases.size(); ++k) {
    SCOPED_TRACE(cases[k].first);
    engine.set_parameter(material, "which", int(k));
    expect_level(material, cases[k].second);
  }
}

// Seen head on, a unit ball's normals have the x and y of its points.
TEST_P(EffectShading, SoDoCoordinatesMadeOfNormals) {
  const Material material = reader_at("vec2 place(Point p) { return p.normal.xy * 0.5; }");
  scene.add({.mesh = test::make_ball(engine, 6 + 2 * GetParam()),
             .material = material,
             .transform = {.scale = glm::vec3(2)}});
  expect_level(material, 1);
}

TEST_P(EffectShading, AFloorTexturedByPositionLooksAsIfByItsUvs) {
  const Texture grain = engine.create(test::noise_image({128, 128}, 2));
  const Material by_position = with_effect(engine, R"(uniform sampler2D grain;
      void surface(Point p, inout Surface s) {
        s.base_color = texture(grain, p.position.xz / 8.0 + 0.5).rgb;
      })",
                                           {.unlit = true});
  engine.set_parameter(by_position, "grain", grain);
  const Material by_uvs = engine.create(MaterialDesc{.base_color_texture = grain, .unlit = true});
  const auto floor_of = [&](Material material) {
    const Node node = add_square(
        material, {.rotation = rotation_about({1, 0, 0}, -pi / 2), .scale = glm::vec3(4)});
    Image drawn = picture();
    scene.destroy(node);
    return drawn;
  };
  view.camera = Camera::looking_at({1, 0.8F, 4}, {0, 0, 1});
  const Image trilinear = floor_of(by_uvs);
  EXPECT_GT(psnr(floor_of(by_position), trilinear), 50);
  view.anisotropy = 8;
  EXPECT_GT(psnr(floor_of(by_position), floor_of(by_uvs)), 50);
  EXPECT_LT(psnr(floor_of(by_position), trilinear), 40);
}

TEST_P(EffectShading, ResultsAreLitAndBlendedAsAMaterialsNumbersAre) {
  const Effect effect = engine.create(EffectDesc{.source = R"(
      void surface(Point p, inout Surface s) {
        s.base_color = s.base_color.bgr * vec3(9, 1, 1);
        s.alpha = 1.0 - s.alpha;
        s.roughness *= 0.5;
        s.emissive = s.emissive.gbr - vec3(0, 5, 0);
        s.normal *= p.uv.x < 0.5 ? 7.0 : 0.0;
      })"});
  scene.add(Light{.direction = {-0.2F, -0.3F, -1}});
  for (int way = 0; way < 6; ++way) {
    view.samples = way < 3 ? 1 : 4;
    MaterialDesc plain{
        .base_color = {1, 0.4F, 0.2F, 0.75F}, .emissive = {0.1F, 0, 0}, .roughness = 0.3F};
    plain.unlit = way % 3 == 0;
    plain.specular = way % 3 == 1 ? 0 : 1;
    plain.alpha_mode = way % 2 == 0 ? AlphaMode::opaque : AlphaMode::blend;
    const Material material = engine.create(plain);
    const Node node = add_square(material, {.rotation = rotation_about({1, 2, 3}, 0.4F)});
    const Image expected = picture();
    MaterialDesc changed = plain;
    changed.base_color = {0.2F, 0.4F, 0.5F, 0.25F};
    changed.roughness = 0.6F;
    changed.emissive = {0, 0.1F, 0};
    changed.effect = effect;
    engine.update(material, changed);
    EXPECT_GT(psnr(picture(), expected), 50) << way;
    scene.destroy(node);
  }
}

TEST_P(EffectShading, ItsNormalTakesThePlaceOfTheMeshes) {
  scene.set_environment({.sky_light = glm::vec3(0), .ground_light = glm::vec3(0)});
  scene.add(Light{.intensity = pi, .direction = {0, 0, -1}});
  add_square(with_effect(engine,
                         "void surface(Point p, inout Surface s) { s.normal = vec3(4, 0, 3); }",
                         {.base_color = glm::vec4(1), .specular = 0}));
  EXPECT_TRUE(test::near_pixel(picture().at(20, 40), test::pixel_of(glm::vec3(0.6F))));
}

TEST_P(EffectShading, HolesShowInThePictureTheShadowAndTheGroundTruth) {
  scene.set_environment({.sky_light = glm::vec3(0), .ground_light = glm::vec3(0)});
  scene.add(Light{.intensity = 20, .direction = {0, -1, -1}, .casts_shadows = true});
  scene.set_id(add_square(engine.create(MaterialDesc{.base_color = {0, 1, 0, 1}, .specular = 0})),
               1);
  const Material holed = with_effect(engine, R"(#pragma cutout
      void surface(Point p, inout Surface s) {
        s.base_color = vec3(1, 0, 0);
        s.alpha = p.position.x < 0.0 ? 0.0 : p.normal.z;
      })",
                                     {.unlit = true});
  scene.set_id(add_square(holed, {.position = {0, 0.5F, 1}, .scale = {1, 0.25F, 1}}), 2);
  const Target target = engine.create(TargetDesc{.size = {64, 64}, .ids = true});
  engine.render(scene, view, target);
  const Image& image = engine.read(target);
  EXPECT_EQ(image.at(16, 16), test::green);
  EXPECT_EQ(image.at(48, 16), test::red);
  EXPECT_EQ(image.at(16, 48), test::green);
  EXPECT_EQ(image.at(48, 48), test::black);
  EXPECT_EQ(engine.read_ground_truth(target).ids[16 * 64 + 16], 1U);
  EXPECT_EQ(engine.read_ground_truth(target).ids[16 * 64 + 48], 2U);
}

TEST(EffectFields, AMeshsOwnTangentsColoursAndSecondUvsReachIt) {
  Engine engine;
  Scene scene(engine);
  const std::array<glm::vec3, 3> corners{{{-3, -1, 0}, {3, -1, 0}, {0, 4, 0}}};
  const std::vector<glm::vec2> uvs(3, {0.9F, 0.9F});
  const std::vector<glm::vec2> second_uvs(3, {0.5F, 0.25F});
  const std::vector<glm::vec4> tangents(3, {3, 4, 0, -1});
  const std::vector<glm::vec4> colors(3, {1, 1, 1, 0.5F});
  MeshDesc mesh{.positions = corners, .uvs = uvs, .colors = colors};
  mesh.second_uvs = second_uvs;
  mesh.tangents = tangents;
  scene.add({.mesh = engine.create(mesh),
             .material = with_effect(engine, R"(void surface(Point p, inout Surface s) {
                 s.base_color = vec3(p.tangent.x, p.bitangent.x, p.second_uv.y * p.color.a);
               })",
                                     {.unlit = true})});
  EXPECT_TRUE(test::near_pixel(engine.render_image(scene, test::square_view(), {8, 8}).at(4, 4),
                               test::pixel_of({0.6F, 0.8F, 0.125F})));
}

TEST(EffectTextures, AllSixteenAreRead) {
  Engine engine;
  std::string source;
  std::string reads;
  for (int k = 0; k < 16; ++k) {
    source += fmt::format("uniform sampler2D t{};", k);
    reads += fmt::format("s.base_color += texture(t{0}, p.uv).rgb * float(column == {0});", k);
  }
  const Material material = with_effect(
      engine,
      source + "void surface(Point p, inout Surface s) { int column = int(p.uv.x * 16.0);" + reads +
          "}",
      {.base_color = {0, 0, 0, 1}, .unlit = true});
  const auto color = [](int k) { return Pixel{std::uint8_t(15 * k), 90, std::uint8_t(255 - k)}; };
  for (int k = 0; k < 16; ++k) {
    // Neighbours of one shape share their lookup, and others must not.
    Image image({40 - k / 2 * 5, 30});
    std::ranges::fill(image.pixels(), color(k));
    engine.set_parameter(material, fmt::format("t{}", k), engine.create(image));
  }
  Scene scene(engine);
  scene.add({.mesh = test::make_square(engine), .material = material});
  const Image picture = engine.render_image(scene, test::square_view(), {16, 16});
  for (int k = 0; k < 16; ++k) EXPECT_TRUE(test::near_pixel(picture.at(k, 5), color(k), 0)) << k;
}

TEST(EffectPrimitives, LinesAndPointsAreShadedWithoutNormals) {
  Engine engine;
  Scene scene(engine);
  const Material material = with_effect(engine, R"(void surface(Point p, inout Surface s) {
      s.base_color = vec3(p.position.x > 0.0, p.position.x < 0.0, 0) + p.normal + s.normal + p.tangent;
    })");
  const std::array<glm::vec3, 2> ends{{{-0.875F, 0.125F, 0}, {0.875F, 0.125F, 0}}};
  for (const Topology topology : {Topology::lines, Topology::points}) {
    scene.add({.mesh = engine.create(MeshDesc{.positions = ends, .topology = topology}),
               .material = material,
               .transform = {.position = {0, topology == Topology::lines ? 0 : -0.5F, 0}}});
  }
  const Image picture = engine.render_image(scene, test::square_view(), {8, 8});
  EXPECT_EQ(picture.at(2, 3), test::green);
  EXPECT_EQ(picture.at(5, 3), test::red);
  EXPECT_EQ(picture.at(0, 5), test::green);
  EXPECT_EQ(picture.at(7, 5), test::red);
}

}  // namespace
}  // namespace daedal
