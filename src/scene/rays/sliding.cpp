#include "scene/rays/sliding.hpp"

#include <algorithm>
#include <glm/geometric.hpp>

namespace daedal {
namespace {

// The share of its radius that a capsule is kept clear of what it slides on, so that it does not
// catch on the seams between triangles.
constexpr double clearance = 1.0e-3;

// What is left of `motion` along a surface. In the crease between two it runs along both.
glm::dvec3 along_surface(const glm::dvec3& motion, const glm::dvec3& normal,
                         const glm::dvec3& normal_before) {
  const glm::dvec3 along = motion - normal * std::min(glm::dot(motion, normal), 0.0);
  const glm::dvec3 crease = glm::cross(normal, normal_before);
  const double squared = glm::dot(crease, crease);
  if (glm::dot(along, normal_before) >= 0 || squared < 1.0e-12) return along;
  return crease * (glm::dot(motion, crease) / squared);
}

}  // namespace

CapsuleMover::CapsuleMover(RayStructure& structure, const HitFilter& filter, const Capsule& capsule)
    : structure_(structure),
      filter_(filter),
      near_(structure.room),
      segment_{capsule.position, capsule.axis},
      // Rounding its position to floats must not take it through anything.
      radius_(std::max<double>(capsule.radius, 2.5e-7 * glm::length(segment_.start))) {}

void CapsuleMover::find_near(const Segment& segment, double way_each_side) {
  near_.clear();
  structure_.find_near(segment.start + segment.axis / 2.0,
                       glm::length(segment.axis) / 2 + radius_ + way_each_side, near_);
  std::erase_if(near_, [&](const auto& at) { return !filter_.keeps_all(at.row, at.part); });
}

// A long way is searched in stretches, the nearest first, so that few triangles are looked at.
std::optional<SceneContact> CapsuleMover::sweep(const glm::dvec3& motion) {
  constexpr double most_stretches = 256;
  const double length = glm::length(motion);
  if (length == 0) return std::nullopt;
  const glm::dvec3 direction = motion / length;
  const double size = 2 * radius_ + glm::length(segment_.axis);
  const auto stretches = static_cast<int>(std::ceil(std::min(length / size, most_stretches)));
  const double stretch = length / stretches;

  std::optional<SceneContact> first;
  for (int number = 0; number < stretches && !first; ++number) {
    find_near(segment_.moved(direction * ((number + 0.5) * stretch)), stretch / 2);
    double reach = (number + 1) * stretch;
    for (const TrianglePlace& place : near_) {
      const std::optional<Contact> contact =
          first_contact(segment_, radius_, direction, reach, structure_.corners(place));
      if (!contact || (passes_what_it_crosses_ && contact->gap.length <= 0)) continue;
      first = SceneContact{*contact, place};
      reach = contact->distance;
    }
  }
  return first;
}

void CapsuleMover::touch(const glm::dvec3& normal) {
  if (!most_level_ || normal.y > most_level_->y) most_level_ = normal;
}

CapsuleMover::Overlap CapsuleMover::overlap_at(const Segment& segment) {
  find_near(segment, 0);
  Overlap overlap{0, {{}, {}, radius_}, radius_};
  for (const TrianglePlace& place : near_) {
    const Gap gap = gap_between(segment, structure_.corners(place));
    if (gap.length >= radius_) continue;
    overlap.amount += (radius_ - gap.length) * (radius_ - gap.length);
    if (gap.length < overlap.deepest.length) overlap.deepest = gap;
    if (gap.length > 0) overlap.free_radius = std::min(overlap.free_radius, gap.length);
  }
  return overlap;
}

// Tries `share` of the way out of the deepest overlap, and also sideways if that runs through the
// capsule. Takes the push that leaves the least, and returns whether any helps.
bool CapsuleMover::push_out(Overlap& overlap, double share) {
  const Overlap before = overlap;
  const Segment from = segment_;
  std::array<glm::dvec3, 7> pushes{before.deepest.normal *
                                   (radius_ * (1 + clearance) - before.deepest.length)};
  for (int k = 0; k < 6; ++k) pushes[k + 1][k / 2] = (k % 2 == 0 ? 1.5 : -1.5) * radius_;
  const bool is_crossed = before.deepest.length <= 0;
  glm::dvec3 best(0.0);
  for (const glm::dvec3& push : std::span(pushes).first(is_crossed ? pushes.size() : 1)) {
    const auto is_free = [&](const Segment& part) {
      CapsuleMover thin(*this);
      thin.segment_ = part;
      thin.radius_ = before.free_radius / 2;
      return !thin.sweep(push * share);
    };
    // To get out of a beam, its middle has to pass the beam's side.
    const bool may_go = is_crossed
                            ? is_free({from.start, {}}) && is_free({from.start + from.axis, {}})
                            : is_free(from);
    if (!may_go) continue;
    if (const Overlap after = overlap_at(from.moved(push * share)); after.amount < overlap.amount) {
      overlap = after;
      best = push * share;
    }
  }
  segment_ = from.moved(best);
  return overlap.amount < before.amount;
}

// Where there is no room for it, it is left as thin as the room is, so that it can still get away.
void CapsuleMover::leave_overlaps() {
  constexpr int most_tries = 12;
  Overlap overlap = overlap_at(segment_);
  double share = 1;
  for (int tries = 0; tries < most_tries && overlap.amount > 0; ++tries) {
    touch(overlap.deepest.normal);
    if (!push_out(overlap, share)) share /= 2;
  }
  if (overlap.amount > 0) radius_ = overlap.free_radius * (1 - clearance);
}

Slide CapsuleMover::slide(glm::dvec3 motion) {
  constexpr int most_turns = 6;
  passes_what_it_crosses_ = true;
  leave_overlaps();
  const glm::dvec3 wanted = motion;
  glm::dvec3 normal_before(0.0);
  for (int turn = 0; turn < most_turns && glm::dot(motion, wanted) > 0; ++turn) {
    const std::optional<SceneContact> contact = sweep(motion);
    if (!contact) {
      segment_.start += motion;
      break;
    }
    const glm::dvec3 normal = contact->gap.normal;
    const glm::dvec3 direction = glm::normalize(motion);
    // It stops short on its own way, which is known to be free.
    const double spare = radius_ * clearance / -glm::dot(direction, normal);
    const glm::dvec3 step = direction * std::max(contact->distance - spare, 0.0);
    segment_.start += step;
    motion = along_surface(motion - step, normal, normal_before);
    normal_before = normal;
    touch(normal);
  }
  return {segment_.start, most_level_.value_or(glm::dvec3(0.0))};
}

}  // namespace daedal
