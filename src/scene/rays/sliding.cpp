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
      radius_(capsule.radius) {}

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
      if (!contact) continue;
      first = SceneContact{*contact, place};
      reach = contact->distance;
    }
  }
  return first;
}

void CapsuleMover::touch(const glm::dvec3& normal) {
  if (!most_level_ || normal.y > most_level_->y) most_level_ = normal;
}

// A push is shorter than the radius, and is swept, so it cannot carry the capsule through anything.
void CapsuleMover::leave_overlaps() {
  constexpr int most_pushes = 8;
  for (int push = 0; push < most_pushes; ++push) {
    find_near(segment_, 0);
    Gap deepest{{}, {}, radius_};
    for (const TrianglePlace& place : near_) {
      const Gap gap = gap_between(segment_, structure_.corners(place));
      if (gap.length < deepest.length) deepest = gap;
    }
    if (deepest.length == radius_) return;
    const double way = radius_ * (1 + clearance) - deepest.length;
    const std::optional<SceneContact> contact = sweep(deepest.normal * way);
    const double free = contact ? contact->distance + contact->gap.length / 2 : way;
    segment_.start += deepest.normal * std::min(way, free);
    touch(deepest.normal);
  }
}

Slide CapsuleMover::slide(glm::dvec3 motion) {
  constexpr int most_turns = 6;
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
