// Effects on each GPU back end, in pictures whose values are known on paper.
#include <fmt/core.h>

#include <daedal/comparison.hpp>

#include "render/gpu/bent_ball.hpp"
#include "render/light/on_paper.hpp"
#include "support/colors.hpp"

namespace daedal::test {
namespace {

std::string surface_with(std::string_view declarations, std::string_view body) {
  return fmt::format("{}\nvoid surface(Point p, inout Surface s) {{ {} }}", declarations, body);
}

class GpuEffects : public OnPaper {
 protected:
  Effect effect_of(std::string_view declarations, std::string_view body) {
    return engine.create(EffectDesc{surface_with(declarations, body)});
  }

  Material show(const MeshDesc& mesh, const MaterialDesc& desc, const Transform& transform = {}) {
    const Material material = engine.create(desc);
    scene.add({.mesh = engine.create(mesh), .material = material, .transform = transform});
    return material;
  }

  // It is white where every condition holds. Elsewhere, its red is the first that fails, over 16.
  Effect asserting(std::string_view declarations,
                   std::initializer_list<std::string_view> conditions) {
    std::string body;
    for (const std::string_view& condition : conditions) {
      body += fmt::format("if (!({})) {{ s.base_color = vec3({}, 0, 0) / 16.0; return; }}\n",
                          condition, &condition - conditions.begin());
    }
    return effect_of(fmt::format("#define NEAR(a, b) (distance(a, b) < 0.01)\n{}", declarations),
                     body + "s.base_color = vec3(1.0);");
  }

