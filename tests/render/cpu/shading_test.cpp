// Colours that are known on paper. Each test runs on large triangles and on small ones, which
// take different paths through the rasteriser.
#include <cmath>

#include "support/near.hpp"
#include "support/shapes.hpp"

namespace daedal {
namespace {

using test::near_pixel;
using test::pixel_of;

constexpr int side = 64;

class Shading : public testing::TestWithParam<int> {
 protected:
  Shading() { scene.set_environment({.sky_light = glm::vec3(0), .ground_light = glm::vec3(0)}); }

  // Matte, whatever the description says.
  Node add_square(MaterialDesc material, glm::vec2 first_uv = {0, 0}, glm::vec2 last_uv = {1, 1}) {
    material.specular = 0;
    return scene.add({.mesh = test::make_square(engine, GetParam(), first_uv, last_uv),
                      .material = engine.create(material)});
  }
  Image picture() { return engine.render_image(scene, view, {side, side}); }

  Engine engine;
  Scene scene{engine};
  View view = test::square_view();
};

INSTANTIATE_TEST_SUITE_P(Cells, Shading, testing::Values(1, 32));

Image opaque_noise(Size size) {
  Image image = test::noise_image(size, 4);
  for (Pixel& pixel : image.pixels()) pixel.a = 255;
  return image;
}

int wrapped(int texel, int count, Wrap wrap) {
  if (wrap == Wrap::clamp) return std::clamp(texel, 0, count - 1);
  const int period = wrap == Wrap::repeat ? count : 2 * count;
  const int within = (texel % period + period) % period;
  return within < count ? within : period - 1 - within;
}

// The reference sampler, in floats.
glm::vec3 bilinear(const Image& image, const TextureDesc& desc, glm::vec2 uv) {
  const auto [width, height] = image.size();
  const glm::vec2 place = uv * glm::vec2(width, height) - 0.5F;
  const glm::ivec2 corner(glm::floor(place));
  const auto texel = [&](int right, int down) {
    const Pixel pixel = image.at(wrapped(corner.x + right, width, desc.wrap_u),
                                 wrapped(corner.y + down, height, desc.wrap_v));
    const glm::vec3 bytes = glm::vec3(pixel.r, pixel.g, pixel.b) / 255.0F;
    return desc.color_space == ColorSpace::srgb ? from_srgb(bytes) : bytes;
  };
  const glm::vec2 along = place - glm::vec2(corner);
  return glm::mix(glm::mix(texel(0, 0), texel(1, 0), along.x),
                  glm::mix(texel(0, 1), texel(1, 1), along.x), along.y);
}

TEST_P(Shading, AnUnlitTextureComesThroughByteForByte) {
  const Image image = opaque_noise({side, side});
  const Node node = add_square({});
  for (const Filter filter : {Filter::trilinear, Filter::bilinear, Filter::nearest}) {
    const std::array material{engine.create(MaterialDesc{
        .base_color_texture = engine.create(image, {.filter = filter}), .unlit = true})};
    scene.set_mesh(node, test::make_square(engine, GetParam()), material);
    view.tone_mapping = ToneMapping::neutral;
    EXPECT_EQ(picture(), image);
  }
}

TEST_P(Shading, FilteringMatchesTheReferenceInEveryLayoutAndWrapMode) {
  const std::vector<std::pair<Size, TextureDesc>> cases{
      {{1, 1}, {}},
      {{5, 3}, {.wrap_v = Wrap::mirror}},
      {{7, 4}, {.color_space = ColorSpace::linear, .wrap_u = Wrap::mirror, .wrap_v = Wrap::clamp}},
      {{601, 500}, {.wrap_u = Wrap::clamp}}};
  for (const auto& [size, desc] : cases) {
    const Image image = opaque_noise(size);
    const glm::vec2 reach = 9.3F / glm::vec2(size.width, size.height);
    const Node node = add_square({.base_color_texture = engine.create(image, desc), .unlit = true},
                                 -reach, reach);
    const Image drawn = picture();
    scene.destroy(node);
    for (int i = 0; i < side * side; i += 3) {
      const glm::vec2 uv = reach * ((glm::vec2(i % side, i / side) + 0.5F) * (2.0F / side) - 1.0F);
      ASSERT_TRUE(near_pixel(drawn.pixels()[i], pixel_of(bilinear(image, desc, uv)))) << size.width;
    }
  }
}

TEST_P(Shading, TheMipLevelFollowsTheTexelsInAPixel) {
  // Stripes two texels wide: level 1 still has them, and level 2 is even grey.
  Image stripes({4, 4});
  for (int i = 0; i < 16; ++i) stripes.pixels()[i] = i % 4 < 2 ? Pixel{255, 255, 255} : Pixel{};
  const Texture texture = engine.create(stripes);
  // Across, a pixel is two texels, which puts the first pixel in the middle of a white stripe.
  for (const auto& [texels_down, brightness] :
       {std::pair{2.0F, 1.0F}, {2.828F, 0.75F}, {4.0F, 0.5F}, {900.0F, 0.5F}}) {
    const Node node = add_square({.base_color_texture = texture, .unlit = true}, {0, 0},
                                 glm::vec2(2, texels_down) * (side / 4.0F));
    EXPECT_TRUE(near_pixel(picture().at(0, 9), pixel_of(glm::vec3(brightness)))) << texels_down;
    scene.destroy(node);
  }
}

TEST_P(Shading, TexturesFollowPerspective) {
  Image ramp({1, 2});
  ramp.at(0, 1) = {255, 255, 255};
  // Its brightness is v, as the coordinates run from one texel's centre to the other's.
  const Node floor = add_square({.base_color_texture = engine.create(ramp), .unlit = true},
                                {0, 0.25F}, {0, 0.75F});
  scene.set_transform(floor, {.position = {0, -1, -3},
                              .rotation = rotation_about({1, 0, 0}, -pi / 2),
                              .scale = glm::vec3(2)});
  view.camera = {.view_angle = pi / 2};
  const Image image = picture();
  for (int y = 39; y < side; ++y) {
    const float distance = 32 / (float(y) + 0.5F - 32);
    EXPECT_TRUE(near_pixel(image.at(30, y), pixel_of(glm::vec3((5 - distance) / 4)))) << y;
  }
}

TEST_P(Shading, AMatteSurfaceFollowsLambertsLaw) {
  add_square({.base_color = {0.8F, 0.4F, 0.2F, 1}, .emissive = {0, 0, 0.3F}});
  scene.add(Light{.direction = {0, -std::sqrt(3.0F), -1}});
  scene.add(Light{.direction = {0, 0, 1}});
  scene.set_environment({.sky_light = glm::vec3(0.3F), .ground_light = glm::vec3(0.1F)});
  EXPECT_TRUE(near_pixel(picture().at(20, 20), pixel_of({0.56F, 0.28F, 0.44F})));
}

TEST_P(Shading, APointLightFallsOffWithTheSquareOfDistanceAndEndsAtItsRange) {
  add_square({});
  const Node stand = scene.add({.transform = {.position = {0, 0, 0.5F}}});
  scene.add(Light{.type = LightType::point, .intensity = pi / 5, .range = 1}, stand);
  const Image image = picture();
  for (int x = 32; x < side; ++x) {
    const float distance = glm::length(glm::vec3((float(x) - 31.5F) / 32, 0.5F / 32, 0.5F));
    const float fade = std::max(1 - std::pow(distance, 4.0F), 0.0F);
    const float expected = 0.2F * (0.5F / distance) * fade / (distance * distance);
    EXPECT_TRUE(near_pixel(image.at(x, 32), pixel_of(glm::vec3(expected)))) << x;
  }
}

TEST_P(Shading, ANormalMapsRedLeansRightAndItsGreenUp) {
  const Texture map =
      engine.create(Image({2, 2}, {204, 166, 222}), {.color_space = ColorSpace::linear});
  const glm::vec3 normal = glm::normalize(glm::vec3(204, 166, 222) / 127.5F - 1.0F);
  const Node node = add_square({.normal_texture = map, .double_sided = true});
  scene.add(Light{.color = {1, 0, 0}, .direction = {-1, 0, 0}});
  scene.add(Light{.color = {0, 1, 0}, .direction = {0, -1, 0}});
  scene.add(Light{.color = {0, 0, 1}, .direction = {0, 0, -1}});
  EXPECT_TRUE(near_pixel(picture().at(9, 9), pixel_of(normal)));
  scene.set_transform(node, {.scale = {-1, 1, 1}});
  EXPECT_TRUE(near_pixel(picture().at(9, 9), pixel_of(normal * glm::vec3(0, 1, 1))));
  // From behind, the whole normal turns round.
  scene.set_transform(node, {.rotation = rotation_about({0, 1, 0}, pi)});
  EXPECT_TRUE(near_pixel(picture().at(9, 9), pixel_of(normal * glm::vec3(1, 0, 1))));
}

TEST_P(Shading, ToneMappingFollowsItsCurves) {
  const auto shown = [this](ToneMapping mapping, const glm::vec3& light) {
    const Node node = add_square({.emissive = light});
    view.tone_mapping = mapping;
    const Pixel pixel = picture().at(9, 9);
    scene.destroy(node);
    return pixel;
  };
  EXPECT_TRUE(near_pixel(shown(ToneMapping::none, {2, 0.5F, -1}), pixel_of({1, 0.5F, 0})));
  EXPECT_TRUE(
      near_pixel(shown(ToneMapping::neutral, {0.54F, 0.24F, 0.14F}), pixel_of({0.5F, 0.2F, 0.1F})));
  EXPECT_TRUE(near_pixel(shown(ToneMapping::neutral, {0.04F, 0.5F, 0.5F}),
                         pixel_of({0.01F, 0.47F, 0.47F})));
  EXPECT_TRUE(
      near_pixel(shown(ToneMapping::neutral, {2, 0, 0}), pixel_of({0.9611F, 0.1296F, 0.1296F})));
  EXPECT_TRUE(near_pixel(shown(ToneMapping::aces, {1, 0, 50}), pixel_of({0.6733F, 0, 1})));
}

TEST_P(Shading, ACutOutShowsWhatIsBehindItsHoles) {
  Image stencil({2, 1}, {255, 0, 0, 140});
  stencil.at(1, 0).a = 110;
  add_square({.base_color_texture = engine.create(stencil, {.filter = Filter::nearest}),
              .unlit = true,
              .alpha_mode = AlphaMode::cutout});
  scene.set_transform(add_square({.base_color = {0, 1, 0, 0}, .unlit = true}),
                      {.position = {0, 0, -1}});
  const Image image = picture();
  EXPECT_EQ(image.at(31, 5), (Pixel{255, 0, 0}));
  EXPECT_EQ(image.at(32, 5), (Pixel{0, 255, 0}));
}

TEST_P(Shading, UpdatesShowInTheNextFrame) {
  const Texture texture = engine.create(Image({2, 2}, {255, 255, 0}));
  const Material material =
      engine.create(MaterialDesc{.base_color_texture = texture, .unlit = true});
  const Mesh mesh = test::make_square(engine, GetParam());
  scene.add({.mesh = mesh, .material = material});
  EXPECT_EQ(picture().at(9, 9), (Pixel{255, 255, 0}));
  engine.update(texture, Image({3, 5}, {0, 255, 255}));
  EXPECT_EQ(picture().at(9, 9), (Pixel{0, 255, 255}));
  engine.update(material,
                {.base_color = {1, 0, 1, 1}, .base_color_texture = texture, .unlit = true});
  EXPECT_EQ(picture().at(9, 9), (Pixel{0, 0, 255}));
  engine.update(mesh, {});
  EXPECT_EQ(picture(), Image({side, side}));
}

TEST(Sky, ShowsEachFaceTheRightWayRound) {
  // Red tells the face, green the column and blue the row.
  Image column({2, 12});
  for (int i = 0; i < 24; ++i) {
    column.pixels()[i] = {std::uint8_t(i / 4 * 50), std::uint8_t(i % 2 * 255),
                          std::uint8_t(i / 2 % 2 * 255)};
  }
  Engine engine;
  Scene scene(engine);
  scene.set_environment({.skybox = engine.create_skybox(column)});
  const std::array<glm::vec2, 6> turns{
      {{pi / 2, 0}, {-pi / 2, 0}, {0, pi / 2}, {0, -pi / 2}, {0, 0}, {pi, 0}}};
  for (int face = 0; face < 6; ++face) {
    const Camera camera{.rotation = heading_and_pitch(turns[face].x, turns[face].y),
                        .view_angle = pi / 2};
    const Image image = engine.render_image(scene, {.camera = camera}, {16, 16});
    EXPECT_EQ(image.at(15, 0), column.at(1, 2 * face));
    EXPECT_EQ(image.at(0, 15), column.at(0, 2 * face + 1));
  }
}

}  // namespace
}  // namespace daedal
