#include "terrain/chunks/quadtree.hpp"

#include <cmath>

namespace daedal::terrain {
namespace {

// An orthographic camera counts as one with this lens, as far away as gives pixels of its size.
constexpr float orthographic_pixel_angle = 1e-4F;
// Children are grown by this share of the distance at which they appear. A step is then at most
// the pixel error over (this times `full_growth`).
constexpr float grown_by = 0.6F;

}  // namespace

PixelSize::PixelSize(const Camera& camera, Size size) {
  if (camera.orthographic_height > 0) {
    everywhere = camera.orthographic_height / float(size.height);
  } else {
    per_metre = 2 * tangent(camera.view_angle / 2) / float(size.height);
  }
}

Quadtree::Quadtree(const Grid& grid, float pixel_error)
    : grid_(grid), pixel_error_(pixel_error), splits_(grid.node_count()) {
  wanted_.reserve(max_chunks + 1);
}

std::span<const WantedChunk> Quadtree::select(const glm::vec3& eye, PixelSize pixel) {
  eye_ = eye;
  fixed_distance_ = pixel.everywhere / orthographic_pixel_angle;
  const float angle = pixel.everywhere > 0 ? orthographic_pixel_angle : pixel.per_metre;
  // A coarsening stays until the lens changes, so that it cannot flicker.
  if (angle != pixel_angle_) {
    pixel_angle_ = angle;
    coarsening_ = 1;
    plan_splits();
  }
  while (true) {
    wanted_.clear();
    descend(grid_.root(), grid_.root());
    if (wanted_.size() <= max_chunks) return wanted_;
    coarsening_ *= 1.25F;
    plan_splits();
  }
}

void Quadtree::plan_splits() {
  for (int level = 1; level <= grid_.root().level; ++level) {
    const glm::ivec2 count = grid_.count_at(level);
    for (int node = 0; node < count.x * count.y; ++node) {
      const Place place{level, {node % count.x, node / count.x}};
      splits_[grid_.number_of(place)] = plan_split(place);
    }
  }
}

// A node is at most a diagonal farther away than a smaller one that touches it. So if it splits
// that much sooner than all of those, neighbours are never two levels apart.
Quadtree::Split Quadtree::plan_split(Place place) const {
  constexpr float rounding_margin = 1.01F;
  Split split{std::max(grid_.error(place) / (pixel_error_ * pixel_angle_ * coarsening_),
                       relief_distance(place.level))};
  for (int number = 0; number < 16; ++number) {
    const Place smaller{place.level - 1, place.at * 2 + glm::ivec2(number % 4, number / 4) - 1};
    if (!grid_.contains(smaller)) continue;
    const float begins = splits_[grid_.number_of(smaller)].begins;
    if (begins == 0) continue;
    const Bounds box = grid_.bounds(smaller);
    const float diagonal = glm::distance(box.min, box.max);
    split.begins = std::max(split.begins, (begins + diagonal) * rounding_margin);
    if (smaller.parent() == place) split.ends = std::max(split.ends, begins);
  }
  split.ends = std::max(split.ends, split.begins * grown_by);
  return split;
}

float Quadtree::relief_distance(int level) const {
  if (level <= finest_relief_level) return 0;
  const float texel =
      std::min(grid_.spacing().x, grid_.spacing().y) * float(1 << (level - finest_relief_level));
  return texel / (pixels_per_relief_texel * pixel_angle_ * coarsening_);
}

float Quadtree::distance_to(Place place) const {
  if (fixed_distance_ > 0) return fixed_distance_;
  const Bounds box = grid_.bounds(place);
  return glm::distance(eye_, glm::clamp(eye_, box.min, box.max));
}

// 0 if the node is not split. Rounding up keeps the children within the error.
int Quadtree::growth_of_children(Place place) const {
  if (place.level > grid_.root().level) return full_growth;
  const Split split = splits_[grid_.number_of(place)];
  const float distance = distance_to(place);
  if (!(distance < split.begins)) return 0;
  if (distance <= split.ends) return full_growth;
  const float share = (split.begins - distance) / (split.begins - split.ends);
  return std::min(int(share * full_growth) + 1, full_growth);
}

// Two chunks of one level give their edge the lesser growth, so a new one changes nothing there.
ChunkShape Quadtree::shape_of(Place place) const {
  ChunkShape shape{place, growth_of_children(place.parent())};
  for (std::size_t side = 0; side < sides.size(); ++side) {
    const Place neighbour{place.level, place.at + sides[side]};
    const int growth =
        grid_.contains(neighbour) ? growth_of_children(neighbour.parent()) : full_growth;
    shape.edges[side] = {growth == 0, growth == 0 ? growth_of_children(neighbour.parent().parent())
                                                  : std::min(growth, shape.growth)};
  }
  return shape;
}

void Quadtree::descend(Place place, Place relief) {
  if (!grid_.contains(place) || wanted_.size() > max_chunks) return;
  if (growth_of_children(place) == 0) return wanted_.push_back({shape_of(place), relief});
  const bool refines = relief == place && distance_to(place) < relief_distance(place.level);
  for (int quarter = 0; quarter < 4; ++quarter) {
    descend(place.child(quarter), refines ? place.child(quarter) : relief);
  }
}

}  // namespace daedal::terrain
