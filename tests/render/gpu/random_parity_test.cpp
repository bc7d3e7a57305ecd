// Seeded combinations of features, drawn by `native` and by each GPU device: they must agree.
#include "assets/texture_slots.hpp"
#include "render/gpu/bent_ball.hpp"
#include "render/gpu/parity.hpp"
#include "support/support.hpp"

namespace daedal::test {
namespace {

struct RandomScene {
  bool one_in(std::uint32_t count) { return random.below(count) == 0; }
  // Often exactly 0, which turns a feature off.
  float maybe_share() { return one_in(2) ? 0 : random.between(0.2F, 1); }

  MaterialTexture texture_for(const MaterialSlotInfo& slot) {
    const Image picture =
        slot.name.ends_with("normal") ? bumps(64) : noise({8, 8}, random.below(1000));
    const Texture texture = stage.engine.create(picture, {.color_space = slot.color_space});
    if (!one_in(3)) return texture;
    return {texture, {.offset = {0.2F, 0.4F}, .rotation = random.between(0, 1), .scale = {2, 1}}};
  }

  MaterialDesc material() {
    MaterialDesc desc{.base_color = {random_vector(random, 0.3F, 1), random.between(0.7F, 1)},
                      .emissive = random_vector(random, 0, 0.1F),
                      .alpha_mode = static_cast<AlphaMode>(random.below(3)),
                      .alpha_cutoff = 0.25F,
                      .double_sided = one_in(2),
                      .metallic = maybe_share(),
                      .roughness = random.between(0.1F, 1),
                      .ior = random.between(1, 2),
                      .specular = maybe_share(),
                      .clearcoat = maybe_share(),
                      .clearcoat_roughness = random.between(0.1F, 0.6F),
                      .sheen_color = random_vector(random, 0.5F, 1),
                      .sheen_roughness = random.between(0, 1),
                      .transmission = maybe_share(),
                      .thickness = maybe_share()};
    desc.sheen_color *= maybe_share();
    for (const MaterialSlotInfo& slot : material_slots) {
      if (one_in(3)) desc.*slot.member = texture_for(slot);
    }
    return desc;
  }

  void add_lights() {
    if (one_in(2)) add_environment_map(stage);
    add_sun(stage, 2, one_in(2));
    for (std::uint32_t left = one_in(3) ? 12 : random.below(3); left > 0; --left) {
      const glm::vec3 place = random_vector(random, -1.5F, 1.5F) + glm::vec3(0, 1.5F, 1);
      stage.scene.add(Light{.type = one_in(2) ? LightType::point : LightType::spot,
                            .color = random_vector(random, 0, 1),
                            .position = place,
                            .direction = -place,
                            .range = 5,
                            .casts_shadows = one_in(4)});
    }
  }

  void build() {
    stage.view.tone_mapping = static_cast<ToneMapping>(random.below(3));
    stage.view.samples = one_in(2) ? 4 : 1;
    stage.view.transparent = one_in(4);
    stage.view.anisotropy = one_in(3) ? 8 : 1;
    stage.view.camera.orthographic_height = one_in(4) ? 3 : 0;
    add_lights();
    stage.add(rectangle().desc(), material(), floor_of_radius(2));
    stage.scene.add(create_bent_ball(stage.engine, {.joints = one_in(2) ? 6U : 0U,
                                                    .morph_targets = one_in(2) ? 4 : 0,
                                                    .dynamic = one_in(3),
                                                    .material = material(),
                                                    .seed = random.below(1000)}));
  }

  Stage& stage;
  Random random;
};

struct RandomParity : testing::TestWithParam<int> {};
INSTANTIATE_TEST_SUITE_P(Seeds, RandomParity, testing::Range(1, 9));

TEST_P(RandomParity, OfABallOnAFloor) {
  expect_parity([](Stage& stage) { RandomScene{stage, Random(GetParam())}.build(); });
}

}  // namespace
}  // namespace daedal::test
