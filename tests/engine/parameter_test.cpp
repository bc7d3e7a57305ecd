// Effects as resources, and where their parameters get their values.
#include <fmt/core.h>

#include "support/colors.hpp"
#include "support/near.hpp"
#include "support/shapes.hpp"

namespace daedal::test {
namespace {

constexpr glm::vec3 pure_red(1, 0, 0);
constexpr glm::vec3 pure_green(0, 1, 0);

// An effect that shows one expression as its base colour.
std::string showing(std::string_view uniforms, std::string_view color) {
  return fmt::format("{}\nvoid surface(Point p, inout Surface s) {{ s.base_color = vec3({}); }}\n",
                     uniforms, color);
}

const std::string tint_source = showing("uniform vec3 tint = vec3(1.0);", "tint");

class Parameters : public testing::Test {
 protected:
  Pixel shown() { return engine.render_image(scene, view, {8, 8}).at(4, 4); }
  void rewrite(std::string_view uniforms, std::string_view color) {
    engine.update(effect, {showing(uniforms, color)});
  }
  testing::AssertionResult refuses(std::string_view name, const ParameterValue& value,
                                   std::string_view words) {
    for (const std::function<void()>& set : std::initializer_list<std::function<void()>>{
             [&] { engine.set_parameter(effect, name, value); },
             [&] { engine.set_parameter(material, name, value); },
             [&] { scene.set_parameter(node, name, value); }}) {
      if (auto result = fails_with(ErrorKind::invalid_argument, words, set); !result) return result;
    }
    return testing::AssertionSuccess();
  }