  Texture plain_texture(Pixel pixel) {
    return engine.create(Image({1, 1}, pixel), {.color_space = ColorSpace::linear});
  }
};
INSTANTIATE_TEST_SUITE_P(On, GpuEffects, testing::ValuesIn(gpu_backends()), backend_name);

TEST_P(GpuEffects, ThePointIsInTheWorldAndOnTheSideThatShows) {
  const Shape shape = rectangle();
  const std::vector colors(4, glm::vec4(0.5F, 0.25F, 1, 0.75F));
  const std::vector second_uvs(4, glm::vec2(3, 4));
  const std::vector tangents(4, glm::vec4(1, 0, 0, 1));
  MeshDesc mesh = shape.desc();
  mesh.colors = colors;
  mesh.second_uvs = second_uvs;
  mesh.tangents = tangents;
  const Effect effect = asserting(
      "", {"NEAR(p.position, vec3(999.625, 0.625, 0))", "NEAR(p.normal, vec3(0, 0, 1))",
           "NEAR(p.tangent, vec3(1, 0, 0))", "NEAR(p.bitangent, vec3(0, -1, 0))",
           "NEAR(p.uv, vec2(0.6875, 0.1875))", "NEAR(p.second_uv, vec2(3, 4))",
           "NEAR(p.color, vec4(0.5, 0.25, 1, 0.75))", "NEAR(s.base_color, vec3(0.25, 0.25, 1))",
           "NEAR(s.alpha, 0.75)", "NEAR(s.normal, p.normal)", "NEAR(s.roughness, 0.3)",
           "NEAR(s.metallic, 0.6)", "NEAR(s.emissive, vec3(2, 0, 0))"});
  view.camera.position.x = 1000;
  show(mesh,
       {.base_color = {0.5F, 1, 1, 1},
        .emissive = {2, 0, 0},
        .unlit = true,
        .double_sided = true,
        .metallic = 0.6F,
        .roughness = 0.3F,
        .effect = effect},
       {.position = {1000, 0, 0}, .rotation = rotation_about({0, 1, 0}, pi)});
  EXPECT_EQ(render().at(2, 1), white);
}

TEST_P(GpuEffects, WhatTheMeshLacksHasItsDefault) {
  const std::array<glm::vec3, 2> ends{{{-1, 0.125F, 0}, {1, 0.125F, 0}}};
  const Effect effect =
      asserting("", {"p.normal == vec3(0)", "p.tangent == vec3(0)", "p.bitangent == vec3(0)",
                     "p.uv == vec2(0)", "p.second_uv == vec2(0)", "p.color == vec4(1)"});
  show({.positions = ends, .topology = Topology::lines}, {.effect = effect});
  EXPECT_EQ(render().at(4, 3), white);
}

TEST_P(GpuEffects, WhatGlslLeavesOpenIsSettled) {
  const Effect effect = asserting(
      R"(uniform int seven = 7;
         const float table[3] = float[](1.0, 2.0, 3.0);
         float unset() { float x; float list[2]; return x + list[seven]; }
         int cases(int n) {
           int sum = 100;
           switch (n) { case 1: sum = 1; default: sum += 10; case 3: sum += 20; break; case 4: sum = 4; }
           return sum;
         })",
      {"table[seven] == 3.0", "table[-seven] == 1.0",
       "(vec3(4, 5, 6) * table[seven])[seven] == 18.0", "unset() == 0.0", "-seven % 3 == -1",
       "seven % -3 == 1", "1 << (seven + 26) == 2", "round(float(seven) - 0.5) == 6.0",
       "cases(seven) == 130", "cases(seven - 6) == 31", "cases(seven - 4) == 120",
       "cases(seven - 3) == 4"});
  show(rectangle().desc(), {.unlit = true, .effect = effect});
  EXPECT_EQ(render().at(4, 4), white);
}

TEST_P(GpuEffects, ResultsAreClampedAndLit) {
  scene.add(Light{.intensity = pi / 2, .direction = {0, 0, -1}});
  const Effect effect = effect_of("", R"(
      s.base_color = vec3(5, -1, 0.5);
      s.emissive = vec3(-1, 0.25, 0);
      s.normal = p.uv.x < 0.5 ? vec3(0, 8, 6) : vec3(0);)");
  show(rectangle().desc(), {.specular = 0, .effect = effect});
  const Image image = render();
  EXPECT_TRUE(near_pixel(image.at(1, 4), pixel_of({0.3F, 0.25F, 0.15F})));
  EXPECT_TRUE(near_pixel(image.at(6, 4), pixel_of({0.5F, 0.25F, 0.25F})));
}

TEST_P(GpuEffects, SixteenTexturesFitBesideAMaterialsAndTheEngines) {
  std::string declarations;
  std::string body = "float sum = 0.0;";
  for (int number = 0; number < 16; ++number) {
    declarations += fmt::format("uniform sampler2D t{};", number);
    body += fmt::format("sum += abs(texture(t{0}, p.uv).r * 255.0 - {0}.0 * 16.0);", number);
  }
  body +=
      "s.emissive = sum < 8.0 ? vec3(s.base_color.r, s.roughness, s.emissive.b) : vec3(0);"
      "s.base_color = vec3(0); s.metallic = 0.0;";
  scene.add(Light{.intensity = 1e-4F, .casts_shadows = true});
  scene.set_environment({.map = engine.studio_environment_map(), .map_intensity = 1e-4F});
  view.shadow_map_side = 64;
  const Material material =
      show(rectangle().desc(), {.base_color_texture = plain_texture({51, 0, 0, 255}),
                                .normal_texture = plain_texture({128, 128, 255, 255}),
                                .emissive = {1, 1, 1},
                                .roughness = 1,
                                .metallic_roughness_texture = plain_texture({0, 102, 0, 255}),
                                .occlusion_texture = plain_texture(white),
                                .emissive_texture = plain_texture({0, 0, 153, 255}),
                                .effect = effect_of(declarations, body)});
  for (int number = 0; number < 16; ++number) {
    engine.set_parameter(material, fmt::format("t{}", number),
                         plain_texture({static_cast<std::uint8_t>(number * 16), 0, 0, 255}));
  }
  EXPECT_TRUE(near_pixel(render().at(4, 4), pixel_of({0.2F, 0.4F, 0.6F})));
}

// A large picture of few triangles relays the first rows on llvmpipe, and a small one none.
TEST_P(GpuEffects, EveryRowOfTheLongestListOfUniformsArrives) {
  std::string declarations;
  std::string body = "float error = 0.0;";
  for (int number = 0; number < 64; ++number) {
    declarations += fmt::format("uniform mat4 m{0} = mat4({0}.0);", number);
    body += fmt::format("error += abs(m{0}[{1}][{1}] - {0}.0);", number, number % 4);
  }
  show(rectangle().desc(),
       {.unlit = true, .effect = effect_of(declarations, body + "s.base_color.r = error;")});
  EXPECT_EQ(render({4, 4}).at(2, 2), pixel_of({0, 1, 1}));
  EXPECT_EQ(render({32, 32}).at(2, 2), pixel_of({0, 1, 1}));
}

TEST_P(GpuEffects, EffectsThatNeedTheSameVariantKeepTheirOwnCodeThroughUpdates) {
  const Effect left = effect_of("", "s.base_color = vec3(1, 0, 0);");
  show(rectangle({-1, -1}, {0, 1}).desc(), {.unlit = true, .effect = left});
  show(rectangle({0, -1}, {1, 1}).desc(),
       {.unlit = true, .effect = effect_of("", "s.base_color = vec3(0, 1, 0);")});
  // This frame may still be in flight when its pipeline goes.
  const Target before = engine.create(TargetDesc{.size = {8, 8}});
  engine.render(scene, view, before);
  engine.update(left, EffectDesc{surface_with("", "s.base_color = vec3(0, 0, 1);")});
  const Image after = render();
  EXPECT_EQ(after.at(1, 4), pixel_of({0, 0, 1}));
  EXPECT_EQ(after.at(6, 4), green);
  EXPECT_EQ(engine.read(before).at(1, 4), red);
}

TEST_P(GpuEffects, ItsTexturesAreFilteredAsAMaterialsAre) {
  const Texture grain = engine.create(noise({64, 64}));
  const Effect effect =
      effect_of("uniform sampler2D grain;", "s.base_color = texture(grain, p.uv).rgb;");
  engine.set_parameter(effect, "grain", grain);
  const Shape squeezed = rectangle({-1, -1}, {1, 1}, {0, 0}, {0.5F, 4});
  view.anisotropy = 8;
  const Node node = add(squeezed.desc(), {.base_color_texture = grain, .unlit = true});
  const Image expected = render({32, 32});
  scene.destroy(node);
  show(squeezed.desc(), {.unlit = true, .effect = effect});
  EXPECT_GT(psnr(render({32, 32}), expected), 50);
}

TEST_P(GpuEffects, ItSeesAMeshAsItIsBent) {
  view.camera.position.z = 20;
  view.background = glm::vec3(0.5F);
  const Effect effect = effect_of("", "s.base_color = p.normal * 0.5 + 0.5;");
  scene.add(create_bent_ball(
      engine, {.joints = 3, .morph_targets = 2, .material = {.unlit = true, .effect = effect}}));
  const Target target = engine.create(TargetDesc{.size = {16, 16}, .normals = true});
  engine.render(scene, view, target);
  const GroundTruth& truth = engine.read_ground_truth(target);
  ASSERT_NE(truth.normals[8 * 16 + 8], glm::vec3(0));
  for (std::size_t index = 0; index < truth.normals.size(); ++index) {
    EXPECT_TRUE(near_pixel(engine.read(target).pixels()[index],
                           pixel_of(truth.normals[index] * 0.5F + 0.5F)));
  }
}

}  // namespace
}  // namespace daedal::test
