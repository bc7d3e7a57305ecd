#include "maze/play/chase.hpp"

#include <algorithm>
#include <glm/geometric.hpp>

#include "maze/play/walking.hpp"

namespace daedal::maze {
namespace {

// Metres. The shorter the boom, the higher the camera, so that the whole figure stays in sight.
constexpr double longest_boom = 0.7;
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

// The mean of `value(seconds_ago)` over a window into the past. Its weights taper to both ends.
template <typename Value>
auto mean_over_past(double seconds_ago, double window, const Value& value) {
  constexpr int taps = 24;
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
  return {slide(simulation.maze(), walker, lag), heading, -step_along(heading)};
}

// How long the boom may be beside a block of masonry, all of which lies beyond its nearest point.
double room_beside(const Boom& boom, PlanPoint middle, PlanPoint half_size) {
  const PlanPoint nearest =
      glm::clamp(boom.pivot, middle - half_size, middle + half_size) - boom.pivot;
  const double distance = glm::length(nearest);
  // The boom would touch at the gap over the cosine, or gap × (1 + miss + miss² + ...). The series
  // is cut short, so that the boom gives way early and gently as it swings towards a wall.
  const double miss = 1 - glm::dot(nearest, boom.backwards) / distance;
  return (distance - camera_clearance) * (1 + miss + 0.6 * miss * miss);
}

double room_for(const Boom& boom, const Maze& maze) {
  constexpr double half_thickness = wall_half_thickness + advert_relief;
  const Cell home = cell_at(boom.pivot);
  double room = longest_boom;
  for (int y = home.y - 1; y <= home.y + 1; ++y) {
    for (int x = home.x - 1; x <= home.x + 1; ++x) {
      room = std::min(room, room_beside(boom, {x, y}, PlanPoint(post_half_width)));
      if (wall_stands(maze, {x, y}, Direction::south)) {
        room = std::min(room, room_beside(boom, {x + 0.5, y}, {0.5, half_thickness}));
      }
      if (wall_stands(maze, {x, y}, Direction::west)) {
        room = std::min(room, room_beside(boom, {x, y + 0.5}, {half_thickness, 0.5}));
      }
    }
  }
  return room;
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

  const float half_height = tangent(view_angle / 2);
  const float to_corner = glm::length(glm::vec3(half_height * aspect, half_height, 1));
  return {.position = to_world(eye, height),
          .rotation = heading_and_pitch(boom.heading, pitch),
          .view_angle = view_angle,
          .near_plane = 0.9F * static_cast<float>(camera_clearance) / to_corner,
          .far_plane = infinity};
}

}  // namespace daedal::maze
