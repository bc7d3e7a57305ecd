#include "maze/character/sculpture.hpp"

namespace daedal::maze {
namespace {

constexpr int rings_between_beads = 3;

// Larger shapes get more, so that all outlines look equally smooth.
int sides_for(float radius) { return std::min(6 + 4 * static_cast<int>(radius * 60), 26); }

struct SpinePoint {
  glm::vec4 ball;  // The centre and the radius.
  glm::vec3 direction;
};

// On a Catmull-Rom spline, `share` of the way from bead `span` to the next.
SpinePoint spine_point(const std::vector<Bead>& beads, int span, float share) {
  const auto ball = [&beads](int number) {
    const Bead& bead = beads[std::clamp(number, 0, static_cast<int>(beads.size()) - 1)];
    return glm::vec4(bead.centre, bead.radius);
  };
  const glm::vec4 chord = ball(span + 1) - ball(span);
  const glm::vec4 leaving = (ball(span + 1) - ball(span - 1)) / 2.0F;
  const glm::vec4 arriving = (ball(span + 2) - ball(span)) / 2.0F;
  const glm::vec4 square = 3.0F * chord - 2.0F * leaving - arriving;
  const glm::vec4 cube = leaving + arriving - 2.0F * chord;
  return {ball(span) + share * (leaving + share * (square + share * cube)),
          glm::normalize(glm::vec3(leaving + share * (2.0F * square + 3 * share * cube)))};
}

}  // namespace

void Sculpture::add_ellipsoid(const Bead& bead, const glm::vec3& stretch,
                              const glm::quat& rotation) {
  const glm::vec3 radii = stretch * bead.radius;
  const int sides = sides_for(std::max({radii.x, radii.y, radii.z}));
  const int steps = sides / 2 + 1;
  std::vector<Ring> rings;
  for (int step = 0; step <= steps; ++step) {
    const float angle = pi * float(step) / float(steps);
    rings.push_back({bead.centre + rotation * glm::vec3(0, 0, -radii.z * cosine(angle)),
                     rotation * glm::vec3(radii.x * sine(angle), 0, 0),
                     rotation * glm::vec3(0, radii.y * sine(angle), 0), &bead, &bead, 0});
  }
  add_skin(rings, sides);
}

void Sculpture::add_limb(const std::vector<Bead>& beads) {
  const int sides = sides_for(std::ranges::max(beads, {}, &Bead::radius).radius);
  const int cap_steps = sides / 4 + 1;
  const int spans = static_cast<int>(beads.size()) - 1;
  std::vector<Ring> rings;
  glm::vec3 across = glm::normalize(glm::vec3(1, 0.3F, 0.2F));  // Along no limb.
  // `latitude` moves a ring over its ball, from -pi / 2 at the back to pi / 2 at the front.
  const auto add_ring = [&](int span, float share, float latitude) {
    const auto [ball, direction] = spine_point(beads, span, share);
    across = glm::normalize(across - direction * glm::dot(across, direction));
    const float radius = ball.w * cosine(latitude);
    rings.push_back({glm::vec3(ball) + direction * (ball.w * sine(latitude)), across * radius,
                     glm::cross(direction, across) * radius, &beads[span], &beads[span + 1],
                     share});
  };
  const float cap_step = pi / 2 / float(cap_steps);
  for (int step = -cap_steps; step < 0; ++step) add_ring(0, 0, float(step) * cap_step);
  for (int ring = 0; ring < spans * rings_between_beads; ++ring) {
    add_ring(ring / rings_between_beads, float(ring % rings_between_beads) / rings_between_beads,
             0);
  }
  for (int step = 0; step <= cap_steps; ++step) add_ring(spans - 1, 1, float(step) * cap_step);
  add_skin(rings, sides);
}

void Sculpture::add_skin(const std::vector<Ring>& rings, int sides) {
  const int last = static_cast<int>(rings.size()) - 1;
  const auto first_vertex = static_cast<std::uint32_t>(positions_.size());
  for (int number = 0; number <= last; ++number) {
    const Ring& ring = rings[number];
    const glm::vec3 color = from_srgb(glm::mix(ring.from->color, ring.to->color, ring.share));
    for (int side = 0; side < (number == 0 || number == last ? 1 : sides); ++side) {
      const float angle = 2 * pi * float(side) / float(sides);
      positions_.push_back(ring.centre + ring.across * cosine(angle) + ring.around * sine(angle));
      colors_.emplace_back(color, 1);
      joints_.emplace_back(ring.from->joint, ring.to->joint, 0, 0);
      weights_.emplace_back(1 - ring.share, ring.share, 0, 0);
    }
  }

  const auto vertex = [&](int ring, int side) -> std::uint32_t {
    if (ring == 0) return first_vertex;
    return first_vertex + 1 + (ring - 1) * sides + (ring == last ? 0 : side % sides);
  };
  for (int ring = 0; ring < last; ++ring) {
    for (int side = 0; side < sides; ++side) {
      const std::uint32_t here = vertex(ring, side);
      const std::uint32_t opposite = vertex(ring + 1, side + 1);
      if (ring != 0) indices_.insert(indices_.end(), {here, vertex(ring, side + 1), opposite});
      if (ring != last - 1) {
        indices_.insert(indices_.end(), {here, opposite, vertex(ring + 1, side)});
      }
    }
  }
}

MeshDesc Sculpture::desc() const {
  return {.positions = positions_,
          .colors = colors_,
          .indices = indices_,
          .joints = joints_,
          .weights = weights_};
}

}  // namespace daedal::maze
