// Skins and morph targets, drawn by `native` and by each GPU device: they must agree.
#include "render/gpu/bent_ball.hpp"
#include "render/gpu/parity.hpp"
#include "support/support.hpp"

namespace daedal::test {
namespace {

// Two placements of one model, in different poses, with their shadows.
void expect_bent_parity(BentBallDesc desc) {
  expect_parity([&](Stage& stage) {
    add_sun(stage, pi, true);
    stage.add(rectangle().desc(), {.specular = 0}, floor_of_radius(3));
    desc.material = {.normal_texture = normal_map(stage), .specular = 0};
    const Model ball = create_bent_ball(stage.engine, desc);
    stage.scene.set_transform(stage.scene.add(ball), at(-0.9F, 0, 0, 0.8F));
    const Node mirrored = stage.scene.add(ball);
    stage.scene.set_transform(mirrored, {.position = {0.9F, 0, 0}, .scale = {-0.7F, 0.9F, 0.7F}});
    stage.render();  // So that the frame that counts does not lie at the ring buffer's start.
    stage.scene.play(mirrored, 0, {.start = 0.6});
  });
}

TEST(PoseParity, ASkin) { expect_bent_parity({.joints = 5}); }

TEST(PoseParity, MoreJointsThanUniformsHoldInThreeSets) {
  expect_bent_parity({.joints = 1500, .influence_sets = 3});
}

TEST(PoseParity, ManyMorphTargets) { expect_bent_parity({.morph_targets = 70}); }

TEST(PoseParity, ADynamicMeshWithASkinAndMorphTargets) {
  expect_bent_parity({.joints = 4, .influence_sets = 2, .morph_targets = 3, .dynamic = true});
}

}  // namespace
}  // namespace daedal::test
