#include "scene/rays/packets.hpp"

#include <algorithm>
#include <bit>
#include <glm/geometric.hpp>

#include "core/four_lanes.hpp"

namespace daedal::embree {
namespace {

// Embree's results are undefined for greater coordinates.
constexpr float farthest = 1.0e18F;

// A filter finds this by its first member's address.
struct Call {
  explicit Call(const PacketJob& job);

  Options options;
  HitFilter* filter;
  const RowTriangles* rows;
  int first_ray = 0;
};

using Floats = FourFloats;
using Ints = FourInts;

const Floats& four(const void* first) { return *static_cast<const Floats*>(first); }
Floats& four(void* first) { return *static_cast<Floats*>(first); }
const Ints& four_ints(const void* first) { return *static_cast<const Ints*>(first); }
Ints& four_ints(void* first) { return *static_cast<Ints*>(first); }

Ints lanes_set_in(RayMask bits) { return (static_cast<int>(bits & 15) & Ints{1, 2, 4, 8}) != 0; }

RayMask bits_for(Ints lanes) {
#ifdef __SSE__
  return static_cast<RayMask>(__builtin_ia32_movmskps(reinterpret_cast<Floats>(lanes)));
#else
  return static_cast<RayMask>((lanes[0] & 1) | (lanes[1] & 2) | (lanes[2] & 4) | (lanes[3] & 8));
#endif
}

// Embree calls this with rays that all meet one triangle, in its instance's space.
void filter_hits(const RTCFilterFunctionNArguments* arguments) {
  const Call& call = *reinterpret_cast<const Call*>(arguments->context);
  const unsigned count = arguments->N;
  int* valid = arguments->valid;
  const auto first = static_cast<unsigned>(std::find(valid, valid + count, -1) - valid);
  if (first == count) return;
  RTCRayN* rays = arguments->ray;
  RTCHitN* hits = arguments->hit;
  const std::uint32_t row =
      row_of(arguments->context->instID[0], RTCHitN_geomID(hits, count, first));
  const auto [triangles, is_mirrored] = call.rows[row];
  HitFilter::Meeting meeting{.row = row,
                             .part = triangles->locate(RTCHitN_primID(hits, count, first)).x,
                             .rays = 0,
                             .backs = 0,
                             .first_ray = call.first_ray,
                             .distances = &RTCRayN_tfar(rays, count, 0)};
  if (call.filter->keeps_all(meeting.row, meeting.part)) return;

  const auto facing_at = [&](unsigned i, auto read) {
    return read(&RTCRayN_dir_x(rays, count, i)) * read(&RTCHitN_Ng_x(hits, count, i)) +
           read(&RTCRayN_dir_y(rays, count, i)) * read(&RTCHitN_Ng_y(hits, count, i)) +
           read(&RTCRayN_dir_z(rays, count, i)) * read(&RTCHitN_Ng_z(hits, count, i));
  };
  if (count == 1) {
    meeting.rays = RayMask{1} << call.first_ray;
    const bool is_back = facing_at(0, [](const float* at) { return *at; }) > 0;
    meeting.backs = is_back != is_mirrored ? meeting.rays : 0;
    if (call.filter->keep(meeting) == 0) valid[0] = 0;
    return;
  }
  for (unsigned i = 0; i < count; i += 4) {
    const Ints backs = facing_at(i, [](const float* at) -> Floats { return four(at); }) > 0;
    meeting.rays |= bits_for(four_ints(valid + i)) << (call.first_ray + i);
    meeting.backs |= bits_for(backs) << (call.first_ray + i);
  }
  if (is_mirrored) meeting.backs = ~meeting.backs;
  const RayMask kept = call.filter->keep(meeting) >> call.first_ray;
  for (unsigned i = 0; i < count; i += 4) four_ints(valid + i) = lanes_set_in(kept >> i);
}

Call::Call(const PacketJob& job)
    : options(job.filter != nullptr ? filter_hits : nullptr, job.rays.is_coherent),
      filter(job.filter),
      rows(job.rows) {}

// For one ray or for four, whose origin's and direction's squares add up to `size`. NaN fails.
template <typename T>
auto is_sound(T size, T start, T end) {
  return size < farthest * farthest && start >= 0 && start <= end;
}

bool load(const PacketJob& job, RTCRay& ray) {
  const RayBatch& rays = job.rays;
  ray = {.org_x = *rays.origins[0] + job.offset.x,
         .org_y = *rays.origins[1] + job.offset.y,
         .org_z = *rays.origins[2] + job.offset.z,
         .tnear = *rays.starts,
         .dir_x = *rays.directions[0],
         .dir_y = *rays.directions[1],
         .dir_z = *rays.directions[2],
         .time = 0,
         .tfar = *rays.ends,
         .mask = ~0U,
         .id = 0,
         .flags = 0};
  const glm::vec3 origin(ray.org_x, ray.org_y, ray.org_z);
  const glm::vec3 direction(ray.dir_x, ray.dir_y, ray.dir_z);
  return is_sound(glm::dot(origin, origin) + glm::dot(direction, direction), ray.tnear, ray.tfar);
}

template <typename Packet>
constexpr int width_of = sizeof(Packet::tfar) / sizeof(float);

template <typename Packet>
void load(const PacketJob& job, int first, Packet& packet, int* valid) {
  using Lanes = float __attribute__((vector_size(16)));
  const RayBatch& rays = job.rays;
  const std::array<float*, 6> out{packet.org_x, packet.org_y, packet.org_z,
                                  packet.dir_x, packet.dir_y, packet.dir_z};
  for (int i = 0; i < width_of<Packet>; i += 4) {
    Lanes size{};
#pragma GCC unroll 3
    for (int k = 0; k < 3; ++k) {
      const Lanes origin = four(rays.origins[k] + first + i) + job.offset[k];
      const Lanes direction = four(rays.directions[k] + first + i);
      four(out[k] + i) = origin;
      four(out[k + 3] + i) = direction;
      size += origin * origin + direction * direction;
    }
    const Lanes start = four(packet.tnear + i) = four(rays.starts + first + i);
    const Lanes end = four(packet.tfar + i) = four(rays.ends + first + i);
    four_ints(valid + i) = lanes_set_in(rays.mask >> (first + i)) & is_sound(size, start, end);
  }
}

// What stays the same from one packet to the next.
template <typename Packet>
void clear(Packet& packet) {
  std::fill_n(packet.time, width_of<Packet>, 0.0F);
  std::fill_n(packet.mask, width_of<Packet>, ~0U);
  std::fill_n(packet.flags, width_of<Packet>, 0U);
}

// Calls `trace_packet(first, valid)` for each part of the batch that has rays.
template <typename Packet, typename Trace>
RayMask for_each_packet(const PacketJob& job, Call& call, Packet& packet, Trace trace_packet) {
  constexpr int width = width_of<Packet>;
  alignas(64) std::array<int, width> valid;
  clear(packet);
  RayMask found = 0;
  for (int first = 0; first < rays_per_batch; first += width) {
    if ((job.rays.mask >> first & ((RayMask{1} << width) - 1)) == 0) continue;
    call.first_ray = first;
    load(job, first, packet, valid.data());
    found |= trace_packet(first, valid.data()) << first;
  }
  return found;
}

void name_hit(const PacketJob& job, std::uint32_t row, unsigned triangle, const HitBatch& hits,
              int ray) {
  const glm::ivec2 place = job.rows[row].triangles->locate(triangle);
  hits.rows[ray] = static_cast<std::int32_t>(row);
  hits.parts[ray] = place.x;
  hits.triangles[ray] = place.y;
}

template <typename Packet>
RayMask nearest_in_packets(const PacketJob& job, const HitBatch& hits) {
  constexpr int width = width_of<decltype(Packet::ray)>;
  Call call(job);
  Packet packet;
  return for_each_packet(job, call, packet.ray, [&](int first, const int* valid) {
    std::fill_n(packet.hit.geomID, width, RTC_INVALID_GEOMETRY_ID);
    trace(job.scene, call.options, packet, valid);
    RayMask found = 0;
    for (int i = 0; i < width; i += 4) {
      const Ints hit = four_ints(packet.hit.geomID + i) != -1;
      const auto copy = [&](const auto* from, auto* to) {
        Ints& held = four_ints(to + first + i);
        held = (four_ints(from + i) & hit) | (held & ~hit);
      };
      copy(packet.hit.u, hits.weights[0]);
      copy(packet.hit.v, hits.weights[1]);
      copy(packet.ray.tfar, hits.distances);
      found |= bits_for(hit) << i;
    }
    for (RayMask left = found; left != 0; left &= left - 1) {
      const int i = std::countr_zero(left);
      name_hit(job, row_of(packet.hit.instID[0][i], packet.hit.geomID[i]), packet.hit.primID[i],
               hits, first + i);
    }
    return found;
  });
}

template <typename Packet>
RayMask blocked_in_packets(const PacketJob& job) {
  Call call(job);
  Packet packet;
  return for_each_packet(job, call, packet, [&](int /*first*/, const int* valid) {
    trace(job.scene, call.options, packet, valid);
    RayMask found = 0;
    for (int i = 0; i < width_of<Packet>; i += 4) {
      found |= bits_for(four_ints(valid + i) & (four(packet.tfar + i) < 0)) << i;
    }
    return found;
  });
}

}  // namespace

RayMask find_nearest(const PacketJob& job, const HitBatch& hits) {
  if (job.rays.mask != 1) {
    return job.is_wide ? nearest_in_packets<RTCRayHit16>(job, hits)
                       : nearest_in_packets<RTCRayHit8>(job, hits);
  }
  RTCRayHit one;
  if (!load(job, one.ray)) return 0;
  one.hit.geomID = RTC_INVALID_GEOMETRY_ID;
  Call call(job);
  trace(job.scene, call.options, one);
  if (one.hit.geomID == RTC_INVALID_GEOMETRY_ID) return 0;
  name_hit(job, row_of(one.hit.instID[0], one.hit.geomID), one.hit.primID, hits, 0);
  *hits.weights[0] = one.hit.u;
  *hits.weights[1] = one.hit.v;
  *hits.distances = one.ray.tfar;
  return 1;
}

RayMask find_blocked(const PacketJob& job) {
  if (job.rays.mask != 1) {
    return job.is_wide ? blocked_in_packets<RTCRay16>(job) : blocked_in_packets<RTCRay8>(job);
  }
  RTCRay one;
  if (!load(job, one)) return 0;
  Call call(job);
  trace(job.scene, call.options, one);
  return one.tfar < 0 ? 1 : 0;
}

}  // namespace daedal::embree
