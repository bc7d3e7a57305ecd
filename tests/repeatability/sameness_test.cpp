// The same bytes from any number of threads, on any instruction set, at any size.
#include <array>
#include <vector>

#include "repeatability/darkroom.hpp"
#include "repeatability/scenes.hpp"
#include "support/backends.hpp"
#include "support/shapes.hpp"
#include "support/showroom.hpp"
#include "support/support.hpp"

namespace daedal::test {
namespace {

// For pictures too big to fill in a test: a few small and large balls, and slivers that run from
// far outside the picture, and from behind the camera, right across it.
void fill_sparsely(Engine& engine, Scene& scene) {
  const std::array<glm::vec3, 6> slivers{{{-900, -890, -9},
                                          {900, 889.9F, -9},
                                          {900, 890, -9},
                                          {-5, 6, -9},
                                          {9, -9, 1},
                                          {-5, 6.03F, -9}}};
  scene.add({.mesh = engine.create(MeshDesc{.positions = slivers}),
             .material = engine.create(MaterialDesc{.double_sided = true})});
  const Mesh ball = make_ball(engine, 30);
  for (int i = 0; i < 9; ++i) {
    const glm::vec2 place = glm::vec2(i % 3 - 1, i / 3 - 1) * 5.7F;
    scene.add({.mesh = ball,
               .transform = {.position = {place, -10}, .scale = glm::vec3(0.03F * float(i + 1))}});
  }
}

using Fill = void (*)(Engine&, Scene&);

std::vector<std::uint64_t> hashes(const EngineDesc& desc, Fill fill, std::span<const Size> sizes) {
  Darkroom room(desc);
  fill(room.engine, room.scene);
  std::vector<std::uint64_t> found;
  for (const Size size : sizes) {
    found.push_back(hash_of(room.engine.render_image(room.scene, {.shadow_map_side = 64}, size)));
  }
  return found;
}

void expect_same_everywhere(Fill fill, std::span<const Size> sizes) {
  const std::vector<std::uint64_t> expected = hashes({.threads = 1}, fill, sizes);
  EXPECT_EQ(hashes({.threads = 2}, fill, sizes), expected);
  for (const std::string& simd : simd_targets()) {
    EXPECT_EQ(hashes({.threads = 7, .simd = simd}, fill, sizes), expected) << simd;
  }
}

TEST(Repeatability, ThreadsAndInstructionSetsChangeNoByte) {
  ASSERT_GE(simd_targets().size(), 2U);
  expect_same_everywhere(fill_gallery, std::to_array<Size>({{1, 1},
                                                            {1, 77},
                                                            {3, 2},
                                                            {63, 65},
                                                            {64, 64},
                                                            {129, 7},
                                                            {401, 227},
                                                            {8192, 9},
                                                            {5, 8191}}));
}

TEST(Repeatability, NorDoTheyAtTheLargestSizes) {
  expect_same_everywhere(fill_sparsely, std::to_array<Size>({{8192, 8192}, {max_image_side, 33}}));
}

TEST(Repeatability, MaterialsShadowsPosesAndSamplesAreTheSameEverywhere) {
  const auto hash_with = [](const EngineDesc& desc) {
    Darkroom room(desc);
    fill_showroom(room.engine, room.scene);
    for (const Size size : {Size{1, 1}, Size{35, 66}}) room.draw_both_ways(size);
    return room.hash();
  };
  const std::uint64_t expected = hash_with({.threads = 1});
  for (const std::string& simd : simd_targets()) {
    EXPECT_EQ(hash_with({.threads = 7, .simd = simd}), expected) << simd;
  }
}

// Embree picks its own code for each processor, so traced pictures have no known hash.
TEST(Repeatability, TracedPicturesAreTheSameOnOneMachine) {
  if (!is_built(Backend::trace)) GTEST_SKIP() << "this build has no Embree";
  const auto hash_with = [](int threads, const std::string& simd) {
    Darkroom room({.backend = Backend::trace, .threads = threads, .simd = simd});
    fill_showroom(room.engine, room.scene);
    room.scene.add(Light{.casts_shadows = true, .radius = 0.1F});
    room.draw({.samples = 2}, {67, 43});
    return room.hash();
  };
  const std::uint64_t expected = hash_with(1, "");
  for (const std::string& simd : simd_targets()) EXPECT_EQ(hash_with(5, simd), expected) << simd;
}

// Glass reads only the part of the backdrop that is copied for this frame.
TEST(Repeatability, AnEarlierFrameLeavesNoTrace) {
  const auto last_picture = [](bool after_another) {
    Engine engine;
    Scene scene(engine);
    scene.add({.mesh = make_square(engine),
               .material = engine.create(
                   MaterialDesc{.base_color_texture = engine.create(noise_image({50, 50}, 1))})});
    scene.add({.mesh = make_square(engine),
               .material = engine.create(MaterialDesc{.roughness = 0.4F, .transmission = 1}),
               .transform = {.position = {0.3F, 0.2F, 0.1F}, .scale = glm::vec3(0.2F)}});
    View view = square_view();
    view.camera.orthographic_height /= 20;
    view.camera.position += glm::vec3(0.3F, 0.2F, 0);
    if (after_another) engine.render_image(scene, view, {171, 133});
    return engine.render_image(scene, square_view(), {171, 133});
  };
  EXPECT_EQ(last_picture(true), last_picture(false));
}

TEST(Repeatability, GarbageVerticesDrawTheSameGarbageEverywhere) {
  expect_same_everywhere(fill_with_garbage, std::to_array<Size>({{90, 50}, {300, 200}}));
}

}  // namespace
}  // namespace daedal::test
