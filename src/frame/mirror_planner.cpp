#include "frame/mirror_planner.hpp"

#include <algorithm>
#include <ranges>
#include <utility>

#include "core/geometry.hpp"
#include "frame/material_surface.hpp"
#include "resources/flatness.hpp"

namespace daedal {
namespace {

constexpr int most_mirror_depth = 2;
// All views together have at most this many times the pixels of the largest possible one.
constexpr int most_mirrored_pictures = 3;
// Of each view, only the planes of the largest faces compete.
constexpr std::size_t most_planes_in_a_scope = 32;
constexpr std::size_t usual_most_faces = 2048;
constexpr std::size_t usual_most_mirror_bytes = std::size_t{4} << 20U;

// About 160x90 cells. Their side is a multiple of 4, so that a view's first mip levels are exact.
int cell_side_for(Size size) { return 4 * ((std::max(size.width, size.height) + 639) / 640); }

std::int64_t cell_count_of(const CellRange& cells) {
  return std::int64_t{cells.end.x - cells.first.x} * (cells.end.y - cells.first.y);
}

// Only a guess, to rank them by.
float strength_of(const Surface& surface) {
  return surface.material->metallic >= 0.5F ? 1.0F : 0.5F;
}

bool bends_its_normals(const Draw& draw) {
  return draw.surface->has(feature::waves) || draw.surface->has(MaterialSlot::normal) ||
         writes(draw.surface->effect, effects::Field::normal) ||
         draw.mesh->parts[draw.part].has_own_normals;
}

float size_of(const Bounds& box) { return glm::distance(box.min, box.max); }

// With its plane's normal on the front. Nothing if the draw is not a flat mirror.
std::optional<FlatPatch> patch_of(const Draw& draw) {
  const MeshResource& mesh = *draw.mesh;
  const MeshPart& part = mesh.parts[draw.part];
  if (part.flat_normal == glm::vec3(0.0F) || draw.pose != nullptr ||
      !reflects_the_scene(*draw.surface)) {
    return std::nullopt;
  }
  const glm::dvec3 normal = glm::normalize(glm::dvec3(draw.normal_matrix * part.flat_normal));
  const glm::dvec3 point =
      draw.model * glm::vec4(mesh.positions[mesh.indices[part.first_index]], 1);
  const Bounds box = transformed({part.bounds.min - mesh.pivot, part.bounds.max - mesh.pivot},
                                 glm::mat4(draw.model));
  const float slack = flatness_tolerance * size_of(box) + 1.0e-6F * float(glm::length(point));
  if (!is_finite(glm::vec4(normal, slack))) return std::nullopt;
  return FlatPatch{{normal, -glm::dot(normal, point)}, {box.min - slack, box.max + slack}};
}

// Whichever way either faces.
bool lies_in(const FlatPatch& patch, const glm::dvec4& plane) {
  const glm::dvec3 centre = (patch.box.min + patch.box.max) * 0.5F;
  const glm::dvec3 own(patch.plane);
  const glm::dvec3 point = centre - own * glm::dot(patch.plane, glm::dvec4(centre, 1));
  return glm::length(glm::cross(own, glm::dvec3(plane))) <= 2 * flatness_tolerance &&
         std::abs(glm::dot(plane, glm::dvec4(point, 1))) <=
             flatness_tolerance * (size_of(patch.box) + glm::length(point));
}

// Turns the patch's normal to the eye. False if that side is not drawn.
bool turn_to_eye(FlatPatch& patch, const Surface& surface, const glm::vec4& eye) {
  constexpr double edge_on = 1.0e-5;
  const double height = glm::dot(patch.plane, glm::dvec4(eye));
  if (height < 0) patch.plane = -patch.plane;
  return std::abs(height) > edge_on &&
         (surface.has(feature::double_sided) || (height < 0) == surface.has(feature::backs_only));
}

bool shows_nothing(const ViewSnapshot& view) {
  return view.skybox == nullptr && view.opaque.empty() && view.refracting.empty() &&
         view.blended.empty();
}

// After some draws have got other surfaces.
void mark_changes(std::span<Draw> draws) {
  for (std::size_t i = 1; i < draws.size(); ++i) {
    draws[i].changes.effect |= draws[i].surface->features != draws[i - 1].surface->features;
    draws[i].changes.material |= draws[i].surface != draws[i - 1].surface;
  }
}

}  // namespace

void MirrorPlanner::plan(ViewSnapshot& picture, const ViewGeometry& geometry, int depth,
                         const Fill& fill) {
  scopes_.clear();
  faces_.clear();
  planes_.clear();
  views_.clear();
  frusta_.clear();
  if (depth == 0) return;
  // So that nothing is allocated as more mirrors come into view.
  scopes_.reserve(Mirror::max_count + 2);
  faces_.reserve(usual_most_faces);
  planes_.reserve(most_planes_in_a_scope * (Mirror::max_count + 1));
  views_.reserve(Mirror::max_count);
  frusta_.reserve(Mirror::max_count);
  arena_.reserve(usual_most_mirror_bytes);

  most_depth_ = std::min(depth, most_mirror_depth);
  cell_side_ = cell_side_for(picture.size);
  const glm::ivec2 cells =
      (glm::ivec2(picture.size.width, picture.size.height) + cell_side_ - 1) / cell_side_;
  margin_ = cells.y / 24 + 1;
  room_ = {glm::ivec2(-margin_), cells + margin_};
  const glm::ivec2 most(max_image_side / cell_side_);
  if (glm::any(glm::greaterThan(room_.end - room_.first, most)))
    room_ = {{}, glm::min(cells, most)};
  cells_left_ = most_mirrored_pictures * cell_count_of(room_);

  take_lists(scopes_.emplace_back(Scope{picture, geometry}), std::nullopt);
  find_faces(0);
  while (scopes_.size() <= Mirror::max_count && !planes_.empty()) {
    const auto best = std::ranges::max_element(planes_, {}, &Plane::worth);
    if (best->worth == 0) break;
    best->worth = 0;
    if (add_view(static_cast<int>(best - planes_.begin()), fill)) find_faces(scopes_.size() - 1);
  }

  for (const Scope& scope : scopes_ | std::views::reverse) {
    for (const std::span<Draw> draws : scope.lists) mark_changes(draws);
    if (scope.depth == 0) break;
    views_.push_back(scope.view);
    frusta_.push_back(scope.geometry.frustum());
  }
  picture = scopes_.front().view;
}

// Copies the view's lists, without the mirrors in a plane.
void MirrorPlanner::take_lists(Scope& scope, const std::optional<glm::dvec4>& left_out) {
  const std::array lists{&scope.view.opaque, &scope.view.refracting, &scope.view.blended};
  for (std::size_t list = 0; list < lists.size(); ++list) {
    const std::span<Draw> kept = arena_.allocate<Draw>(lists[list]->size());
    std::size_t count = 0;
    bool follows_gap = false;
    for (const Draw& draw : *lists[list]) {
      const std::optional<FlatPatch> patch = left_out ? patch_of(draw) : std::nullopt;
      const bool is_left_out = patch && lies_in(*patch, *left_out);
      if (!is_left_out) kept[count++] = draw;
      if (!is_left_out && follows_gap) kept[count - 1].changes = {};
      follows_gap = is_left_out;
    }
    *lists[list] = scope.lists[list] = kept.first(count);
  }
}

void MirrorPlanner::find_faces(std::size_t scope_number) {
  Scope& scope = scopes_[scope_number];
  if (scope.depth == most_depth_) return;
  const std::size_t first = faces_.size();
  for (const std::span<Draw> draws : scope.lists) {
    for (Draw& draw : draws) {
      std::optional<FlatPatch> patch = patch_of(draw);
      if (!patch || !turn_to_eye(*patch, *draw.surface, scope.view.eye)) continue;
      faces_.push_back({.draw = &draw, .patch = *patch, .order = faces_.size()});
    }
  }
  const std::span<Face> faces = std::span(faces_).subspan(first);
  if (faces.empty()) return;

  SightGrid& grid = scope.grid.emplace(scope.view, cell_side_, arena_);
  grid.add_occluders(scope.view.opaque);
  for (Face& face : faces) {
    int count = 0;
    grid.for_each_cell_of(face.patch, [&](glm::ivec2 cell) {
      if (!scope.wanted.empty() && !scope.wanted[cell.y * grid.size().x + cell.x]) return;
      face.cells.include({cell, cell + 1});
      ++count;
    });
    face.worth = float(count) * scope.strength * strength_of(*face.draw->surface);
  }
  sort_into_planes(faces, scope_number);
}

void MirrorPlanner::sort_into_planes(std::span<Face> faces, std::size_t scope_number) {
  std::ranges::sort(faces, {}, [](const Face& face) { return std::pair(-face.worth, face.order); });
  const auto first = std::ssize(planes_);
  for (Face& face : faces) {
    if (face.worth == 0) break;
    auto plane = std::find_if(planes_.begin() + first, planes_.end(), [&](const Plane& known) {
      return lies_in(face.patch, known.equation);
    });
    if (plane == planes_.end()) {
      if (planes_.size() - first == most_planes_in_a_scope) continue;
      plane = planes_.insert(plane, {scope_number, face.patch.plane});
    }
    face.plane = static_cast<int>(plane - planes_.begin());
    plane->cells.include(face.cells);
    plane->worth += face.worth;
    plane->strength = std::max(plane->strength, strength_of(*face.draw->surface));
    plane->is_bent |= bends_its_normals(*face.draw);
  }
}

CellRange MirrorPlanner::cells_to_draw(const Plane& plane) const {
  const CellRange limit =
      plane.scope == 0 ? room_ : CellRange{{}, scopes_[plane.scope].grid->size()};
  // One more cell makes up for what the grid can miss.
  const int margin = plane.is_bent ? margin_ : 1;
  return {glm::clamp(plane.cells.first - margin, limit.first, limit.end - 1),
          glm::min(plane.cells.end + margin, limit.end)};
}

bool MirrorPlanner::add_view(int plane_number, const Fill& fill) {
  const Plane& plane = planes_[plane_number];
  const Scope& outer = scopes_[plane.scope];
  const CellRange cells = cells_to_draw(plane);
  if (cell_count_of(cells) > cells_left_) return false;
  const auto in_pixels = [this](const CellRange& range) {
    const glm::ivec2 sides = (range.end - range.first) * cell_side_;
    return Size{sides.x, sides.y};
  };
  const ViewGeometry geometry =
      outer.geometry.mirrored(plane.equation, cells.first * cell_side_, in_pixels(cells));
  Scope scope{geometry.empty_view(ViewKind::reflection, *scopes_.front().view.target), geometry,
              outer.depth + 1, outer.strength * plane.strength};
  ViewSnapshot& view = scope.view;
  view.target = nullptr;
  view.skybox = outer.view.skybox;
  fill(geometry, view);
  take_lists(scope, plane.equation);
  if (shows_nothing(view)) return false;

  view.samples = plane.is_bent ? 1 : outer.view.samples;
  view.anisotropy = outer.view.anisotropy;
  view.tone_mapping = outer.view.tone_mapping;
  view.transparent = view.skybox == nullptr;
  view.fog = outer.view.fog.beyond(glm::vec4(plane.equation), view.eye, view.transparent);
  view.mirror = &arena_.copy(
      Mirror{.number = static_cast<int>(scopes_.size()) - 1,
             .view_projection = view.view_projection,
             .size = view.size,
             .room = in_pixels(room_),
             .normal = glm::vec3(plane.equation),
             .is_bent = plane.is_bent,
             // Parallel rays would carry any bend far outside the view.
             .farthest = geometry.orthographic()
                             ? scopes_.front().geometry.camera().orthographic_height / 2
                             : 1.0e6F});
  hand_out(plane_number, *view.mirror);
  if (scope.depth < most_depth_) find_wanted(plane_number, cells, scope);
  cells_left_ -= cell_count_of(cells);
  scopes_.push_back(scope);
  return true;
}

void MirrorPlanner::hand_out(int plane_number, const Mirror& mirror) {
  const Surface* plain = nullptr;
  Surface* mirroring = nullptr;
  for (const Face& face : faces_) {
    if (face.plane != plane_number) continue;
    if (std::exchange(plain, face.draw->surface) != face.draw->surface) {
      mirroring = &arena_.copy(*plain);
      mirroring->features |= feature::mirror;
      mirroring->mirror = &mirror;
    }
    face.draw->surface = mirroring;
  }
}

void MirrorPlanner::find_wanted(int plane_number, const CellRange& cells, Scope& scope) {
  scope.wanted = arena_.allocate<bool>(cell_count_of(cells));
  std::ranges::fill(scope.wanted, false);
  const int columns = cells.end.x - cells.first.x;
  for (const Face& face : faces_) {
    if (face.plane != plane_number) continue;
    scopes_[planes_[plane_number].scope].grid->for_each_cell_of(face.patch, [&](glm::ivec2 cell) {
      if (glm::clamp(cell, cells.first, cells.end - 1) != cell) return;
      scope.wanted[(cell.y - cells.first.y) * columns + cells.end.x - 1 - cell.x] = true;
    });
  }
}

}  // namespace daedal
