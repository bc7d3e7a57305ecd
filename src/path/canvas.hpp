// Painting a search onto a picture of its map, a few events at a time.
#pragma once

#include <cstddef>
#include <daedal/path.hpp>
#include <span>

namespace daedal::path {

// In sRGB. Explored cells go from `first_explored` to `last_explored` as the search goes on.
namespace colors {
inline constexpr Pixel ground{240, 237, 229};
inline constexpr Pixel costly_ground{168, 140, 88};
inline constexpr Pixel water{120, 174, 224};
inline constexpr Pixel wall{52, 58, 74};
inline constexpr Pixel first_explored{150, 218, 200};
inline constexpr Pixel last_explored{134, 140, 226};
inline constexpr Pixel frontier{250, 176, 40};
inline constexpr Pixel route{224, 44, 72};
inline constexpr Pixel waypoints{24, 40, 150};
inline constexpr Pixel start{20, 160, 80};
inline constexpr Pixel goal{200, 30, 160};
inline constexpr Pixel outline{255, 255, 255};
}  // namespace colors

// The map and the trace must outlive it.
class Canvas {
 public:
  // Starts with the bare ground. `cell_pixels` is as for `draw`. `boldness` widens the thinnest
  // lines, for a picture that is seen from afar.
  Canvas(const Map& map, const Trace& trace, int cell_pixels, double boldness = 1);

  // Paints the trace's events up to this many.
  void paint_events(std::size_t count);
  // A maze's thin walls.
  void paint_walls();
  // The path, the waypoints and both ends.
  void paint_route();

  [[nodiscard]] const Image& image() const { return image_; }

 private:
  struct Spot {  // In pixels.
    double x = 0;
    double y = 0;
  };

  [[nodiscard]] Spot center_of(Point cell) const;
  [[nodiscard]] Pixel ground_color(Point cell) const;
  void fill(Point corner, Size size, Pixel color);
  void fill_cell(Point cell, Pixel color);
  void stroke(Spot from, Spot to, double radius, Pixel color);
  void stroke_through(std::span<const Point> cells, double radius, Pixel color);

  const Map* map_;
  const Trace* trace_;
  int cell_pixels_;
  Image image_;
  double pen_;  // The radius of the path's line, in pixels.
  bool jumps_;  // Whether the search passes over cells.
  std::size_t painted_ = 0;
};

}  // namespace daedal::path
