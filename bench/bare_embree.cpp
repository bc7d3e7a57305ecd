#include "bare_embree.hpp"

#include <algorithm>
#include <bit>
#include <numeric>

namespace daedal::bench {

BareEmbree::BareEmbree(int threads) : threads_(threads), device_(embree::make_device()) {}

void BareEmbree::begin_frame(const RayStructure& structure) {
  constexpr double everywhere = 1.0e6;
  std::vector<TrianglePlace> places;
  structure.find_near(glm::dvec3(0.0), everywhere, places);

  const embree::Geometry geometry(rtcNewGeometry(device_.get(), RTC_GEOMETRY_TYPE_TRIANGLE));
  auto* corners = static_cast<glm::vec3*>(
      rtcSetNewGeometryBuffer(geometry.get(), RTC_BUFFER_TYPE_VERTEX, 0, RTC_FORMAT_FLOAT3,
                              sizeof(glm::vec3), 3 * places.size()));
  auto* indices = static_cast<unsigned*>(
      rtcSetNewGeometryBuffer(geometry.get(), RTC_BUFFER_TYPE_INDEX, 0, RTC_FORMAT_UINT3,
                              3 * sizeof(unsigned), places.size()));
  for (const TrianglePlace& place : places) {
    corners = std::ranges::copy(structure.corners(place), corners).out;
  }
  std::iota(indices, indices + 3 * places.size(), 0U);
  rtcCommitGeometry(geometry.get());

  scene_.reset(rtcNewScene(device_.get()));
  rtcSetSceneBuildQuality(scene_.get(), RTC_BUILD_QUALITY_HIGH);
  rtcAttachGeometry(scene_.get(), geometry.get());
  rtcCommitScene(scene_.get());
  packets_.clear();
  ray_count_ = 0;
}

void BareEmbree::see(const RayBatch& rays, bool wants_nearest) {
  const std::scoped_lock lock(mutex_);
  ray_count_ += std::popcount(rays.mask);
  for (int first = 0; first < rays_per_batch; first += width) {
    const auto mask = static_cast<std::uint8_t>(rays.mask >> first);
    if (mask == 0) continue;
    Packet& packet = packets_.emplace_back(Packet{{}, mask, wants_nearest});
    for (int i = 0; i < width; ++i) {
      for (int k = 0; k < 3; ++k) {
        packet.numbers[k][i] = rays.origins[k][first + i] + rays.base[k];
        packet.numbers[k + 4][i] = rays.directions[k][first + i];
      }
      packet.numbers[3][i] = rays.starts[first + i];
      packet.numbers[7][i] = rays.ends[first + i];
    }
  }
}

void BareEmbree::trace(const Packet& packet) const {
  alignas(32) std::array<int, width> valid{};
  for (int i = 0; i < width; ++i) valid[i] = -(packet.mask >> i & 1);
  RTCRayHit8 rays;
  RTCRay8& ray = rays.ray;
  const std::array<float*, 8> fields{ray.org_x, ray.org_y, ray.org_z, ray.tnear,
                                     ray.dir_x, ray.dir_y, ray.dir_z, ray.tfar};
  for (std::size_t k = 0; k < fields.size(); ++k) std::ranges::copy(packet.numbers[k], fields[k]);
  std::fill_n(ray.time, width, 0.0F);
  std::fill_n(ray.mask, width, ~0U);
  std::fill_n(ray.flags, width, 0U);
  embree::Options options(nullptr, true);
  if (!packet.wants_nearest) return embree::trace(scene_.get(), options, ray, valid.data());
  std::fill_n(rays.hit.geomID, width, RTC_INVALID_GEOMETRY_ID);
  embree::trace(scene_.get(), options, rays, valid.data());
}

void BareEmbree::replay() {
  constexpr std::size_t per_task = 1024;
  constexpr std::size_t ahead = 4;  // So that it never waits for the recording.
  const auto tasks = static_cast<std::uint32_t>((packets_.size() + per_task - 1) / per_task);
  threads_.run(tasks, [this](std::uint32_t task) {
    const std::size_t end = std::min(packets_.size(), (task + 1) * per_task);
    for (std::size_t i = task * per_task; i < end; ++i) {
      const Packet& later = packets_[std::min(i + ahead, end - 1)];
      for (int k = 0; k < 8; k += 2) __builtin_prefetch(&later.numbers[k]);
      trace(packets_[i]);
    }
  });
}

}  // namespace daedal::bench
