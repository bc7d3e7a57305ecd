#include "scene/rays/capsule.hpp"

#include <algorithm>
#include <glm/geometric.hpp>
#include <limits>

namespace daedal {
namespace {

// How far along a segment its point nearest to `point` lies, from 0 to 1.
double nearest_along(const Segment& segment, const glm::dvec3& point) {
  const double length_squared = glm::dot(segment.axis, segment.axis);
  if (length_squared == 0) return 0;
  return std::clamp(glm::dot(point - segment.start, segment.axis) / length_squared, 0.0, 1.0);
}

// Keeps the nearest of the pairs of points that it is shown.
struct NearestPair {
  void consider(const glm::dvec3& segments, const glm::dvec3& triangles) {
    const double squared = glm::dot(segments - triangles, segments - triangles);
    if (squared < distance_squared) *this = {segments, triangles, squared};
  }

  // Starts from where the two lines pass each other, and keeps each point on its segment in turn.
  void consider(const Segment& segment, const Segment& edge) {
    const glm::dvec3 across = glm::cross(segment.axis, edge.axis);
    const double skew = glm::dot(across, across);
    const double passing =
        skew > 0 ? glm::dot(glm::cross(edge.start - segment.start, edge.axis), across) / skew : 0;
    const glm::dvec3 first = segment.start + segment.axis * std::clamp(passing, 0.0, 1.0);
    const glm::dvec3 on_edge = edge.start + edge.axis * nearest_along(edge, first);
    consider(segment.start + segment.axis * nearest_along(segment, on_edge), on_edge);
  }

  glm::dvec3 on_segment{0.0};
  glm::dvec3 on_triangle{0.0};
  double distance_squared = std::numeric_limits<double>::infinity();
};

Segment edge_of(const TriangleCorners& triangle, int k) {
  return {triangle[k], triangle[(k + 1) % 3] - triangle[k]};
}

bool lies_over(const TriangleCorners& triangle, const glm::dvec3& normal, const glm::dvec3& point) {
  for (int k = 0; k < 3; ++k) {
    const Segment edge = edge_of(triangle, k);
    if (glm::dot(glm::cross(edge.axis, point - edge.start), normal) < 0) return false;
  }
  return true;
}

}  // namespace

Gap gap_between(const Segment& segment, const TriangleCorners& triangle) {
  NearestPair nearest;
  for (int k = 0; k < 3; ++k) nearest.consider(segment, edge_of(triangle, k));

  glm::dvec3 normal = glm::cross(triangle[1] - triangle[0], triangle[2] - triangle[0]);
  const double area = glm::length(normal);
  normal = area > 0 ? normal / area : glm::dvec3(0, 1, 0);
  const double first_height = glm::dot(segment.start - triangle[0], normal);
  const double last_height = first_height + glm::dot(segment.axis, normal);
  const auto consider_face = [&](double along, double height) {
    const glm::dvec3 point = segment.start + segment.axis * along;
    if (area > 0 && lies_over(triangle, normal, point)) {
      nearest.consider(point, point - normal * height);
    }
  };
  consider_face(0, first_height);
  consider_face(1, last_height);
  if (first_height * last_height < 0) consider_face(first_height / (first_height - last_height), 0);

  const double length = std::sqrt(nearest.distance_squared);
  if (length > 0) {
    return {nearest.on_triangle, (nearest.on_segment - nearest.on_triangle) / length, length};
  }
  const double depth = first_height * last_height < 0
                           ? std::min(std::fabs(first_height), std::fabs(last_height))
                           : 0;
  return {nearest.on_triangle, first_height + last_height < 0 ? -normal : normal, -depth};
}

// The gap is a convex function of the way gone. So Newton's steps towards the radius never pass it,
// and a gap that has stopped closing never closes again.
std::optional<Contact> first_contact(const Segment& segment, double radius,
                                     const glm::dvec3& direction, double reach,
                                     const TriangleCorners& triangle) {
  constexpr int most_steps = 64;
  constexpr double least_closing = 1.0e-9;
  constexpr double touching = 1 + 1.0e-7;
  double distance = 0;
  for (int step = 0; distance <= reach; ++step) {
    const Gap gap = gap_between(segment.moved(direction * distance), triangle);
    const double closing = -glm::dot(gap.normal, direction);
    if (!(closing > least_closing)) break;
    if (gap.length <= radius * touching || step == most_steps) return Contact{gap, distance};
    distance += (gap.length - radius) / closing;
  }
  return std::nullopt;
}

}  // namespace daedal
