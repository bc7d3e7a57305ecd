// Meshes, textures and cameras, drawn by `native` and by each GPU device: they must agree.
#include "render/gpu/parity.hpp"

#include <array>
#include <functional>
#include <string>

#include "support/support.hpp"

namespace daedal::test {
namespace {

// Large enough that the few pixels at which edges fall the other way weigh little.
void expect_fine_parity(const std::function<void(Stage&)>& build, const std::string& name = "") {
  expect_parity(build, {.name = name, .size = {321, 243}});
}

// A ribbon's two edges, taking turns.
std::vector<glm::vec3> zigzag(int count) {
  std::vector<glm::vec3> points;
  for (int index = 0; index < count; ++index) {
    const float along = static_cast<float>(index) / static_cast<float>(count);
    points.emplace_back(along * 3 - 1.5F, index % 2 == 0 ? 0.9F : -0.8F, sine(along * 7) * 0.4F);
  }
  return points;
}

TEST(Parity, TriangleListsWithEachKindOfIndex) {
  expect_fine_parity([](Stage& stage) {
    add_sun(stage);
    const Shape small = sphere(8);
    const std::vector<std::uint16_t> narrow(small.indices.begin(), small.indices.end());
    stage.add({.positions = small.positions, .indices16 = narrow}, {}, at(-1.2F, 0, 0, 0.6F));
    stage.add(sphere(256).desc(), {.base_color = {1, 0.3F, 0.2F, 1}}, at(0, 0, 0, 0.7F));
    stage.add({.positions = zigzag(9)}, {.double_sided = true}, at(1.2F, 0, 0, 0.4F));
  });
}

TEST(Parity, TriangleStripsWithRestartsAndVertexColors) {
  expect_fine_parity([](Stage& stage) {
    const std::array<std::uint16_t, 13> indices{0, 1, 2, 3, 4, 0xFFFF, 6, 7, 8, 9, 10, 11, 12};
    stage.add({.positions = zigzag(13),
               .colors = random_colors(13),
               .indices16 = indices,
               .topology = Topology::triangle_strip},
              unlit({1, 0.8F, 0.9F, 1}));
  });
}

TEST(Parity, Lines) {
  for (const Topology topology : {Topology::lines, Topology::line_strip}) {
    const auto build = [&](Stage& stage) {
      stage.add({.positions = zigzag(12), .colors = random_colors(12), .topology = topology}, {});
      stage.add(sphere().desc(), {}, at(0, 0, 0, 0.5F));
    };
    expect_fine_parity(build, topology == Topology::lines ? "List" : "Strip");
  }
}

TEST(Parity, LitPoints) {
  expect_fine_parity([](Stage& stage) {
    add_sun(stage);
    const Shape shape = sphere(40);
    stage.add(
        {.positions = shape.positions, .normals = shape.normals, .topology = Topology::points},
        {.emissive = glm::vec3(0.1F)});
  });
}

TEST(Parity, MaterialGroups) {
  expect_fine_parity([](Stage& stage) {
    add_sun(stage);
    const Shape shape = sphere(12);
    const std::array<MeshGroup, 3> groups{{{0, 288, 1}, {288, 144, 0}, {504, 360, 2}}};
    MeshDesc desc = shape.desc();
    desc.groups = groups;
    const std::array materials{stage.engine.create(unlit({0.1F, 0.6F, 0.2F, 1})),
                               stage.engine.create(MaterialDesc{
                                   .base_color_texture = stage.engine.create(noise({8, 8}))})};
    stage.scene.add({.mesh = stage.engine.create(desc), .materials = materials});
  });
}

TEST(Parity, EachWrapModeWithEachFilter) {
  const std::array wraps{Wrap::repeat, Wrap::clamp, Wrap::mirror};
  for (const Filter filter : {Filter::trilinear, Filter::bilinear, Filter::nearest}) {
    const auto build = [&](Stage& stage) {
      for (int index = 0; index < 3; ++index) {
        const Texture texture = stage.engine.create(
            noise({8, 4}),
            {.wrap_u = wraps[index], .wrap_v = wraps[(index + 1) % 3], .filter = filter});
        stage.add(rectangle({-1, -2}, {1, 2}, {-1.3F, -1.2F}, {2.4F, 2.1F}).desc(),
                  {.base_color_texture = texture, .unlit = true},
                  at(static_cast<float>(index - 1) * 1.1F, 0, 0, 0.5F));
      }
    };
    expect_fine_parity(build, std::to_string(static_cast<int>(filter)));
  }
}

TEST(Parity, MipLevelsOfEvenOddAndThinTextures) {
  for (const Size size : {Size{64, 64}, Size{37, 91}, Size{1, 50}, Size{1100, 1030}}) {
    const auto build = [&](Stage& stage) {
      // So many repeats that the nearest pixels reach level 0.
      const glm::vec2 repeats(2000.0F / static_cast<float>(size.height));
      stage.add(rectangle({-1, -1}, {1, 1}, {0, 0}, repeats).desc(),
                {.base_color_texture = stage.engine.create(noise(size)), .unlit = true},
                floor_of_radius(20));
    };
    expect_fine_parity(build, std::to_string(size.width));
  }
}

TEST(Parity, AShrunkenTextureWithoutMipLevels) {
  expect_fine_parity([](Stage& stage) {
    const Texture texture = stage.engine.create(noise({300, 300}), {.filter = Filter::bilinear});
    stage.add(rectangle().desc(), {.base_color_texture = texture, .unlit = true});
  });
}

TEST(Parity, LinearColorTextures) {
  expect_fine_parity([](Stage& stage) {
    const Texture texture =
        stage.engine.create(noise({16, 16}), {.color_space = ColorSpace::linear});
    stage.add(sphere().desc(), {.base_color_texture = texture, .unlit = true});
  });
}

TEST(Parity, NormalMapsOnStretchedAndMirroredNodes) {
  expect_fine_parity([](Stage& stage) {
    add_sun(stage);
    const MaterialDesc material{.normal_texture = normal_map(stage), .normal_scale = 1.4F};
    stage.add(sphere().desc(), material,
              {{-1, 0, 0}, rotation_about({1, 2, 3}, 1), {0.9F, 0.5F, 0.7F}});
    stage.add(sphere().desc(), material, {.position = {1, 0, 0}, .scale = {-0.7F, 1, 0.7F}});
    stage.add(rectangle({-1, -1}, {1, 1}, {3, 0}, {0, 3}).desc(), material, floor_of_radius(3));
  });
}

TEST(Parity, DoubleSidedCutOuts) {
  expect_fine_parity([](Stage& stage) {
    add_sun(stage);
    const MaterialDesc material{.base_color_texture = stage.engine.create(noise({8, 8})),
                                .normal_texture = normal_map(stage),
                                .alpha_mode = AlphaMode::cutout,
                                .alpha_cutoff = 0.45F,
                                .double_sided = true,
                                .specular = 0};
    stage.add(sphere().desc(), material, at(-0.8F, 0, 0));
    stage.add(sphere().desc(), material, {.position = {0.9F, 0, 0}, .scale = {0.8F, -0.8F, 0.8F}});
  });
}

TEST(Parity, BlendedLayersInOrder) {
  expect_fine_parity([](Stage& stage) {
    add_sun(stage, 3 * pi);
    stage.add(sphere().desc(), {}, at(0, 0, 0, 0.6F));
    const Shape pane = rectangle();
    const std::vector<glm::vec4> colors = random_colors(4);
    MeshDesc colored = pane.desc();
    colored.colors = colors;
    stage.add(colored, {.unlit = true, .alpha_mode = AlphaMode::blend}, at(0.5F, 0, 0.8F, 0.7F));
    stage.add(pane.desc(), {.base_color = {1, 0, 0, 0.5F}, .alpha_mode = AlphaMode::blend},
              at(-0.5F, 0, -0.3F));
    stage.add(sphere().desc(), {.base_color_texture = stage.engine.create(noise({8, 8})),
                                .alpha_mode = AlphaMode::blend,
                                .double_sided = true});
  });
}

TEST(Parity, FewAndManyLightsOfBothKinds) {
  for (const int count : {2, 9}) {
    const auto build = [&](Stage& stage) {
      Random random(5);
      for (int index = 0; index < count; ++index) {
        stage.scene.add(Light{.color = random_vector(random, 0, 0.2F),
                              .direction = random_vector(random, -1, 1)});
        stage.scene.add(Light{.type = LightType::point,
                              .color = random_vector(random, 0, 1),
                              .position = random_vector(random, -0.9F, 1.5F),
                              .range = index % 2 == 0 ? 2 : infinity});
      }
      stage.add(sphere().desc(), {}, at(0, -0.4F, 0, 0.6F));
      stage.add(rectangle().desc(), {.normal_texture = normal_map(stage)}, floor_of_radius(3));
    };
    expect_fine_parity(build, std::to_string(count));
  }
}

TEST(Parity, EachToneMapping) {
  for (const ToneMapping mapping : {ToneMapping::none, ToneMapping::neutral, ToneMapping::aces}) {
    const auto build = [&](Stage& stage) {
      stage.view.tone_mapping = mapping;
      add_sun(stage, 6 * pi);
      stage.add(sphere().desc(), {.base_color_texture = stage.engine.create(noise({8, 8})),
                                  .emissive = {0.05F, 0, 0.1F},
                                  .specular = 0});
    };
    expect_fine_parity(build, std::to_string(static_cast<int>(mapping)));
  }
}

TEST(Parity, TheSkyboxTowardsOppositeCorners) {
  for (const float way : {1.0F, -1.0F}) {
    const auto build = [&](Stage& stage) {
      stage.scene.set_environment({.skybox = stage.engine.create_skybox(noise({48, 8}))});
      stage.view.camera = Camera::looking_at(glm::vec3(3, 2.5F, 2.8F) * way, {0, 0, 0});
      stage.add(sphere().desc(), {}, at(1, 0, -1));
      stage.add(sphere().desc(), {.base_color = {1, 1, 1, 0.4F}, .alpha_mode = AlphaMode::blend});
    };
    expect_fine_parity(build, way > 0 ? "Down" : "Up");
  }
}

TEST(Parity, AnOrthographicCamera) {
  expect_fine_parity([](Stage& stage) {
    add_sun(stage);
    stage.view.camera.orthographic_height = 3;
    stage.scene.set_environment({.skybox = stage.engine.create_skybox(noise({48, 8}))});
    const MaterialDesc material{.base_color_texture = stage.engine.create(noise({32, 32})),
                                .specular = 0};
    stage.add(sphere().desc(), material, at(0, -0.5F, 0));
    stage.add(rectangle().desc(), material, floor_of_radius(2));
  });
}

TEST(Parity, SurfacesThatCrossTheNearAndFarPlanes) {
  expect_fine_parity([](Stage& stage) {
    add_sun(stage);
    stage.view.camera.near_plane = 2.3F;
    stage.view.camera.far_plane = 9;
    const MaterialDesc material{.base_color_texture = stage.engine.create(noise({32, 32})),
                                .double_sided = true,
                                .specular = 0};
    stage.add(sphere().desc(), material);
    stage.add(rectangle().desc(), material, floor_of_radius(50));
  });
}

TEST(Parity, FarFromTheOrigin) {
  expect_fine_parity([](Stage& stage) {
    stage.view.camera.position += glm::vec3(4000, 0, -4000);
    stage.scene.add(Light{.type = LightType::point, .position = {4001, 1, -3998.5F}});
    stage.add(sphere().desc(), {}, at(4000, 0, -4000));
  });
}

TEST(Parity, DrawCallbacksOnOneSharedMaterial) {
  expect_fine_parity([](Stage& stage) {
    add_sun(stage);
    NodeDesc ball{.mesh = stage.engine.create(sphere().desc())};
    for (const float x : {-1.2F, 0.0F, 1.2F}) {
      ball.transform = at(x, 0, 0, 0.6F);
      const Node node = stage.scene.add(ball);
      if (x == 0) continue;
      stage.scene.set_draw_callback(node, [x](DrawParameters& parameters) {
        parameters = {.tint = {0.5F + x / 3, 0.4F, 0.2F, 1}, .emissive = {0, 0, 0.2F}};
      });
    }
  });
}

TEST(Parity, ADynamicMeshDrawnTwiceAfterRewrites) {
  expect_fine_parity([](Stage& stage) {
    add_sun(stage);
    const Mesh mesh = stage.engine.create(rectangle().desc());
    stage.scene.add({.mesh = mesh, .transform = at(-1, 0, 0, 0.8F)});
    stage.scene.add({.mesh = mesh, .transform = at(1, 0, -1)});
    stage.add(rectangle().desc(), {}, floor_of_radius(2));
    for (const int segments : {20, 5, 9}) {
      stage.render();
      const Shape shape = sphere(segments);
      stage.engine.update(
          mesh, {.positions = shape.positions, .indices = shape.indices, .dynamic = true});
    }
  });
}

}  // namespace
}  // namespace daedal::test
