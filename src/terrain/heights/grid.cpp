#include "terrain/heights/grid.hpp"

#include <cmath>

#include "terrain/checks.hpp"
#include "terrain/heights/voids.hpp"
#include "terrain/limits.hpp"

namespace daedal::terrain {

float Cell::height_at(glm::ivec2 cell, glm::vec2 within) const {
  if (!has_main_diagonal(cell)) return mirrored().height_at({0, 0}, {1 - within.x, within.y});
  const float far = std::min(within.x, within.y);
  const float near = 1 - std::max(within.x, within.y);
  const float beside = within.x > within.y ? north_east : south_west;
  return north_west * near + south_east * far + beside * std::abs(within.x - within.y);
}

glm::vec3 normal_of(glm::vec2 gradient) {
  return glm::normalize(glm::vec3(-gradient.x, 1, -gradient.y));
}

void check_size(Size size, std::string_view name, ErrorKind if_small) {
  const bool too_large = std::max(size.width, size.height) > max_side;
  if (!too_large && std::min(size.width, size.height) >= 2) return;
  fail(too_large ? ErrorKind::limit : if_small,
       "{}: each side must have from 2 to {} samples, not {}x{}", name, max_side, size.width,
       size.height);
}

Grid::Grid(std::vector<float> heights, Size size, glm::vec2 spacing, std::string_view name)
    : heights_(std::move(heights)), last_(size.width - 1, size.height - 1), spacing_(spacing) {
  for (const float metres : {spacing.x, spacing.y}) {
    check_between(fmt::format("{}: the spacing", name), metres, min_spacing, max_metres);
  }
  const auto wild =
      std::ranges::find_if(heights_, [](float y) { return std::abs(y) > max_metres; });
  if (wild != heights_.end()) {
    const auto index = wild - heights_.begin();
    fail(ErrorKind::invalid_argument,
         "{}: the height in column {} of row {} is {}, and the limit is {} either way", name,
         index % size.width, index / size.width, *wild, max_metres);
  }
  if (!fill_voids(heights_, size)) {
    fail(ErrorKind::invalid_argument, "{}: every sample is void", name);
  }

  for (int level = 0; level == 0 || levels_.back().count != glm::ivec2(1); ++level) {
    const glm::ivec2 count = (last_ - 1) / (chunk_cells << level) + 1;
    levels_.push_back({count, nodes_.size()});
    for (int node = 0; node < count.x * count.y; ++node) {
      const Place place{level, {node % count.x, node / count.x}};
      nodes_.push_back(level == 0 ? summarise_leaf(place) : summarise_children(place));
    }
  }
}

glm::vec2 Grid::gradient(glm::ivec2 sample) const {
  const glm::ivec2 at = clamped(sample);
  const glm::vec2 rise(height(at + glm::ivec2(1, 0)) - height(at - glm::ivec2(1, 0)),
                       height(at + glm::ivec2(0, 1)) - height(at - glm::ivec2(0, 1)));
  return rise / (glm::vec2(clamped(at + 1) - clamped(at - 1)) * spacing_);
}

Cell Grid::cell_at(glm::ivec2 corner, int stride) const {
  return {height(corner), height(corner + glm::ivec2(stride, 0)),
          height(corner + glm::ivec2(0, stride)), height(corner + stride)};
}

glm::vec2 Grid::middle_of(glm::ivec2 corner, int stride) const {
  const glm::ivec2 start = clamped(corner);
  return glm::vec2(clamped(corner + stride) - start) /
         glm::vec2(glm::max(clamped(corner + 2 * stride) - start, 1));
}

bool Grid::contains(Place place) const {
  const glm::ivec2 count = count_at(place.level);
  return place.at.x >= 0 && place.at.y >= 0 && place.at.x < count.x && place.at.y < count.y;
}

Bounds Grid::bounds(Place place) const {
  const Summary& summary = nodes_[number_of(place)];
  const glm::ivec2 first = place.first_sample();
  const glm::vec2 low = glm::vec2(first) * spacing_;
  const glm::vec2 high = glm::vec2(clamped(first + chunk_cells * place.stride())) * spacing_;
  return {{low.x, summary.low, low.y}, {high.x, summary.high, high.y}};
}

Grid::Summary Grid::summarise_leaf(Place place) const {
  const glm::ivec2 first = place.first_sample();
  const glm::ivec2 end = clamped(first + chunk_cells) + 1;
  Summary summary;
  for (std::size_t row = first.y; row < std::size_t(end.y); ++row) {
    for (const float y : heights().subspan(row * (last_.x + 1) + first.x, end.x - first.x)) {
      summary.low = std::min(summary.low, y);
      summary.high = std::max(summary.high, y);
    }
  }
  return summary;
}

// A node is farthest from its children at one of their vertices, and they from the ground by at
// most their own error.
Grid::Summary Grid::summarise_children(Place place) const {
  Summary summary;
  for (int quarter = 0; quarter < 4; ++quarter) {
    if (!contains(place.child(quarter))) continue;
    const Summary& child = nodes_[number_of(place.child(quarter))];
    summary = {std::min(summary.low, child.low), std::max(summary.high, child.high),
               std::max(summary.error, child.error)};
  }
  const int half = place.stride() / 2;
  float gap = 0;
  for (int number = 0; number < chunk_cells * chunk_cells; ++number) {
    const glm::ivec2 at(number % chunk_cells, number / chunk_cells);
    const glm::ivec2 corner = place.first_sample() + at * place.stride();
    if (corner.x >= last_.x || corner.y >= last_.y) continue;
    const Cell cell = cell_at(corner, place.stride());
    const glm::vec2 middle = middle_of(corner, half);
    const auto measure = [&](glm::ivec2 halves, glm::vec2 within) {
      gap = std::max(gap, std::abs(height(corner + halves * half) - cell.height_at(at, within)));
    };
    measure({1, 0}, {middle.x, 0});
    measure({0, 1}, {0, middle.y});
    measure({1, 1}, middle);
    if (at.x == chunk_cells - 1 || corner.x + 2 * half >= last_.x) measure({2, 1}, {1, middle.y});
    if (at.y == chunk_cells - 1 || corner.y + 2 * half >= last_.y) measure({1, 2}, {middle.x, 1});
  }
  summary.error += gap;
  return summary;
}

}  // namespace daedal::terrain
