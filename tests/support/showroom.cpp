#include "support/showroom.hpp"

#include "assets/texture_slots.hpp"
#include "support/shapes.hpp"

namespace daedal::test {
namespace {

MaterialDesc with_every_texture(Engine& engine, MaterialDesc material) {
  std::uint64_t seed = 0;
  for (const MaterialSlotInfo& slot : material_slots) {
    const int kind = static_cast<int>(++seed % 3);
    const Texture texture =
        engine.create(noise_image({16 << kind, 24}, seed), {.color_space = slot.color_space});
    material.*slot.member = {texture, {.uv_set = kind % 2, .rotation = kind == 2 ? 0.5F : 0}};
  }
  return material;
}

// A ribbon whose upper end follows a swinging joint, and which a morph target widens.
Model make_waving_ribbon(Engine& engine, Material material) {
  constexpr int rungs = 12;
  std::vector<glm::vec3> positions;
  std::vector<glm::vec3> widening;
  std::vector<glm::vec2> uvs;
  std::vector<glm::vec2> second_uvs;
  std::vector<glm::vec4> weights;
  for (int i = 0; i < 2 * rungs; ++i) {
    const int rung = i / 2;
    const glm::vec2 place(i % 2, float(rung) / (rungs - 1));
    positions.emplace_back(place.x * 0.6F, place.y * 2, 0);
    widening.emplace_back(place.x * place.y, 0, 0);
    uvs.push_back(place);
    second_uvs.emplace_back(place.y, place.x * 3);
    weights.emplace_back(1 - place.y, place.y, 0, 0);
  }
  const std::vector<glm::u16vec4> joints(positions.size(), {0, 1, 0, 0});
  const std::array targets{MorphTarget{.positions = widening}};
  const Mesh mesh = engine.create(MeshDesc{.positions = positions,
                                           .uvs = uvs,
                                           .topology = Topology::triangle_strip,
                                           .second_uvs = second_uvs,
                                           .joints = joints,
                                           .weights = weights,
                                           .morph_targets = targets});
  const Channel swing{.node = 1,
                      .property = AnimatedProperty::rotation,
                      .times = {0, 1},
                      .values = {0, 0, 0.3F, 0.954F, 0.3F, 0, 0, 0.954F}};
  return engine.create(ModelDesc{
      .nodes = {{.parts = {{mesh, material}}, .skin = 0, .morph_weights = {0.5F}}, {.parent = 0}},
      .skins = {{.joints = {0, 1}, .inverse_bind_matrices = {glm::mat4(1), glm::mat4(1)}}},
      .clips = {{.channels = {swing}}}});
}

void light_showroom(Engine& engine, Scene& scene) {
  scene.set_environment({.map = engine.studio_environment_map(), .map_intensity = 0.4F});
  scene.add(Light{.intensity = 1.5F, .direction = {-1, -2, -1}, .casts_shadows = true});
  scene.add(Light{.type = LightType::spot,
                  .intensity = 30,
                  .position = {-2, 4, -4},
                  .direction = {0.3F, -1, -0.3F},
                  .casts_shadows = true});
  for (int i = 0; i < 6; ++i) {
    scene.add(Light{.type = LightType::point,
                    .position = {float(i) * 1.5F - 4, 0.5F, -4.5F},
                    .range = 2.5F,
                    .casts_shadows = i == 0});
  }
}

}  // namespace

void fill_showroom(Engine& engine, Scene& scene) {
  const MaterialDesc layered = with_every_texture(engine, {.emissive = {0.1F, 0, 0},
                                                           .double_sided = true,
                                                           .metallic = 1,
                                                           .clearcoat = 1,
                                                           .clearcoat_roughness = 0.3F,
                                                           .sheen_color = {0, 0.3F, 0.6F},
                                                           .sheen_roughness = 1,
                                                           .transmission = 0.5F});
  const std::array<MaterialDesc, 6> materials{{
      layered,
      {.metallic = 1, .roughness = 0.1F},
      {.roughness = 0.4F,
       .transmission = 1,
       .thickness = 1,
       .attenuation_color = {0.9F, 0.5F, 0.2F},
       .attenuation_distance = 1},
      {.base_color = {0.3F, 0.5F, 1, 0.6F}, .alpha_mode = AlphaMode::blend, .roughness = 0.3F},
      {.base_color_texture = layered.base_color_texture, .alpha_mode = AlphaMode::cutout},
      {.base_color_texture = layered.base_color_texture, .specular = 0},
  }};
  const std::array balls{make_ball(engine, 5), make_ball(engine, 24)};
  for (int i = 0; i < 12; ++i) {
    const int row = i / 6;
    const glm::vec3 place(float(i % 6) * 1.5F - 3.7F, float(row) * 1.4F - 0.3F, -6);
    scene.add({.mesh = balls[row],
               .material = engine.create(materials[(i + row) % 6]),
               .transform = {.position = place, .scale = glm::vec3(0.8F)}});
  }
  scene.add({.mesh = make_square(engine, 3, {0, 0}, {9, 9}),
             .material = engine.create(materials[5]),
             .transform = {.position = {0, -1, -4},
                           .rotation = rotation_about({1, 0, 0}, -pi / 2),
                           .scale = glm::vec3(8)}});
  const Node ribbon = scene.add(make_waving_ribbon(engine, engine.create(layered)));
  scene.set_transform(ribbon, {.position = {0.5F, -1, -3.5F}});
  scene.play(ribbon, 0, {.start = 0.3});
  light_showroom(engine, scene);
}

}  // namespace daedal::test
