#include "repeatability/scenes.hpp"

#include <array>
#include <bit>
#include <limits>
#include <vector>

#include "support/shapes.hpp"

namespace daedal::test {
namespace {

// It reads at coordinates of any bits at all, too.
constexpr std::string_view busy_effect = R"(
  uniform sampler2D grain, bumps;
  uniform float time;
  uniform float tiny = 1e-20, huge = 1e20;
  uniform mat4 inverse_model_matrix;
  void surface(Point p, inout Surface s) {
    vec3 local = (inverse_model_matrix * vec4(p.position, 1)).xyz;
    vec2 uv = p.uv * 3.0 + texture(bumps, local.xy).xy * 0.2;
    for (int k = 0; k < 4; ++k) {
      s.base_color *= 0.6 + texture(grain, uv).rgb;
      if (s.base_color.r < 0.6) break;
      uv = vec2(atan(uv.y, uv.x), log(length(uv) + 1.0)) + sin(p.normal.xy + time);
    }
    if (local.y > 0.5) {
      uvec2 bits = floatBitsToUint(local.xz) * 2654435761u;
      vec2 wild = uintBitsToFloat(bits ^ bits.yx << 9u) * vec2(1, 1e30);
      s.emissive = texture(grain, wild * p.uv).rgb + textureLod(bumps, wild.yx, wild.x).rgb;
      s.normal += vec3(wild, exp(wild.x) - round(wild.y));
      s.base_color.g = pow(cos(wild.x), wild.y);
    }
    s.normal += p.tangent * cos(uv.x) * 0.3;
    // This is black wherever subnormal numbers are taken for 0.
    s.emissive += p.color.rgb * tiny * tiny * huge * huge * 0.1;
    s.metallic = fract(uv.y);
    s.roughness = p.color.r - 0.6;
    s.alpha = texture(grain, local.zy * 0.2).a + 0.1;
  })";

// Its normals and tangents are left for the engine to derive.
Mesh make_quad(Engine& engine, const std::array<glm::vec3, 4>& corners) {
  const std::array<glm::vec2, 4> uvs{{{-0.3F, 1.7F}, {1.6F, 1.7F}, {-0.3F, -0.2F}, {1.6F, -0.2F}}};
  return engine.create(
      MeshDesc{.positions = corners, .uvs = uvs, .topology = Topology::triangle_strip});
}

// A row of bent panes, each with its own way to read a texture and to blend.
void add_panes(Engine& engine, Scene& scene) {
  const Mesh pane =
      make_quad(engine, {{{0, 0, 0}, {0.9F, 0, 0.2F}, {0, 1.3F, 0.1F}, {0.8F, 1.1F, -0.3F}}});
  for (int i = 0; i < 6; ++i) {
    const Texture picture =
        engine.create(noise_image({11, 6}, i),
                      {.wrap_u = Wrap(i % 3), .wrap_v = Wrap(i / 2), .filter = Filter(i % 3)});
    const std::array passes{
        MaterialPass{.blend = Blend(i % 4), .cull = Cull::none, .unlit = i == 4},
        MaterialPass{.blend = Blend::add, .depth_test = DepthTest::hidden, .writes_depth = false}};
    scene.add(
        {.mesh = pane,
         .material = engine.create(MaterialDesc{.base_color_texture = picture, .passes = passes}),
         .transform = {.position = {i - 3, i % 2 == 0 ? -0.8F : -1.3F, -4}}});
  }
}

}  // namespace

void fill_gallery(Engine& engine, Scene& scene) {
  const Texture color = engine.create(noise_image({37, 64}, 1));
  const Texture large = engine.create(noise_image({520, 520}, 2), {.wrap_u = Wrap::mirror});
  const Texture bumps =
      engine.create(noise_image({37, 64}, 3), {.color_space = ColorSpace::linear});
  const std::array<MaterialDesc, 6> materials{{
      {.base_color_texture = color, .normal_texture = bumps, .normal_scale = 0.3F},
      {.base_color_texture = large, .normal_texture = bumps, .emissive = {0.5F, 0, 0}},
      {.base_color = {0.2F, 0.9F, 0.4F, 1}},
      {.base_color_texture = color, .unlit = true},
      {.base_color_texture = color, .alpha_mode = AlphaMode::cutout, .double_sided = true},
      {.base_color_texture = color, .alpha_mode = AlphaMode::blend, .double_sided = true},
  }};
  const std::array balls{make_ball(engine, 5), make_ball(engine, 36)};
  for (int i = 0; i < 12; ++i) {
    const int row = i / 6;
    scene.add(
        {.mesh = balls[row],
         .material = engine.create(materials[i % 6]),
         .transform = {.position = {float(i % 6) * 1.5F - 3.7F, float(row) * 1.6F - 0.5F, -6}}});
  }
  scene.add({.mesh = make_square(engine, 3, {0, 0}, {20, 20}),
             .material = engine.create(materials[0]),
             .transform = {.position = {0, -1, 0},
                           .rotation = rotation_about({1, 0, 0}, -pi / 2),
                           .scale = glm::vec3(30)}});
  const std::array<glm::vec3, 3> wire{{{-3, 2, -4}, {3, -0.5F, -5}, {0.5F, 0.5F, 2}}};
  scene.add({.mesh = engine.create(MeshDesc{.positions = wire, .topology = Topology::line_strip})});
  scene.add(Light{.direction = {-1, -2, -1}});
  scene.add(Light{.type = LightType::point, .intensity = 9, .position = {1, 0, -4}, .range = 5});
  scene.set_environment({.skybox = engine.create_skybox(noise_image({32, 16}, 4))});
}

