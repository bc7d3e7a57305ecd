// A camera that tours, flies or walks.
#include <algorithm>
#include <cmath>
#include <daedal/terrain.hpp>

#include "terrain/checks.hpp"
#include "toolkit/directions.hpp"

namespace daedal::terrain {
namespace {

constexpr int route_points = 48;
constexpr double seconds_per_lap = 180;
constexpr float eye_height = 1.7F;
constexpr float walking_speed = 3;
// Steering is followed in steps, so that a long frame passes through no hill.
constexpr double longest_step = 1.0 / 30;
constexpr int most_steps = 1000;

float longer_side(const Bounds& bounds) { return std::max(bounds.max.x, bounds.max.z); }

glm::vec3 highest_point(const Heightmap& heightmap) {
  const std::span<const float> heights = heightmap.heights();
  const auto index = int(std::ranges::find(heights, heightmap.bounds().max.y) - heights.begin());
  const glm::ivec2 sample(index % heightmap.size().width, index / heightmap.size().width);
  const glm::vec2 place = glm::vec2(sample) * heightmap.spacing();
  return {place.x, heights[index], place.y};
}

// The level direction in which the land hides the least of the sky.
glm::vec3 most_open_way(const Heightmap& heightmap, const glm::vec3& eye) {
  constexpr int headings = 24;
  constexpr int probes = 9;  // From a quarter of the land's side, each half as far as the last.
  glm::vec3 best(0, 0, -1);
  float lowest_horizon = infinity;
  for (int heading = 0; heading < headings; ++heading) {
    const float angle = 2 * pi * float(heading) / headings;
    const glm::vec3 way(sine(angle), 0, -cosine(angle));
    float horizon = -infinity;  // As a slope.
    for (int probe = 0; probe < probes; ++probe) {
      const float distance = longer_side(heightmap.bounds()) / float(4 << probe);
      const glm::vec3 place = eye + way * distance;
      horizon = std::max(horizon, (heightmap.height_at(place.x, place.z) - eye.y) / distance);
    }
    if (horizon >= lowest_horizon) continue;
    lowest_horizon = horizon;
    best = way;
  }
  return best;
}

// A closed quadratic B-spline, `along` points from the first.
glm::vec3 point_on(std::span<const glm::vec3> route, double along) {
  const auto index = static_cast<std::size_t>(along);
  const auto past = static_cast<float>(along - double(index));
  const auto point = [&](std::size_t step) { return route[(index + step) % route.size()]; };
  return glm::mix(glm::mix(point(0), point(1), (1 + past) / 2),
                  glm::mix(point(1), point(2), past / 2), past);
}

}  // namespace

// The route is an ellipse that keeps inside the edges, as near the summit as that allows.
Explorer::Explorer(Heightmap heightmap, std::optional<float> water_level)
    : heightmap_(std::move(heightmap)), water_level_(water_level.value_or(-infinity)) {
  const Bounds bounds = heightmap_.bounds();
  const glm::vec3 extent(bounds.max.x, 0, bounds.max.z);
  const glm::vec3 summit = highest_point(heightmap_);
  center_ = glm::clamp(summit, extent * 0.38F, extent * 0.62F);
  center_.y = std::max(glm::mix(bounds.min.y, summit.y, 0.62F), water_level_);
  const auto on_ellipse = [&](float along) {
    const float angle = 2 * pi * along / route_points + 0.35F;
    return center_ + glm::vec3(-sine(angle), 0, -cosine(angle)) * extent * 0.24F;
  };
  // Each point clears all the ground that it has a say over, and a little to either side.
  constexpr int probes = 48;
  const float clearance = std::max(longer_side(bounds) / 150, eye_height);
  for (int point = 0; point < route_points; ++point) {
    glm::vec3 place = on_ellipse(float(point));
    for (int probe = -probes; probe <= probes; ++probe) {
      const glm::vec3 under = on_ellipse(float(point) + 2 * float(probe) / probes);
      place.y = std::max(place.y, floor_at(under.x, under.z) + clearance);
    }
    route_.push_back(place);
  }
  follow_tour();
}

void Explorer::set_travel(Travel travel) {
  const bool lands = travel_ == Travel::tour && travel == Travel::walk;
  travel_ = travel;
  if (travel == Travel::tour) return follow_tour();
  keep_above_ground();
  if (lands) look_along(most_open_way(heightmap_, look_.position));
}

void Explorer::move_to(const Camera& camera) {
  look_.position = camera.position;
  look_along(toolkit::forward_of(camera.rotation));
  set_travel(travel_ == Travel::tour ? Travel::fly : travel_);
}

void Explorer::update(const Input& input, double seconds) {
  check_between("the seconds that pass", float(seconds), 0, std::numeric_limits<float>::max());
  if (travel_ == Travel::tour) {
    tour_time_ += seconds;
    return follow_tour();
  }
  const int steps = int(std::min<double>(seconds / longest_step, most_steps)) + 1;
  Input each = input;
  each.mouse_motion /= float(steps);
  for (int step = 0; step < steps; ++step) {
    const float altitude = look_.position.y - floor_at(look_.position.x, look_.position.z);
    look_.speed = travel_ == Travel::walk ? walking_speed : 4 * walking_speed + altitude;
    if (travel_ == Travel::walk) {
      // Feet stay level wherever the eyes point.
      FreeLook feet = look_;
      feet.pitch = 0;
      Input stride{.held = each.held};
      for (const Key key : {Key::up, Key::down, Key::e, Key::q}) stride.held.set(key, false);
      feet.update(stride, seconds / steps);
      look_.update(each, seconds / steps);
      look_.position = feet.position;
    } else {
      look_.update(each, seconds / steps);
    }
    keep_above_ground();
  }
}

float Explorer::floor_at(float x, float z) const {
  return std::max(heightmap_.height_at(x, z), water_level_);
}

void Explorer::look_along(const glm::vec3& way) {
  look_.heading = arc_tangent(way.x, -way.z);
  look_.pitch = toolkit::pitch_of(way);
}

// It looks a little ahead of the centre, and down enough to keep the horizon high.
void Explorer::follow_tour() {
  const double along = std::fmod(tour_time_ / seconds_per_lap, 1.0) * route_points;
  look_.position = point_on(route_, along);
  keep_above_ground();
  look_along(glm::mix(center_, point_on(route_, along + route_points / 5.0), 0.25F) -
             look_.position);
  look_.pitch = std::max(look_.pitch / 2 - 0.13F, -pi / 2);
}

// A walker stays on the terrain, and a flyer within a few times its size.
void Explorer::keep_above_ground() {
  const Bounds bounds = heightmap_.bounds();
  const float margin = travel_ == Travel::walk ? 0 : 4 * longer_side(bounds) + eye_height;
  glm::vec3& position = look_.position;
  position = glm::clamp(position, bounds.min - margin, bounds.max + margin);
  const float lowest = floor_at(position.x, position.z) + eye_height;
  position.y = travel_ == Travel::walk ? lowest : std::max(position.y, lowest);
}

}  // namespace daedal::terrain