  Engine engine;
  Scene scene{engine};
  View view = square_view();
  Effect effect = engine.create(EffectDesc{tint_source, "tinted"});
  Material material = engine.create(MaterialDesc{.unlit = true, .effect = effect});
  Mesh square = make_square(engine);
  Node parent = scene.add(NodeDesc{});
  Node node = scene.add({.mesh = square, .material = material, .parent = parent});
};

TEST_F(Parameters, TheNearestValueWins) {
  const Parameter tint = engine.parameter(effect, "tint");
  const auto grey = [](float light) { return pixel_of(glm::vec3(light)); };
  EXPECT_EQ(shown(), white);
  engine.set_parameter(effect, tint, glm::vec3(0.8F));
  EXPECT_TRUE(near_pixel(shown(), grey(0.8F)));
  engine.set_parameter(material, "tint", glm::vec3(0.6F));
  EXPECT_TRUE(near_pixel(shown(), grey(0.6F)));
  scene.set_parameter(node, tint, glm::vec3(0.2F));
  scene.set_parameter(parent, "tint", glm::vec3(0.4F));
  EXPECT_TRUE(near_pixel(shown(), grey(0.2F)));
  scene.clear_parameters(node);
  EXPECT_TRUE(near_pixel(shown(), grey(0.4F)));
  scene.set_parameter(parent, tint, glm::vec3(0.1F));
  EXPECT_TRUE(near_pixel(shown(), grey(0.1F)));
  scene.set_parent(node, {});
  scene.destroy(parent);
  EXPECT_TRUE(near_pixel(shown(), grey(0.6F)));
}

TEST_F(Parameters, OfEveryTypeReachTheEffect) {
  rewrite(
      "uniform bool on; uniform int count; uniform float whole; uniform vec2 pair;"
      "uniform vec4 four; uniform mat3 turn; uniform mat4 move; uniform sampler2D picture;",
      "on ? float(count) * whole * pair.y : 0.0, four.w * turn[2].y * move[3].x,"
      "texture(picture, p.uv).b");
  EXPECT_EQ(shown(), (Pixel{0, 0, 255})) << "numbers start at 0, and textures white";
  glm::mat3 turn(0.0F);
  glm::mat4 move(0.0F);
  turn[2].y = 0.5F;
  move[3].x = 0.25F;
  const Texture picture = engine.create(Image({1, 1}, {0, 0, 100}));
  for (const auto& [name, value] : {std::pair<const char*, ParameterValue>{"on", true},
                                    {"count", 3},
                                    {"whole", 2},
                                    {"pair", glm::vec2(9, 0.125F)},
                                    {"four", glm::vec4(9, 9, 9, 2)},
                                    {"turn", turn},
                                    {"move", move},
                                    {"picture", picture}}) {
    engine.set_parameter(material, name, value);
  }
  Pixel expected = pixel_of({0.75F, 0.25F, 0});
  expected.b = 100;
  EXPECT_TRUE(near_pixel(shown(), expected));
  scene.set_parameter(node, "picture", Texture{});
  EXPECT_EQ(shown().b, 255);
}

TEST_F(Parameters, MistakesAreToldWithWhatThereIs) {
  rewrite("uniform vec3 tint; uniform int count; uniform sampler2D picture;", "tint");
  EXPECT_TRUE(refuses("tnit", pure_red, "count (int), picture (sampler2D), tint (vec3)"));
  EXPECT_TRUE(refuses("tint", 1.0F, "has the type vec3, not float"));
  EXPECT_TRUE(refuses("count", 1.5F, "has the type int, not float"));
  EXPECT_TRUE(refuses("count", 1 << 25, "16777216"));
  EXPECT_TRUE(refuses("tint", glm::vec3(0, infinity, 0), "finite"));
  EXPECT_TRUE(refuses("picture", engine.create_skybox(Image({8, 4})), "skybox"));
  EXPECT_TRUE(fails_with(ErrorKind::invalid_argument, "\"time\" in tinted",
                         [&] { engine.parameter(effect, "time"); }));
  EXPECT_TRUE(fails_with(ErrorKind::invalid_argument, "has no effect", [&] {
    engine.set_parameter(engine.create(MaterialDesc{}), "tint", pure_red);
  }));
  Engine other;
  const Parameter foreign = other.parameter(other.create(EffectDesc{tint_source}), "tint");
  EXPECT_TRUE(fails_with(ErrorKind::invalid_handle, "parameter",
                         [&] { engine.set_parameter(material, foreign, pure_red); }));
}

TEST_F(Parameters, OutliveEditsOfTheEffectAndTheMaterial) {
  const Parameter tint = engine.parameter(effect, "tint");
  engine.set_parameter(material, tint, pure_red);
  engine.update(material, {.unlit = true, .effect = effect});
  rewrite("uniform float gain = 1.0; uniform vec3 tint;", "gain * tint");
  EXPECT_EQ(shown(), red);

  rewrite("uniform float tint = 1.0;", "tint");
  scene.set_parameter(node, tint, pure_green);
  EXPECT_EQ(shown(), white) << "values of the old type are taken, and wait";
  rewrite("", "0.0");
  engine.set_parameter(material, "tint", pure_red);
  EXPECT_EQ(shown(), black);
  engine.update(effect, {tint_source});
  EXPECT_EQ(shown(), green);
}

TEST_F(Parameters, AFailedUpdateLeavesTheEffectAsItWas) {
  EXPECT_TRUE(fails_with(ErrorKind::bad_file, "tinted:2", [&] { rewrite("", "missing"); }));
  EXPECT_EQ(shown(), white);
}

TEST_F(Parameters, TheEnginesValuesBindByName) {
  rewrite("uniform float time;", "time");
  scene.set_time(0.5);
  scene.advance(-0.25);
  EXPECT_TRUE(near_pixel(shown(), pixel_of(glm::vec3(0.25F))));

  // Far enough out that the frame has an origin of its own.
  scene.set_transform(parent, {.position = {100, 0, -2}, .scale = glm::vec3(4)});
  view.camera = {.position = {100, 0, 6}, .orthographic_height = 8};
  rewrite("uniform mat4 model_matrix; uniform mat4 inverse_model_matrix;",
          "model_matrix[3].x / 200.0, (inverse_model_matrix * vec4(p.position, 1.0)).x, 0.0");
  EXPECT_TRUE(near_pixel(shown(), pixel_of({0.5F, 0.125F, 0})));
  rewrite("uniform vec3 camera_position; uniform mat4 view_matrix; uniform mat4 projection_matrix;",
          "camera_position.x / 200.0, (view_matrix * vec4(p.position, 1.0)).z / -10.0,"
          "(projection_matrix * view_matrix * vec4(p.position, 1.0)).x");
  EXPECT_TRUE(near_pixel(shown(), pixel_of({0.5F, 0.8F, 0.125F})));
}

TEST_F(Parameters, DrawsShareAnEffectUnlessAnOverrideConcernsIt) {
  engine.create(EffectDesc{showing("uniform float other;", "other")});
  for (int i = 0; i < 9; ++i) scene.add({.mesh = square, .material = material, .parent = parent});
  const Target target = engine.create(TargetDesc{.size = {8, 8}});
  scene.set_parameter(parent, "other", 1);
  EXPECT_EQ(engine.render(scene, view, target).state_changes, 3U);
  scene.set_parameter(node, "tint", pure_red);
  EXPECT_EQ(engine.render(scene, view, target).state_changes, 4U);
}

TEST_F(Parameters, AViewsEffectServesMaterialsWithNoneOfTheirOwn) {
  view.effect = engine.create(EffectDesc{showing("", "1.0, 0.0, 0.0")});
  EXPECT_EQ(shown(), white);
  engine.update(material, {.unlit = true});
  EXPECT_EQ(shown(), red);
  engine.update(material, {.passes = std::array{MaterialPass{.unlit = true}}});
  EXPECT_EQ(shown(), white);
}

TEST_F(Parameters, OneValueReachesEveryPassThatHasIt) {
  const Effect swapped = engine.create(EffectDesc{showing("uniform vec3 tint;", "tint.grb")});
  const std::array passes{MaterialPass{.effect = effect, .unlit = true},
                          MaterialPass{.effect = swapped, .blend = Blend::add, .unlit = true}};
  engine.update(material, {.passes = passes});
  engine.set_parameter(material, "tint", pure_red);
  EXPECT_EQ(shown(), (Pixel{255, 255, 0}));
  scene.set_parameter(parent, "tint", glm::vec3(0, 0, 0.25F));
  EXPECT_TRUE(near_pixel(shown(), pixel_of({0, 0, 0.5F})));
  EXPECT_TRUE(fails_with(ErrorKind::limit, "at most 8 passes", [&] {
    engine.update(material, {.passes = std::array<MaterialPass, 9>{}});
  }));
}

TEST_F(Parameters, AnEffectFileLoadsOnceAndSurvivesDisabling) {
  const TemporaryFolder folder;
  write_file(folder / "red.glsl", showing("", "1.0, 0.0, 0.0"));
  const Effect loaded = engine.load_effect(folder / "red.glsl");
  EXPECT_EQ(engine.load_effect(folder / "." / "red.glsl"), loaded);
  EXPECT_EQ(engine.resources().find<Effect>("tinted"), effect);
  engine.update(material, {.unlit = true, .effect = loaded});
  EXPECT_EQ(shown(), red);
  engine.resources().disable();
  EXPECT_EQ(shown(), red);
  engine.destroy(loaded);
  EXPECT_TRUE(fails_with(ErrorKind::invalid_handle, "effect", [&] { shown(); }));
  EXPECT_TRUE(
      fails_with(ErrorKind::io, "no.glsl", [&] { engine.load_effect(folder / "no.glsl"); }));
}

TEST_F(Parameters, ASavedModelKeepsItsMaterialsWithoutTheirEffects) {
  const TemporaryFolder folder;
  const std::array passes{MaterialPass{.effect = effect}, MaterialPass{.blend = Blend::add}};
  engine.update(material, {.base_color = {0, 1, 0, 1}, .unlit = true, .passes = passes});
  const Model model = engine.create(ModelDesc{.nodes = {{.parts = {{square, material}}}}});
  engine.resources().save(model, folder / "saved.glb");
  scene.destroy(parent);
  scene.add(engine.load_model(folder / "saved.glb"));
  EXPECT_EQ(shown(), green);
}

}  // namespace
}  // namespace daedal::test
