// Lets rays pass what their sight does not see.
#pragma once

#include <algorithm>
#include <bit>

#include "render/cpu/trace/traced_view.hpp"

namespace daedal::cpu {

class SightFilter final : public HitFilter {
 public:
  // Up to each ray's distance in `passed`, only what is opaque counts. So a ray goes on from a
  // surface that it has gone through, and still finds a wall that the surface lies on.
  SightFilter(const TracedView& traced, Sight sight, const BlockArray<float>& passed)
      : traced_(traced), sight_(sight), passed_(passed) {}

  [[nodiscard]] bool keeps_all(std::uint32_t row, std::uint32_t part) const override {
    return traced_.part(row, part).role(sight_).stops_every_ray();
  }

  [[nodiscard]] RayMask keep(const Meeting& meeting) override {
    const Role& role = traced_.part(meeting.row, meeting.part).role(sight_);
    RayMask kept = role.seen_by(meeting.rays, meeting.backs);
    if (role.is_opaque) return kept;
    for (RayMask left = kept; left != 0; left &= left - 1) {
      const int ray = std::countr_zero(left);
      if (meeting.distances[ray - meeting.first_ray] <= passed_[ray]) kept &= ~(RayMask{1} << ray);
    }
    return kept;
  }

 private:
  const TracedView& traced_;
  Sight sight_;
  const BlockArray<float>& passed_;
};

// Keeps only what is opaque.
class OpaqueFilter final : public HitFilter {
 public:
  OpaqueFilter(const TracedView& traced, Sight sight) : traced_(traced), sight_(sight) {}

  [[nodiscard]] bool keeps_all(std::uint32_t row, std::uint32_t part) const override {
    return traced_.part(row, part).role(sight_).stops_every_ray();
  }

  [[nodiscard]] RayMask keep(const Meeting& meeting) override {
    const Role& role = traced_.part(meeting.row, meeting.part).role(sight_);
    const RayMask seen = role.seen_by(meeting.rays, meeting.backs);
    if (role.is_opaque) return seen;
    for (RayMask left = seen; left != 0; left &= left - 1) {
      const int ray = std::countr_zero(left);
      const float distance = meeting.distances[ray - meeting.first_ray];
      const bool is_first = (met_others >> ray & 1U) == 0;
      nearest[ray] = is_first ? distance : std::min(nearest[ray], distance);
      farthest[ray] = is_first ? distance : std::max(farthest[ray], distance);
    }
    met_others |= seen;
    return 0;
  }

  // The rays that have met something else that they see, and between which distances.
  RayMask met_others = 0;
  BlockArray<float> nearest{};
  BlockArray<float> farthest{};

 private:
  const TracedView& traced_;
  Sight sight_;
};

}  // namespace daedal::cpu
