#include "render/cpu/trace/line_plot.hpp"

#include <algorithm>
#include <cmath>

namespace daedal::cpu {
namespace {

class LinePlotter {
 public:
  LinePlotter(const ViewSnapshot& view, std::span<PlottedPixel> pixels)
      : view_(view), size_(view.size.width, view.size.height), pixels_(pixels) {}

  void plot(const TracedPart& part) {
    const Draw& draw = *part.draw;
    const MeshPart& run = draw.mesh->parts[draw.part];
    const auto corners = static_cast<std::uint32_t>(draw.mesh->primitive);
    const auto vertex = [&](std::uint32_t index) {
      const glm::vec3& position =
          part.vertices.positions[draw.mesh->indices[run.first_index + index]];
      return glm::dvec4(draw.model * glm::vec4(position, 1.0F), 1);
    };
    mark_ = {.row = static_cast<std::int32_t>(draw.instance),
             .part = static_cast<std::int32_t>(draw.part)};
    for (std::uint32_t first = 0; first < run.index_count; first += corners, ++mark_.primitive) {
      ends_ = {vertex(first), vertex(first + corners - 1)};
      if (draw.mesh->primitive == Primitive::point) {
        put(glm::floor(glm::dvec2(project(0))), 0);
      } else {
        plot_line();
      }
    }
  }

 private:
  [[nodiscard]] glm::dvec4 at(double along) const { return glm::mix(ends_[0], ends_[1], along); }
  [[nodiscard]] double depth_at(double along) const {
    return glm::dot(glm::dvec4(view_.depth_plane), at(along));
  }
  // Pixels from the top left corner, and 1 / w.
  [[nodiscard]] glm::dvec3 project(double along) const {
    const glm::dvec4 clip = glm::dmat4(view_.view_projection) * at(along);
    return {(glm::dvec2(clip.x, -clip.y) / clip.w + 1.0) / 2.0 * size_, 1 / clip.w};
  }

  // One pixel in each column that the line crosses the middle of, or in each row if it is steep.
  void plot_line() {
    const double near = view_.tracing.near_plane;
    if (depth_at(0) < near && depth_at(1) < near) return;
    const double crossing = (near - depth_at(0)) / (depth_at(1) - depth_at(0));
    const double start = depth_at(0) < near ? crossing : 0;
    const double end = depth_at(1) < near ? crossing : 1;
    const glm::dvec3 from = project(start);
    const glm::dvec3 to = project(end);
    const int axis = std::fabs(to.x - from.x) >= std::fabs(to.y - from.y) ? 0 : 1;
    const double low = std::max(std::min(from[axis], to[axis]), 0.0);
    const double high = std::min(std::max(from[axis], to[axis]), size_[axis]);
    if (!(low < high)) return;
    for (auto step = static_cast<int>(std::ceil(low - 0.5)); step + 0.5 < high; ++step) {
      const double share = (step + 0.5 - from[axis]) / (to[axis] - from[axis]);
      const glm::dvec3 place = glm::mix(from, to, share);
      put(glm::floor(glm::dvec2(place)), glm::mix(start, end, share * to.z / place.z));
    }
  }

  void put(const glm::dvec2& pixel, double along) {
    const bool is_inside = pixel.x >= 0 && pixel.y >= 0 && pixel.x < size_.x && pixel.y < size_.y;
    const double depth = depth_at(along);
    if (!is_inside || !(depth >= view_.tracing.near_plane)) return;
    PlottedPixel& held = pixels_[static_cast<std::size_t>(pixel.y * size_.x + pixel.x)];
    if (!(depth < held.depth)) return;
    held = mark_;
    held.depth = static_cast<float>(depth);
    held.along = static_cast<float>(along);
  }

  const ViewSnapshot& view_;
  glm::dvec2 size_;
  std::span<PlottedPixel> pixels_;
  PlottedPixel mark_;
  std::array<glm::dvec4, 2> ends_{};
};

}  // namespace

std::span<const PlottedPixel> plot_lines(const TracedView& traced, Arena& arena) {
  const ViewSnapshot& view = traced.view();
  std::span<PlottedPixel> pixels;
  for (const std::span<const Draw> draws : {view.opaque, view.refracting, view.blended}) {
    for (const Draw& draw : draws) {
      if (draw.mesh->primitive == Primitive::triangle) continue;
      if (pixels.empty()) {
        pixels = arena.allocate<PlottedPixel>(static_cast<std::size_t>(view.size.width) *
                                              view.size.height);
        std::uninitialized_default_construct(pixels.begin(), pixels.end());
      }
      LinePlotter(view, pixels).plot(traced.part(draw.instance, draw.part));
    }
  }
  return pixels;
}

}  // namespace daedal::cpu