void fill_bathroom(Engine& engine, Scene& scene) {
  scene.add(
      {.mesh = make_quad(engine, {{{-9, -1, 1}, {9, -1, 1}, {-9, -1, -9}, {9, -1, -9}}}),
       .material = engine.create(MaterialDesc{
           .base_color = {0.1F, 0.3F, 0.4F, 1}, .roughness = 0.05F, .wave_steepness = 0.1F})});
  scene.add({.mesh = make_quad(engine, {{{-4, -1, -5}, {1, -1, -7}, {-4, 2, -5}, {1, 2, -7}}}),
             .material = engine.create(MaterialDesc{.metallic = 1, .roughness = 0})});
  add_panes(engine, scene);
  const std::array<glm::vec3, 3> dots{{{1, 1, -3}, {1.3F, 0.9F, -3}, {-1, 0.7F, -2}}};
  scene.add({.mesh = engine.create(MeshDesc{.positions = dots, .topology = Topology::points})});

  const std::array<glm::vec3, 4> panorama{
      {{3, 1, 0.2F}, {0.3F, 0.5F, 0.9F}, {0.1F, 0.2F, 0}, {0.2F, 0, 0.1F}}};
  scene.set_environment(
      {.skybox = engine.create_skybox(noise_image({12, 6}, 9)),
       .map = engine.create(EnvironmentMapDesc{.panorama = panorama, .size = {2, 2}})});
  scene.add(Light{.direction = {1, -2, -3}, .casts_shadows = true});
  scene.add(Light{
      .type = LightType::spot, .intensity = 9, .position = {2, 1, -2}, .direction = {-1, -1, -2}});
  scene.advance(0.7);
}

void fill_with_effects(Engine& engine, Scene& scene) {
  const Effect effect = engine.create(EffectDesc{.source = busy_effect});
  const Texture grain = engine.create(noise_image({37, 64}, 1), {.wrap_v = Wrap::mirror});
  const Texture bumps = engine.create(noise_image({16, 16}, 2),
                                      {.color_space = ColorSpace::linear, .wrap_u = Wrap::clamp});
  for (int i = 0; i < 6; ++i) {
    const Material material =
        engine.create(MaterialDesc{.alpha_mode = AlphaMode(i % 3), .effect = effect});
    engine.set_parameter(material, "grain", grain);
    engine.set_parameter(material, "bumps", bumps);
    const glm::vec2 place = glm::vec2(i % 3 - 1, i / 3) * 1.7F - glm::vec2(0, 0.8F);
    scene.add({.mesh = make_ball(engine, i < 3 ? 3 : 20),
               .material = material,
               .transform = {.position = {place, -3.5F - float(i) * 0.1F}}});
  }
  scene.add(Light{.direction = {-1, -2, -1}, .casts_shadows = true});
  scene.set_time(2.5);
}

void fill_with_garbage(Engine& engine, Scene& scene) {
  using Limits = std::numeric_limits<float>;
  Random random(9);
  const auto number = [&random] {
    const std::array odd{std::bit_cast<float>(std::uint32_t(random.next())),
                         infinity,
                         0.0F,
                         -0.0F,
                         Limits::quiet_NaN(),
                         Limits::signaling_NaN(),
                         Limits::denorm_min()};
    return random.below(12) == 0 ? odd[random.below(odd.size())] : random.between(-1, 1);
  };
  const Texture color = engine.create(noise_image({9, 5}, 1));
  const Texture bumps = engine.create(noise_image({4, 4}, 2), {.color_space = ColorSpace::linear});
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
                                                      .double_sided = true,
                                                      .metallic = float(mesh % 2),
                                                      .roughness = mesh % 4 == 0 ? 1 : 0.4F,
                                                      .specular = mesh % 4 == 0 ? 0.0F : 1.0F,
                                                      .clearcoat = mesh % 5 == 0 ? 1.0F : 0.0F,
                                                      .transmission = mesh % 7 == 0 ? 1.0F : 0.0F}),
               .transform = {.position = place}});
  }
  scene.add(Light{.type = LightType::point, .intensity = 300});
  scene.add(Light{.direction = {-1, -2, -1}, .casts_shadows = true});
  scene.set_environment({.map = engine.studio_environment_map()});
}

}  // namespace daedal::test
