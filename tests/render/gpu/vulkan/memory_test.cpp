// Sub-allocation, and the choice of memory on a discrete GPU, which no driver here has.
#include "render/gpu/vulkan/memory.hpp"

#include <daedal/math.hpp>
#include <map>

#include "support/support.hpp"

namespace daedal::test {
namespace {

using gpu::vulkan::FreeList;
using gpu::vulkan::MemoryUse;

TEST(VulkanFreeList, GivesTheLowestAlignedGapAndKeepsWhatItSkips) {
  FreeList list(100);
  EXPECT_EQ(list.take(10, 1), 0);
  EXPECT_EQ(list.take(68, 32), 32);
  EXPECT_EQ(list.take(23, 1), std::nullopt);
  EXPECT_EQ(list.take(22, 2), 10);
  EXPECT_EQ(list.take(1, 1), std::nullopt);
}

TEST(VulkanFreeList, NeverOverlapsAndIsWholeAgainInTheEnd) {
  constexpr std::uint64_t capacity = 4096;
  FreeList list(capacity);
  std::map<std::uint64_t, std::uint64_t> taken;
  Random random(5);
  for (int step = 0; step < 3000; ++step) {
    const std::uint64_t size = 1 + random.below(300);
    const std::uint64_t alignment = 1U << random.below(7);
    if (const std::optional<std::uint64_t> offset = list.take(size, alignment)) {
      ASSERT_EQ(*offset % alignment, 0);
      ASSERT_LE(*offset + size, capacity);
      for (const auto& [start, length] : taken) {
        ASSERT_TRUE(*offset >= start + length || *offset + size <= start);
      }
      taken[*offset] = size;
    } else {
      const auto some = std::next(taken.begin(), random.below(gpu::vulkan::count_of(taken)));
      list.give_back(some->first, some->second);
      taken.erase(some);
    }
  }
  EXPECT_FALSE(list.is_unused());
  for (const auto& [start, length] : taken) list.give_back(start, length);
  EXPECT_TRUE(list.is_unused());
  EXPECT_EQ(list.take(capacity, 1), 0);
}

TEST(VulkanMemoryTypes, OfADiscreteGpuAreRankedForEachUse) {
  constexpr VkMemoryPropertyFlags local = VK_MEMORY_PROPERTY_DEVICE_LOCAL_BIT;
  constexpr VkMemoryPropertyFlags visible = VK_MEMORY_PROPERTY_HOST_VISIBLE_BIT;
  constexpr VkMemoryPropertyFlags coherent = visible | VK_MEMORY_PROPERTY_HOST_COHERENT_BIT;
  constexpr VkMemoryPropertyFlags cached = VK_MEMORY_PROPERTY_HOST_CACHED_BIT;
  const VkPhysicalDeviceMemoryProperties card{
      .memoryTypeCount = 6,
      .memoryTypes = {{local},
                      {coherent},
                      {visible | cached},
                      {coherent | cached},
                      {local | coherent},
                      {local | VK_MEMORY_PROPERTY_PROTECTED_BIT}}};
  const auto ranked = [&](MemoryUse use, std::uint32_t allowed = ~0U) {
    const gpu::vulkan::MemoryTypes types(card, allowed, use);
    return std::vector<std::uint32_t>(types.begin(), types.end());
  };
  EXPECT_THAT(ranked(MemoryUse::static_buffer), testing::ElementsAre(0, 4, 1, 2, 3));
  EXPECT_THAT(ranked(MemoryUse::image, 0b110010), testing::ElementsAre(4, 1));
  EXPECT_THAT(ranked(MemoryUse::stream), testing::ElementsAre(4, 1, 3));
  EXPECT_THAT(ranked(MemoryUse::upload), testing::ElementsAre(1, 3, 4));
  EXPECT_THAT(ranked(MemoryUse::download), testing::ElementsAre(3, 1, 4));
}

}  // namespace
}  // namespace daedal::test
