#include "maze/play/chase.hpp"

#include <algorithm>
#include <glm/geometric.hpp>

#include "maze/play/walking.hpp"

namespace daedal::maze {
namespace {

// Metres. The shorter the boom, the higher the camera, so that the whole figure stays in sight.
constexpr double longest_boom = 0.8;
constexpr float height_at_longest = 0.68F;
constexpr float height_at_shortest = 0.95F;
constexpr float aim_height = 0.4F;
constexpr float aim_lead = 0.1F;
// The ball around the camera that nothing enters, and what an advert adds to its wall.
constexpr double camera_clearance = 0.035;
constexpr double advert_relief = 0.02;

// Seconds over which the walker's past is averaged. Steering by hand needs a quicker answer.
constexpr double pivot_window = 0.3;
constexpr double heading_window = 0.9;
constexpr double steered_heading_window = 0.2;
constexpr double boom_window = 0.5;

// An obstacle that the boom misses by a metre lets it be this much longer than one that it hits.
// The boom therefore shortens as it nears a corner, and not all at once.
constexpr double slack_a_metre = 6.0;

// The mean of `value(seconds_ago)` over a window into the past. Its weights taper to both ends.
template <typename Value>
auto mean_over_past(double seconds_ago, double window, const Value& value) {
  constexpr int taps = 16;
  decltype(value(0.0)) sum{0.0};
  double total = 0;
  for (int tap = 0; tap < taps; ++tap) {
    const double share = (tap + 0.5) / taps;
    const double weight = share * (1 - share);
    sum += value(seconds_ago + share * window) * weight;
    total += weight;
  }
  return sum / total;
}

struct Boom {
  PlanPoint pivot;  // At least `body_radius` from every wall's and post's middle.
  float heading = 0.0F;
  PlanPoint backwards;
};

Boom boom_at(const Simulation& simulation, double seconds_ago) {
  const Trail& trail = simulation.trail();
  const PlanPoint walker = trail.at(seconds_ago).position;
  const PlanPoint lag = mean_over_past(seconds_ago, pivot_window,
                                       [&](double ago) { return trail.at(ago).position - walker; });
  const double turned =
      mean_over_past(seconds_ago, simulation.autopilot() ? heading_window : steered_heading_window,
                     [&](double ago) { return trail.at(ago).heading; });
  const auto heading = static_cast<float>(std::remainder(turned, 2.0 * pi));
  return {slide(simulation.maze(), walker, lag), heading, {-sine(heading), -cosine(heading)}};
}

double room_before_post(const Boom& boom, PlanPoint post) {
  const PlanPoint way = boom.backwards;
  const double reach = post_half_width * (std::abs(way.x) + std::abs(way.y)) + camera_clearance;
  const double along = glm::dot(post - boom.pivot, way);
  const double aside = std::abs(glm::dot(post - boom.pivot, PlanPoint(way.y, -way.x)));
  return std::max(along, -along * slack_a_metre) - reach +
         slack_a_metre * std::max(aside - reach, 0.0);
}

// For the face of a wall that looks into `cell`.
double room_before_wall(const Boom& boom, Cell cell, Direction side) {
  constexpr double free_half_width = 0.5 - wall_half_thickness - advert_relief - camera_clearance;
  const PlanPoint from = boom.pivot - center_of(cell);
  const double gap = free_half_width - glm::dot(from, step_of(side));
  const double approach = glm::dot(boom.backwards, step_of(side));
  if (gap < 0 || approach <= 0) return longest_boom;
  const double length = gap / approach;
  const double aside = glm::dot(from + boom.backwards * length, step_of(turned(side, 1)));
  return length + 2 * slack_a_metre * std::max(std::abs(aside) - 0.5, 0.0);
}

double room_for(const Boom& boom, const Maze& maze) {
  const Cell home = cell_at(boom.pivot);
  double room = longest_boom;
  for (int y = home.y - 1; y <= home.y + 2; ++y) {
    for (int x = home.x - 1; x <= home.x + 2; ++x) {
      room = std::min(room, room_before_post(boom, {x, y}));
      for (const Direction side : all_directions) {
        if (maze.has_wall({x, y}, side))
          room = std::min(room, room_before_wall(boom, {x, y}, side));
      }
    }
  }
  return std::max(room, 0.0);
}

}  // namespace

Camera chase_camera(const Simulation& simulation, double seconds_ago, float view_angle,
                    float aspect) {
  const Boom boom = boom_at(simulation, seconds_ago);
  // It gives way at once, and grows back gently.
  const double room = room_for(boom, simulation.maze());
  const double length = mean_over_past(seconds_ago, boom_window, [&](double ago) {
    return std::min(room, room_for(boom_at(simulation, ago), simulation.maze()));
  });
  const float height =
      blended(height_at_shortest, height_at_longest, static_cast<float>(length / longest_boom));
  const PlanPoint eye = boom.pivot + boom.backwards * length;
  const double to_walker = glm::distance(eye, simulation.trail().at(seconds_ago).position);
  const float pitch = arc_tangent(aim_height - height, static_cast<float>(to_walker) + aim_lead);

  const float tangent = sine(view_angle / 2) / cosine(view_angle / 2);
  const float to_corner = glm::length(glm::vec3(tangent * aspect, tangent, 1));
  return {.position = to_world(eye, height),
          .rotation = heading_and_pitch(boom.heading, pitch),
          .view_angle = view_angle,
          .near_plane = 0.9F * static_cast<float>(camera_clearance) / to_corner,
          .far_plane = infinity};
}

}  // namespace daedal::maze
