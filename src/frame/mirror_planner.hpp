// Chooses the planes that get a reflection view, and makes those views.
#pragma once

#include <functional>
#include <optional>
#include <span>
#include <vector>

#include "frame/mirror.hpp"
#include "frame/sight_grid.hpp"
#include "frame/view_geometry.hpp"

namespace daedal {

class MirrorPlanner {
 public:
  // Gives a view the lists of all that its geometry sees.
  using Fill = std::function<void(const ViewGeometry&, ViewSnapshot&)>;

  explicit MirrorPlanner(Arena& arena) : arena_(arena) {}

  // Replaces the surfaces of the picture's mirrors with ones that show `views()`. Mirrors in those
  // do likewise, up to `depth` reflections.
  void plan(ViewSnapshot& picture, const ViewGeometry& geometry, int depth, const Fill& fill);

  // Of the last plan, each before any that shows it. They have no lighting yet.
  [[nodiscard]] std::span<ViewSnapshot> views() { return views_; }
  [[nodiscard]] std::span<const Frustum> frusta() const { return frusta_; }

 private:
  // The picture, or a reflection view.
  struct Scope {
    ViewSnapshot view;
    ViewGeometry geometry;
    int depth = 0;       // How often its light is reflected,
    float strength = 1;  // and about how much of it is left.
    std::array<std::span<Draw>, 3> lists{};
    std::span<bool> wanted{};  // The cells that anything shows; empty for all.
    std::optional<SightGrid> grid{};
  };
  // A draw that could be a mirror.
  struct Face {
    Draw* draw = nullptr;
    FlatPatch patch;
    CellRange cells{};
    float worth = 0;  // Its cells, times their strength.
    std::size_t order = 0;
    int plane = -1;
  };
  // The faces of one scope that could share a view.
  struct Plane {
    std::size_t scope = 0;
    glm::dvec4 equation{0.0};
    CellRange cells{};
    float worth = 0;
    float strength = 0;
    bool is_bent = false;
  };

  void find_faces(std::size_t scope_number);
  void sort_into_planes(std::span<Face> faces, std::size_t scope_number);
  // Cells of the plane's scope, which may lie outside its picture.
  [[nodiscard]] CellRange cells_to_draw(const Plane& plane) const;
  // False if it would show nothing.
  bool add_view(int plane_number, const Fill& fill);
  void take_lists(Scope& scope, const std::optional<glm::dvec4>& left_out);
  void hand_out(int plane_number, const Mirror& mirror);
  void find_wanted(int plane_number, const CellRange& cells, Scope& scope);

  Arena& arena_;
  int most_depth_ = 0;
  int cell_side_ = 0;
  int margin_ = 0;  // Cells that a bent mirror may read beyond its own.
  CellRange room_;  // In the picture's cells.
  std::int64_t cells_left_ = 0;
  std::vector<Scope> scopes_;
  std::vector<Face> faces_;
  std::vector<Plane> planes_;
  std::vector<ViewSnapshot> views_;
  std::vector<Frustum> frusta_;
};

}  // namespace daedal
