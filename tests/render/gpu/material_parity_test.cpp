// Each part of the material model, drawn by `native` and by each GPU device: they must agree.
#include <array>

#include "assets/texture_slots.hpp"
#include "render/gpu/parity.hpp"
#include "support/support.hpp"

namespace daedal::test {
namespace {

// Six balls, whose materials `vary` sets from a share that rises from 0 to 1.
void add_ball_range(Stage& stage, const std::function<MaterialDesc(float)>& vary) {
  for (int index = 0; index < 6; ++index) {
    const glm::vec2 cell(glm::ivec2(index % 3, index / 3));
    stage.add(sphere().desc(), vary(static_cast<float>(index) / 5),
              at(1.15F * (cell.x - 1), 0.6F - 1.15F * cell.y, 0, 0.56F));
  }
}

void add_speckled_wall(Stage& stage) {
  stage.add(rectangle().desc(),
            {.base_color_texture = stage.engine.create(noise({12, 12})), .unlit = true},
            at(-0.5F, -0.7F, -1.2F, 2));
}

MaterialDesc with_every_layer() {
  return {.emissive = glm::vec3(0.15F),
          .metallic = 0.7F,
          .roughness = 0.8F,
          .occlusion_strength = 0.8F,
          .ior = 1.9F,
          .clearcoat = 1,
          .clearcoat_roughness = 0.6F,
          .clearcoat_normal_scale = 0.5F,
          .sheen_color = glm::vec3(0.6F),
          .sheen_roughness = 1,
          .transmission = 0.9F,
          .thickness = 0.6F,
          .attenuation_color = {0.9F, 0.5F, 0.3F},
          .attenuation_distance = 0.5F};
}

Texture texture_for_slot(Stage& stage, std::size_t slot) {
  if (material_slots.at(slot).name.ends_with("normal")) return normal_map(stage);
  return stage.engine.create(noise({8, 8}, slot + 1),
                             {.color_space = material_slots.at(slot).color_space});
}

TEST(MaterialParity, MetalsAndPlasticsOfEveryRoughnessWithAndWithoutAMap) {
  for (const bool has_map : {false, true}) {
    const auto build = [&](Stage& stage) {
      add_sun(stage);
      if (has_map) add_environment_map(stage);
      add_ball_range(stage, [](float share) -> MaterialDesc {
        return {.base_color = {0.9F, 0.6F, 0.3F, 1},
                .metallic = share < 0.7F ? 1 - share : 1,
                .roughness = share};
      });
    };
    expect_parity(build, {has_map ? "Map" : "Sky"});
  }
}

TEST(MaterialParity, SpecularStrengthsColorsAndIndices) {
  expect_parity([](Stage& stage) {
    add_sun(stage);
    add_environment_map(stage);
    add_ball_range(stage, [](float share) -> MaterialDesc {
      return {.base_color = {0.1F, 0.2F, 0.1F, 1},
              .roughness = 0.35F,
              .ior = share == 0 ? 0 : 1 + 2 * share,
              .specular = 1 - 0.7F * share,
              .specular_color = {6 * share, 1, 0.3F}};
    });
  });
}

TEST(MaterialParity, Sheen) {
  expect_parity([](Stage& stage) {
    add_sun(stage, 2 * pi);
    add_ball_range(stage, [](float share) -> MaterialDesc {
      return {.base_color = {0.1F, 0.1F, 0.4F, 1},
              .sheen_color = {1, 0.5F, 0.2F},
              .sheen_roughness = share};
    });
  });
}

TEST(MaterialParity, AClearcoatOverBumpsAndAGlow) {
  expect_parity([](Stage& stage) {
    add_sun(stage);
    add_environment_map(stage);
    const Texture bumpy = normal_map(stage);
    add_ball_range(stage, [&](float share) -> MaterialDesc {
      return {.base_color = {0.3F, 0.02F, 0.02F, 1},
              .normal_texture = bumpy,
              .emissive = {0, 0, 0.1F},
              .clearcoat = 1 - share / 2,
              .clearcoat_roughness = share * 0.6F};
    });
  });
}

TEST(MaterialParity, ThinAndThickGlassOfEveryRoughness) {
  for (const float thickness : {0.0F, 1.5F}) {
    const auto build = [&](Stage& stage) {
      add_sun(stage);
      add_speckled_wall(stage);
      add_ball_range(stage, [&](float share) -> MaterialDesc {
        return {.base_color = {1, 0.9F, 0.9F, 1},
                .roughness = share,
                .ior = 1.6F - share / 3,
                .transmission = 1,
                .thickness = thickness,
                .attenuation_color = {1 - share, 0.8F, 1},
                .attenuation_distance = 1};
      });
    };
    expect_parity(build, {thickness == 0 ? "Thin" : "Thick"});
  }
}

TEST(MaterialParity, BlendedGlassWithNoOtherGlassInView) {
  expect_parity([](Stage& stage) {
    add_speckled_wall(stage);
    stage.add(sphere().desc(), {.base_color = {0.6F, 1, 0.8F, 0.7F},
                                .alpha_mode = AlphaMode::blend,
                                .roughness = 0.2F,
                                .transmission = 1,
                                .thickness = 1});
  });
}

TEST(MaterialParity, OcclusionAndEmissiveTexturesOnAMatteSurface) {
  expect_parity([](Stage& stage) {
    add_environment_map(stage);
    stage.add(sphere().desc(),
              {.emissive = glm::vec3(0.3F),
               .occlusion_texture = texture_for_slot(stage, number_of(MaterialSlot::occlusion)),
               .occlusion_strength = 0.9F,
               .emissive_texture = texture_for_slot(stage, number_of(MaterialSlot::emissive)),
               .specular = 0},
              at(0, 0, 0, 1.4F));
  });
}

TEST(MaterialParity, ADifferentTextureInEverySlot) {
  expect_parity([](Stage& stage) {
    add_sun(stage, 2 * pi);
    add_environment_map(stage);
    add_speckled_wall(stage);
    MaterialDesc material = with_every_layer();
    for (std::size_t slot = 0; slot < material_slots.size(); ++slot) {
      material.*material_slots.at(slot).member = texture_for_slot(stage, slot);
    }
    stage.add(sphere().desc(), material, at(0, 0, 0, 1.4F));
  });
}

TEST(MaterialParity, SlotsThatShareATextureAtDifferentCoordinates) {
  expect_parity([](Stage& stage) {
    add_sun(stage);
    const Shape shape = sphere();
    const std::vector<glm::vec2> second_uvs(shape.positions.begin(), shape.positions.end());
    MeshDesc mesh = shape.desc();
    mesh.second_uvs = second_uvs;
    const Texture texture = stage.engine.create(noise({8, 8}), {.color_space = ColorSpace::linear});
    const UvMapping turned{.offset = {0.3F, 0.1F}, .rotation = 0.6F, .scale = {2, 0.7F}};
    UvMapping second_turned = turned;
    second_turned.uv_set = 1;
    stage.add(mesh,
              {.base_color_texture = {texture, turned},
               .emissive = glm::vec3(0.2F),
               .metallic = 1,
               .metallic_roughness_texture = {texture, {.uv_set = 1}},
               .occlusion_texture = {texture, {.uv_set = 1}},
               .emissive_texture = {texture, second_turned},
               .specular_texture = texture},
              at(0, 0, 0, 1.4F));
  });
}

}  // namespace
}  // namespace daedal::test
