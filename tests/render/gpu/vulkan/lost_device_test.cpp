// What the Vulkan device makes of a driver that reports a loss.
#include "render/device_lost.hpp"
#include "render/gpu/stage.hpp"
#include "render/gpu/vulkan/instance.hpp"
#include "support/colors.hpp"
#include "support/replaced.hpp"
#include "support/support.hpp"

namespace daedal::test {
namespace {

// The next call of the function in `variable` does its work, and then claims to have failed.
template <auto& variable>
void expect_to_survive_loss_in(Stage& stage, VkResult claim) {
  static std::remove_reference_t<decltype(variable)> real;
  static VkResult pending;
  real = variable;
  pending = claim;
  const Replaced stand_in(variable, [](auto... arguments) {
    const VkResult result = real(arguments...);
    return pending != VK_SUCCESS ? std::exchange(pending, VK_SUCCESS) : result;
  });
  const Target target = stage.engine.create(TargetDesc{.size = {2, 2}});
  for (int frame = 0; frame < 2; ++frame) stage.engine.render(stage.scene, stage.view, target);
  EXPECT_EQ(stage.engine.read(target), Image({2, 2}, red));
  EXPECT_EQ(pending, VK_SUCCESS);
}

TEST(VulkanLoss, IsNoticedWhereverTheDriverReportsIt) {
  struct Witness {};
  int restorings = 0;
  Stage stage(Backend::vulkan);
  stage.engine.resources().register_type<Witness>({.restore = [&](Witness&) { ++restorings; }});
  stage.engine.resources().create(Witness{});
  stage.view.background = {1, 0, 0};
  expect_to_survive_loss_in<vkQueueSubmit>(stage, VK_ERROR_DEVICE_LOST);
  expect_to_survive_loss_in<vkWaitForFences>(stage, VK_ERROR_DEVICE_LOST);
  expect_to_survive_loss_in<vkGetFenceStatus>(stage, VK_ERROR_DEVICE_LOST);
  EXPECT_EQ(restorings, 3);
  EXPECT_THROW(gpu::vulkan::check(VK_ERROR_SURFACE_LOST_KHR, "present"), DeviceLost);
}

}  // namespace
}  // namespace daedal::test
