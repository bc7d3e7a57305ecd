// The same bytes from any number of threads, on any instruction set, at any size.
#include <bit>
#include <cfenv>

#include "support/shapes.hpp"
#include "support/showroom.hpp"
#include "support/support.hpp"

namespace daedal {
namespace {

// Every kind of surface, on large, small and clipped triangles, with lines and a sky.
void fill_gallery(Engine& engine, Scene& scene) {
  const Texture color = engine.create(test::noise_image({37, 64}, 1));
  const Texture large = engine.create(test::noise_image({520, 520}, 2), {.wrap_u = Wrap::mirror});
  const Texture bumps =
      engine.create(test::noise_image({37, 64}, 3), {.color_space = ColorSpace::linear});
  const std::array<MaterialDesc, 6> materials{{
      {.base_color_texture = color, .normal_texture = bumps, .normal_scale = 0.3F},
      {.base_color_texture = large, .normal_texture = bumps, .emissive = {0.5F, 0, 0}},
      {.base_color = {0.2F, 0.9F, 0.4F, 1}},
      {.base_color_texture = color, .unlit = true},
      {.base_color_texture = color, .alpha_mode = AlphaMode::cutout, .double_sided = true},
      {.base_color_texture = color, .alpha_mode = AlphaMode::blend, .double_sided = true},
  }};
  const std::array balls{test::make_ball(engine, 5), test::make_ball(engine, 36)};
  for (int i = 0; i < 12; ++i) {
    const int row = i / 6;
    scene.add(
        {.mesh = balls[row],
         .material = engine.create(materials[i % 6]),
         .transform = {.position = {float(i % 6) * 1.5F - 3.7F, float(row) * 1.6F - 0.5F, -6}}});
  }
  scene.add({.mesh = test::make_square(engine, 3, {0, 0}, {20, 20}),
             .material = engine.create(materials[0]),
             .transform = {.position = {0, -1, 0},
                           .rotation = rotation_about({1, 0, 0}, -pi / 2),
                           .scale = glm::vec3(30)}});
  const std::array<glm::vec3, 3> wire{{{-3, 2, -4}, {3, -0.5F, -5}, {0.5F, 0.5F, 2}}};
  scene.add({.mesh = engine.create(MeshDesc{.positions = wire, .topology = Topology::line_strip})});
  scene.add(Light{.direction = {-1, -2, -1}});
  scene.add(Light{.type = LightType::point, .intensity = 9, .position = {1, 0, -4}, .range = 5});
  scene.set_environment({.skybox = engine.create_skybox(test::noise_image({32, 16}, 4))});
}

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
  const Mesh ball = test::make_ball(engine, 30);
  for (int i = 0; i < 9; ++i) {
    const glm::vec2 place = glm::vec2(i % 3 - 1, i / 3 - 1) * 5.7F;
    scene.add({.mesh = ball,
               .transform = {.position = {place, -10}, .scale = glm::vec3(0.03F * float(i + 1))}});
  }
}

std::uint64_t hash_of(const Image& image) {
  std::uint64_t hash = 0;
  const Pixel* pixels = image.pixels().data();
  for (std::size_t i = 0, count = image.pixels().size(); i < count; ++i) {
    hash = (hash ^ (hash >> 32U) ^ __builtin_bit_cast(std::uint32_t, pixels[i])) * 0x100000001B3U;
  }
  return hash;
}

using Fill = void (*)(Engine&, Scene&);

std::vector<std::uint64_t> hashes(const EngineDesc& desc, Fill fill, std::span<const Size> sizes) {
  Engine engine(desc);
  Scene scene(engine);
  fill(engine, scene);
  std::vector<std::uint64_t> found;
  for (const Size size : sizes) found.push_back(hash_of(engine.render_image(scene, {}, size)));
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

TEST(Repeatability, TheCallersRoundingModeChangesNoByte) {
  Engine engine;
  Scene scene(engine);
  fill_gallery(engine, scene);
  std::fesetround(FE_UPWARD);
  const Image rounded_up = engine.render_image(scene, {}, {160, 90});
  EXPECT_EQ(std::fegetround(), FE_UPWARD);
  std::fesetround(FE_TONEAREST);
  EXPECT_EQ(hash_of(rounded_up), hashes({}, fill_gallery, std::to_array<Size>({{160, 90}}))[0]);
}

// This shows only that nothing changed, here or on another machine or compiler. A commit that
// changes the picture on purpose replaces the number and says why.
TEST(Repeatability, TheGalleryHasItsKnownHash) {
  EXPECT_EQ(hashes({}, fill_gallery, std::to_array<Size>({{401, 227}}))[0], 7919702162643124028U);
}

// Of the showroom's picture and ground truth, with and without every option of a view.
std::uint64_t showroom_hash(const EngineDesc& desc, Size size) {
  Engine engine(desc);
  Scene scene(engine);
  test::fill_showroom(engine, scene);
  const Target target =
      engine.create(TargetDesc{.size = size, .depth = true, .ids = true, .normals = true});
  std::uint64_t hash = 0;
  const auto mix_in = [&hash](std::uint64_t bits) {
    hash = (hash ^ (hash >> 32U) ^ bits) * 0x100000001B3U;
  };
  for (const View& view :
       {View{.shadow_map_side = 100},
        View{.samples = 4, .transparent = true, .anisotropy = 4, .shadow_map_side = 64}}) {
    engine.render(scene, view, target);
    mix_in(hash_of(engine.read(target)));
  }
  const GroundTruth& truth = engine.read_ground_truth(target);
  for (std::size_t i = 0; i < truth.ids.size(); ++i) {
    mix_in(truth.ids[i]);
    mix_in(std::bit_cast<std::uint32_t>(truth.depth[i]));
    mix_in(std::bit_cast<std::uint32_t>(truth.normals[i].x));
  }
  return hash;
}

TEST(Repeatability, MaterialsShadowsPosesAndSamplesAreTheSameEverywhere) {
  for (const Size size : {Size{1, 1}, Size{35, 66}, Size{203, 117}}) {
    const std::uint64_t expected = showroom_hash({.threads = 1}, size);
    for (const std::string& simd : simd_targets()) {
      EXPECT_EQ(showroom_hash({.threads = 7, .simd = simd}, size), expected) << simd << size.width;
    }
  }
}

TEST(Repeatability, TheShowroomHasItsKnownHash) {
  EXPECT_EQ(showroom_hash({}, {203, 117}), 14090439385351408501U);
}

// Glass reads only the part of the backdrop that is copied for this frame.
TEST(Repeatability, AnEarlierFrameLeavesNoTrace) {
  const auto last_picture = [](bool after_another) {
    Engine engine;
    Scene scene(engine);
    scene.add({.mesh = test::make_square(engine),
               .material = engine.create(MaterialDesc{
                   .base_color_texture = engine.create(test::noise_image({50, 50}, 1))})});
    scene.add({.mesh = test::make_square(engine),
               .material = engine.create(MaterialDesc{.roughness = 0.4F, .transmission = 1}),
               .transform = {.position = {0.3F, 0.2F, 0.1F}, .scale = glm::vec3(0.2F)}});
    View view = test::square_view();
    view.camera.orthographic_height /= 20;
    view.camera.position += glm::vec3(0.3F, 0.2F, 0);
    if (after_another) engine.render_image(scene, view, {171, 133});
    return engine.render_image(scene, test::square_view(), {171, 133});
  };
  EXPECT_EQ(last_picture(true), last_picture(false));
}

// Positions and attributes of any bits at all must neither crash nor depend on the machine.
void fill_with_garbage(Engine& engine, Scene& scene) {
  Random random(9);
  const auto number = [&random] {
    const std::array odd{std::bit_cast<float>(std::uint32_t(random.next())), infinity, 0.0F,
                         std::nanf("")};
    return random.below(12) == 0 ? odd[random.below(4)] : random.between(-1, 1);
  };
  const Texture color = engine.create(test::noise_image({9, 5}, 1));
  const Texture bumps =
      engine.create(test::noise_image({4, 4}, 2), {.color_space = ColorSpace::linear});
  for (int mesh = 0; mesh < 18; ++mesh) {
    std::vector<glm::vec3> positions(60);
    std::vector<glm::vec3> normals(60);
    std::vector<glm::vec2> uvs(60);
    std::vector<glm::vec4> colors(60);
    for (int i = 0; i < 60 * 4; ++i) {
      positions[i / 4][i % 3] = number();
      normals[i / 4][i % 3] = number();
      uvs[i / 4][i % 2] = number();
      colors[i / 4][i % 4] = number();
    }
    const std::array topologies{Topology::triangle_strip, Topology::triangles, Topology::lines};
    const glm::vec3 place =
        mesh < 3 ? glm::vec3(float(mesh) * 2, 0, -1) : glm::vec3(float(mesh - 14) * 2, 0, -20);
    scene.add({.mesh = engine.create(MeshDesc{.positions = positions,
                                              .normals = normals,
                                              .uvs = uvs,
                                              .colors = colors,
                                              .topology = topologies[mesh / 3 % 3]}),
               .material = engine.create(MaterialDesc{.base_color = glm::vec4(3),
                                                      .base_color_texture = color,
                                                      .normal_texture = bumps,
                                                      .alpha_mode = AlphaMode(mesh % 3),
                                                      .double_sided = true}),
               .transform = {.position = place}});
  }
  scene.add(Light{.type = LightType::point, .intensity = 300});
}

TEST(Repeatability, GarbageVerticesDrawTheSameGarbageEverywhere) {
  expect_same_everywhere(fill_with_garbage, std::to_array<Size>({{90, 50}, {300, 200}}));
}

}  // namespace
}  // namespace daedal
