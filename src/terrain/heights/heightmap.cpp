// A heightmap's heights and normals between its samples.
#include <daedal/heightmap.hpp>

#include "terrain/checks.hpp"
#include "terrain/heights/grid.hpp"

namespace daedal::terrain {
namespace {

struct PointInCell {
  glm::ivec2 cell;
  glm::vec2 within;
};

PointInCell locate(const Grid& grid, float x, float z) {
  const glm::dvec2 wanted = glm::dvec2(x, z) / glm::dvec2(grid.spacing());
  // In this order a NaN becomes 0.
  const glm::dvec2 at(std::min<double>(grid.last().x, std::max(0.0, wanted.x)),
                      std::min<double>(grid.last().y, std::max(0.0, wanted.y)));
  const glm::ivec2 cell = glm::min(glm::ivec2(at), grid.last() - 1);
  return {cell, glm::vec2(at - glm::dvec2(cell))};
}

}  // namespace

Heightmap::Heightmap(std::shared_ptr<const Grid> grid) : grid_(std::move(grid)) {}

Heightmap::Heightmap(const HeightmapDesc& desc) {
  constexpr std::string_view name = "a heightmap";
  check_size(desc.size, name);
  if (desc.heights.size() != std::size_t(desc.size.width) * desc.size.height) {
    fail(ErrorKind::invalid_argument, "a heightmap of {}x{} cannot have {} heights",
         desc.size.width, desc.size.height, desc.heights.size());
  }
  grid_ = std::make_shared<Grid>(std::vector(desc.heights.begin(), desc.heights.end()), desc.size,
                                 desc.spacing, name);
}

Size Heightmap::size() const { return {grid_->last().x + 1, grid_->last().y + 1}; }
glm::vec2 Heightmap::spacing() const { return grid_->spacing(); }
std::span<const float> Heightmap::heights() const { return grid_->heights(); }
Bounds Heightmap::bounds() const { return grid_->bounds(grid_->root()); }

float Heightmap::height_at(float x, float z) const {
  const auto [cell, within] = locate(*grid_, x, z);
  return grid_->cell_at(cell, 1).height_at(cell, within);
}

glm::vec3 Heightmap::normal_at(float x, float z) const {
  const PointInCell point = locate(*grid_, x, z);
  const auto along_row = [&](int down) {
    return glm::mix(grid_->gradient(point.cell + glm::ivec2(0, down)),
                    grid_->gradient(point.cell + glm::ivec2(1, down)), point.within.x);
  };
  return normal_of(glm::mix(along_row(0), along_row(1), point.within.y));
}

}  // namespace daedal::terrain
