// Instances and atlases on the GPU devices.
#include "render/gpu/faults.hpp"
#include "scale/pictures.hpp"

namespace daedal {
namespace {

class DeviceScale : public testing::TestWithParam<Backend>,
                    protected test::Faults,
                    protected test::Stage {
 protected:
  DeviceScale() : Stage(Backend::native) {
    const Mesh square = test::make_square(engine);
    const Material material = engine.create(MaterialDesc{.specular = 0});
    Random random(3);
    for (int i = 0; i < 150; ++i) {
      const glm::vec3 scale(i < 140 ? 0.08F : -0.08F, 0.08F, 0.08F);
      scene.add({.mesh = square,
                 .material = material,
                 .transform = {test::point_within(random, glm::vec3(0.9F)),
                               heading_and_pitch(random.between(-1, 1), 0), scale}});
    }
    scene.add(Light{.direction = {-1, 0, -1}});
  }

  test::Pictures draw() { return test::draw_batch(engine, views, {96, 96}); }

  std::vector<BatchView> views{3, {&scene, view}};
};

INSTANTIATE_TEST_SUITE_P(On, DeviceScale, testing::ValuesIn(test::gpu_backends()),
                         test::backend_name);

TEST_P(DeviceScale, LikeNodesShareADrawCallAndKeepTheirPlacesAndIds) {
  const test::Pictures expected = draw();
  inject(engine, GetParam());
  EXPECT_TRUE(test::are_alike(draw(), expected));
  EXPECT_EQ(most_instances, 64U);
}

TEST_P(DeviceScale, ABatchIsDrawnAgainIfItsDeviceIsLost) {
  inject(engine, GetParam());
  const test::Pictures expected = draw();
  losses = {"set_area", "read"};
  EXPECT_TRUE(test::are_same(draw(), expected));
  EXPECT_EQ(devices_made, 3);
}

}  // namespace
}  // namespace daedal
