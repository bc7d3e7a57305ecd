#include "terrain/scatter.hpp"

#include <cmath>

#include "terrain/look/detail.hpp"
#include "terrain/noise.hpp"

namespace daedal::terrain {
namespace {

// A thing grows from nothing in this many steps, over this share of its reach.
constexpr int scatter_growth_steps = 16;
constexpr float scatter_growth_share = 0.25F;
// The nearest that one may vanish, as a share of `Scatter::reach`.
constexpr float least_reach = 0.25F;

// What a plot's random numbers are for.
enum Lot : std::uint32_t { east_lot, south_lot, luck_lot, reach_lot, scale_lot, turn_lot };

}  // namespace

ScatterField::ScatterField(Holdings& holdings, const Land& land, const Scatter& scatter,
                           std::uint32_t seed)
    : holdings_(holdings),
      land_(land),
      scatter_(scatter),
      seed_(seed),
      least_upness_(cosine(std::clamp(scatter.zone.slopes.max, 0.0F, pi))),
      most_upness_(cosine(std::clamp(scatter.zone.slopes.min, 0.0F, pi))),
      side_(2 * int(scatter.reach / scatter.spacing + 1) + 1),
      plots_(std::size_t(side_) * side_) {
  // As many as show from the middle of a zone, so that entering one allocates nothing.
  constexpr float mean_squared_reach = 0.3F;
  const glm::vec3 land_in_plots = land.heightmap.bounds().max / scatter.spacing + 1.0F;
  const float most = std::min(float(plots_.size()) * pi / 4 * mean_squared_reach + 16,
                              land_in_plots.x * land_in_plots.z);
  spare_nodes_.reserve(plots_.size());
  for (; node_count_ < std::size_t(most); ++node_count_) spare_nodes_.push_back(add_node());
}

Node ScatterField::add_node() {
  return holdings_.scene.add({.mesh = scatter_.mesh,
                              .material = scatter_.material,
                              .parent = holdings_.root,
                              .visible = false});
}

std::size_t ScatterField::update(const glm::vec3& eye) {
  const Bounds bounds = land_.heightmap.bounds();
  const glm::vec3 nearest = glm::clamp(eye, bounds.min, bounds.max);
  const float gap = glm::distance(eye, nearest);
  if (gap > scatter_.reach && spare_nodes_.size() == node_count_) return 0;

  const glm::ivec2 first =
      glm::max(glm::ivec2(glm::vec2(nearest.x, nearest.z) / scatter_.spacing) - side_ / 2, 0);
  const glm::ivec2 wrap = first % side_;
  Plot* plot = plots_.data();
  for (int row = 0; row < side_; ++row) {
    const int z = first.y + row - wrap.y + (row < wrap.y ? side_ : 0);
    for (int column = 0; column < side_; ++column, ++plot) {
      const glm::ivec2 at(first.x + column - wrap.x + (column < wrap.x ? side_ : 0), z);
      if (plot->at != at) {
        set_growth(*plot, 0);
        *plot = survey(at);
      }
      const glm::vec3 away = plot->position - eye;
      const float squared = glm::dot(away, away);
      if (squared < plot->reach * plot->reach) {
        const float grown = (1 - std::sqrt(squared) / plot->reach) / scatter_growth_share;
        set_growth(*plot, int(std::min(grown, 1.0F) * scatter_growth_steps));
      } else if (plot->growth > 0) {
        set_growth(*plot, 0);
      }
    }
  }
  return node_count_ - spare_nodes_.size();
}

ScatterField::Plot ScatterField::survey(glm::ivec2 at) const {
  const glm::vec2 within(chance(at, seed_ + east_lot), chance(at, seed_ + south_lot));
  const glm::vec2 place = (glm::vec2(at) + within) * scatter_.spacing;
  const glm::vec3 position(place.x, land_.heightmap.height_at(place.x, place.y), place.y);
  if (!suits(position, chance(at, seed_ + luck_lot))) return {at};
  // Most vanish early, so that the edge of a wood is no ring around the camera.
  const float share = chance(at, seed_ + reach_lot);
  return {at, position, scatter_.reach * glm::mix(least_reach, 1.0F, share * share)};
}

bool ScatterField::suits(const glm::vec3& position, float luck) const {
  const Zone& zone = scatter_.zone;
  const glm::vec2 place(position.x, position.z);
  const glm::vec2 periods =
      place / detail_period(land_.heightmap.spacing(), land_.heightmap.size());
  const float patchiness = 0.7F * (patchiness_at(periods) + broad_patchiness_at(periods)) - 0.2F;
  const float height = position.y + zone.raggedness * (patchiness + luck - 1);
  if (height < zone.heights.min || height > zone.heights.max || position.y < land_.water_level ||
      zone.coverage == 0 || (zone.coverage < 1 && patchiness > zone.coverage)) {
    return false;
  }
  const glm::vec3 end = land_.heightmap.bounds().max;
  if (place.x > end.x || place.y > end.z) return false;
  if (land_.paint.cover_at(place / glm::vec2(end.x, end.z)) > luck) return false;
  const float upness = land_.heightmap.normal_at(place.x, place.y).y;
  return upness >= least_upness_ && upness <= most_upness_;
}

void ScatterField::set_growth(Plot& plot, int growth) {
  if (growth == plot.growth) return;
  Scene& scene = holdings_.scene;
  if (plot.growth == 0) {
    if (spare_nodes_.empty()) {
      spare_nodes_.push_back(add_node());
      ++node_count_;
    }
    plot.node = spare_nodes_.back();
    spare_nodes_.pop_back();
    scene.set_visible(plot.node, true);
  }
  plot.growth = growth;
  if (growth == 0) {
    spare_nodes_.push_back(plot.node);
    return scene.set_visible(plot.node, false);
  }

  const glm::vec3 normal = land_.heightmap.normal_at(plot.position.x, plot.position.z);
  const glm::vec3 up = glm::normalize(glm::mix(glm::vec3(0, 1, 0), normal, scatter_.lean));
  const glm::quat lean = glm::normalize(glm::quat(1 + up.y, up.z, 0, -up.x));
  const float scale =
      glm::mix(scatter_.scales.min, scatter_.scales.max, chance(plot.at, seed_ + scale_lot));
  scene.set_transform(
      plot.node,
      {.position = plot.position,
       .rotation = lean * rotation_about({0, 1, 0}, 2 * pi * chance(plot.at, seed_ + turn_lot)),
       .scale = glm::vec3(scale * float(growth) / scatter_growth_steps)});
}

}  // namespace daedal::terrain
