// How bytes are laid out for the GPU, and how the ring buffer hands them out. No driver is needed.
#include <gtest/gtest.h>

#include <cstring>
#include <daedal/math.hpp>
#include <vector>

#include "render/gpu/ring_allocator.hpp"
#include "render/gpu/staging.hpp"

namespace daedal::gpu {
namespace {

TEST(RingAllocator, RefusesRatherThanReuseWhatTheGpuMayRead) {
  RingAllocator ring;
  EXPECT_EQ(ring.allocate(1), std::nullopt);
  ring.reset(100);
  EXPECT_EQ(ring.allocate(40), 0U);
  ring.mark_submitted(1);
  EXPECT_EQ(ring.allocate(40), 40U);
  ring.mark_submitted(2);

  EXPECT_EQ(ring.allocate(40), std::nullopt);
  ring.reclaim(0);
  EXPECT_EQ(ring.allocate(40), std::nullopt);
  ring.reclaim(1);
  EXPECT_EQ(ring.allocate(41), std::nullopt);
  EXPECT_EQ(ring.allocate(40), 0U);  // The 20 bytes at the end are too few.
}

TEST(RingAllocator, NeverRunsOutOrOverlapsWhileTheGpuKeepsWithinThreeFrames) {
  constexpr std::size_t largest = 100;
  RingAllocator ring;
  ring.reset(5 * largest);
  std::vector<std::uint64_t> last_reader(ring.capacity());
  Random random(7);
  std::uint64_t finished = 0;
  for (std::uint64_t frame = 1; frame < 2000; ++frame) {
    const std::uint64_t unfinished = random.below(4);
    if (frame > finished + unfinished) finished = frame - 1 - unfinished;
    ring.reclaim(finished);

    const std::size_t size = 1 + random.below(largest);
    const std::size_t offset = ring.allocate(size).value();
    for (std::size_t byte = offset; byte < offset + size; ++byte) {
      ASSERT_LE(last_reader.at(byte), finished);
      last_reader[byte] = frame;
    }
    ring.mark_submitted(frame);
  }
}

TEST(Staging, AlignsWhatItAppends) {
  const std::array<std::byte, 3> bytes{std::byte{1}, std::byte{2}, std::byte{3}};
  Staging staging;
  EXPECT_EQ(staging.append(bytes, 64).offset, 0U);
  EXPECT_EQ(staging.append(bytes, 64).offset, 64U);
  EXPECT_EQ(staging.bytes()[66], std::byte{3});
}

TEST(Staging, NarrowsIndicesOnlyWhereAllFit) {
  MeshResource mesh;
  mesh.positions.resize(65535);
  mesh.indices = {0, 65534, 1};
  Staging staging;
  const GeometryLayout narrow = staging.append(mesh);
  ASSERT_EQ(narrow.index_size, 2U);
  std::array<std::uint16_t, 3> indices{};
  std::memcpy(indices.data(), &staging.bytes()[narrow.indices], sizeof indices);
  EXPECT_EQ(indices, (std::array<std::uint16_t, 3>{0, 65534, 1}));

  mesh.positions.resize(65536);
  EXPECT_EQ(staging.append(mesh).index_size, 4U);
}

}  // namespace
}  // namespace daedal::gpu
