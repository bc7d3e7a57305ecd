// Planted faults, which show that the other tests do run under the validation layer.
#include <unistd.h>

#include <csignal>

#include "render/gpu/vulkan/barriers.hpp"
#include "render/gpu/vulkan/buffers.hpp"
#include "support/support.hpp"

namespace daedal::test {
namespace {

enum class Fault { none, missing_barrier, missing_barrier_across_submissions, overrun };

// Copies into one buffer twice.
[[noreturn]] void copy_twice_with(Fault fault) {
  namespace vulkan = gpu::vulkan;
  dup2(STDERR_FILENO, STDOUT_FILENO);  // The layer prints to one, and a death test reads the other.
  {
    vulkan::Context context(nullptr);
    vulkan::Queue& queue = context.queue();
    const vulkan::BufferStorage source(context, 64, vulkan::MemoryUse::upload);
    const vulkan::BufferStorage destination(context, 64, vulkan::MemoryUse::download);
    const VkBufferCopy region{.size = fault == Fault::overrun ? 128U : 64U};
    vkCmdCopyBuffer(queue.commands(), source.handle.get(), destination.handle.get(), 1, &region);
    if (fault == Fault::missing_barrier_across_submissions) queue.submit();
    if (fault == Fault::none) {
      buffer_barrier(queue.commands(), vulkan::access::copy_to, vulkan::access::copy_to);
    }
    vkCmdCopyBuffer(queue.commands(), source.handle.get(), destination.handle.get(), 1, &region);
    queue.submit();
  }
  std::_Exit(0);
}

TEST(VulkanValidation, StopsATestAtAFaultAndOnlyThen) {
  GTEST_FLAG_SET(death_test_style, "threadsafe");
  const testing::KilledBySignal stopped(SIGTRAP);
  EXPECT_EXIT(copy_twice_with(Fault::none), testing::ExitedWithCode(0), "");
  EXPECT_EXIT(copy_twice_with(Fault::overrun), stopped, "VUID-vkCmdCopyBuffer");
  EXPECT_EXIT(copy_twice_with(Fault::missing_barrier), stopped, "SYNC-HAZARD-WRITE.AFTER.WRITE");
  EXPECT_EXIT(copy_twice_with(Fault::missing_barrier_across_submissions), stopped,
              "SYNC-HAZARD-WRITE.AFTER.WRITE");
}

}  // namespace
}  // namespace daedal::test
