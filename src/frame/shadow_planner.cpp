#include "frame/shadow_planner.hpp"

#include <algorithm>

namespace daedal {
namespace {

constexpr std::size_t initial_shadow_parts = 1024;

// Up to this many instances, every caster is looked at, which fits layers to them most tightly.
constexpr std::size_t largest_small_scene = 1024;

constexpr std::array<glm::vec3, 6> cube_face_axes{
    {{0, -1, 0}, {1, 0, 0}, {-1, 0, 0}, {0, 0, 1}, {0, 0, -1}, {0, 1, 0}}};

// One layer would spread a wider cone's texels too thinly, so that gets a cube's faces.
constexpr float widest_single_layer_cosine = 0.4F;

// Whether two boxes in a directional light's space overlap as the light sees them.
bool overlap_from_above(const Bounds& one, const Bounds& other) {
  return one.min.x <= other.max.x && other.min.x <= one.max.x && one.min.y <= other.max.y &&
         other.min.y <= one.max.y;
}

Bounds area_of(const ShadowSquare& square) {
  return {glm::vec3(square.centre - square.width / 2, 0),
          glm::vec3(square.centre + square.width / 2, 0)};
}

bool is_bounded(const Bounds& box) { return is_finite(box.max - box.min); }

}  // namespace

ShadowPlanner::ShadowPlanner(SurfaceCache& surfaces, Arena& arena)
    : surfaces_(surfaces), arena_(arena) {
  casters_.reserve(initial_shadow_parts);
  receivers_.reserve(initial_shadow_parts);
  views_.reserve(max_shadow_layers + cube_face_axes.size());
  layers_.reserve(views_.capacity());
}

void ShadowPlanner::plan(const SceneGraph& scene, const View& view, const ViewGeometry& geometry,
                         std::span<const ShadowRequest> requests, DrawOrder order) {
  views_.clear();
  layers_.clear();
  if (requests.empty() || order == DrawOrder::traced) return;
  origin_ = geometry.origin();
  side_ = view.shadow_map_side;
  order_ = order;
  casters_.clear();
  receivers_.clear();
  scene_ = &scene;
  finder_.detail = {&geometry, view.detail_error};
  finder_.for_each(
      scene, origin_, [&](const Bounds& box) { return geometry.may_show(box); },
      [&](const Placement& placement) { collect_receiver(placement, geometry); });
  if (receivers_.empty()) return;
  has_all_casters_ = scene.index().size() <= largest_small_scene;
  if (has_all_casters_) find_casters([](const Bounds& /*box*/) { return true; });

  for (const ShadowRequest& request : requests) {
    const std::size_t first = layers_.size();
    if (request.volume != nullptr) {
      plan_local(*request.volume);
    } else {
      plan_directional(request.towards_light, geometry, view.shadow_distance);
    }
    if (layers_.size() > max_shadow_layers) {
      layers_.resize(first);
      views_.resize(first);
      return;
    }
    *request.layers = {static_cast<std::uint32_t>(first),
                       static_cast<std::uint32_t>(layers_.size() - first)};
  }
}

void ShadowPlanner::collect_receiver(const Placement& placement, const ViewGeometry& geometry) {
  if (!placement.instance.shadows.receives || !is_bounded(placement.bounds)) return;
  for (const MeshPart& part : placement.mesh.parts) {
    const Extent extent = Extent::of(placement, part);
    if (!geometry.may_show(extent.bounds)) continue;
    const SurfaceForms* forms =
        &surfaces_.forms(placement.material_of(part), placement.mesh, placement.instance);
    while (forms != nullptr && !forms->plain.has(feature::lit)) forms = forms->next_pass;
    if (forms != nullptr) receivers_.push_back(extent);
  }
}

void ShadowPlanner::collect_caster(const Placement& placement) {
  if (!is_bounded(placement.bounds)) return;
  const MeshResource& mesh = placement.mesh;
  Draw draw = placement.draw();
  for (draw.part = 0; draw.part < mesh.parts.size(); ++draw.part) {
    const MeshPart& part = mesh.parts[draw.part];
    const Material material = placement.material_of(part);
    SurfaceForms* forms = &surfaces_.forms(material, mesh, placement.instance);
    for (; forms != nullptr; forms = forms->next_pass) {
      draw.surface = surfaces_.caster(*forms);
      if (draw.surface == nullptr) continue;
      // All that is solid shares one surface, whatever its material.
      const Material shown = draw.surface->has(feature::cutout) ? material : Material{};
      casters_.push_back(
          {Extent::of(placement, part), draw, state_of(draw, placement.instance.mesh, shown)});
    }
  }
}

template <typename Wanted>
void ShadowPlanner::find_casters(const Wanted& wanted) {
  casters_.clear();
  finder_.for_each(
      *scene_, origin_, wanted, [this](const Placement& placement) { collect_caster(placement); },
      SpatialIndex::Among::casters);
}

// Those over both a receiver and a cascade.
void ShadowPlanner::find_casters_over(const glm::mat3& turn, const Cascades& cascades) {
  Bounds covered;
  for (const ShadowSquare& square : std::span(cascades.squares).first(cascades.count)) {
    covered.include(area_of(square));
  }
  const auto border = static_cast<float>(shadow_border * cascades.squares[0].width / side_);
  Bounds receiving;
  for (const Bounds& box : receiver_boxes_) receiving.include({box.min - border, box.max + border});
  const glm::mat4 to_light(turn);
  find_casters([&](const Bounds& unturned) {
    const Bounds box = transformed(unturned, to_light);
    return !is_bounded(box) || (overlap_from_above(box, covered) &&
                                overlap_from_above(box, receiving) && box.max.z >= receiving.min.z);
  });
}

// Those in range that lie between the light and the receivers, or that a filter could reach.
void ShadowPlanner::find_casters_around(const LightVolume& light) {
  Bounds between{light.position, light.position};
  for (const Extent& receiver : receivers_) {
    if (distance_between(light.position, receiver.bounds) <= light.range) {
      between.include(receiver.bounds);
    }
  }
  constexpr double widest_face = 5;  // In metres, a metre from the light.
  const auto border = static_cast<float>(shadow_border * widest_face / side_ *
                                         glm::distance(between.min, between.max));
  between = {between.min - border, between.max + border};
  find_casters([&](const Bounds& box) {
    return overlap(box, between) && distance_between(light.position, box) <= light.range;
  });
}

Bounds ShadowPlanner::turn_casters(const glm::mat3& turn) {
  caster_boxes_.clear();
  caster_boxes_.reserve(casters_.capacity());
  Bounds all;
  for (const Caster& caster : casters_) {
    all.include(caster_boxes_.emplace_back(caster.extent.turned(turn)));
  }
  return all;
}

void ShadowPlanner::plan_directional(const glm::vec3& towards_light, const ViewGeometry& geometry,
                                     float shadow_distance) {
  const glm::dmat3 light_space = light_space_of(towards_light);
  const glm::mat3 turn(light_space);
  receiver_boxes_.clear();
  receiver_boxes_.reserve(receivers_.capacity());
  for (const Extent& receiver : receivers_) receiver_boxes_.push_back(receiver.turned(turn));
  const Bounds all_casters =
      has_all_casters_ ? turn_casters(turn)
                       : transformed(scene_->index().bounds(SpatialIndex::Among::casters),
                                     glm::mat4(turn) * relative_to(glm::mat4(1.0F), origin_));
  if (all_casters.empty()) return;

  const Cascades cascades = choose_cascades(
      {geometry, light_space, all_casters, receiver_boxes_, shadow_distance, side_});
  if (!has_all_casters_ && cascades.count != 0) {
    find_casters_over(turn, cascades);
    turn_casters(turn);
  }
  for (int cascade = cascades.count; cascade-- > 0;) {
    add_cascade(light_space, cascades.squares[cascade]);
  }
}

void ShadowPlanner::add_cascade(const glm::dmat3& light_space, const ShadowSquare& square) {
  const Bounds covered = area_of(square);
  const auto border = static_cast<float>(shadow_border * square.width / side_);
  // Any receiver over or under the square may read this layer.
  Bounds receiving;
  for (const Bounds& box : receiver_boxes_) {
    if (overlap_from_above(box, covered)) receiving.include({box.min - border, box.max + border});
  }

  // Its depths span only the casters: a receiver beyond them compares as one at their end does.
  Bounds held;
  queue_.clear();
  for (std::size_t i = 0; i < casters_.size(); ++i) {
    const Bounds& box = caster_boxes_[i];
    if (overlap_from_above(box, covered) && overlap_from_above(box, receiving) &&
        box.max.z >= receiving.min.z) {
      held.include(box);
      queue_.add(opaque_key(order_, casters_[i].state, receiving.max.z - box.max.z),
                 casters_[i].draw);
    }
  }
  if (held.empty()) held = receiving;
  held.min.z = std::max(held.min.z, receiving.min.z);
  const double slack = border + (held.max.z - held.min.z) / 64.0;
  add_layer(ShadowProjection::parallel(light_space, square, held.min.z - slack, held.max.z + slack,
                                       side_));
}

void ShadowPlanner::plan_local(const LightVolume& light) {
  if (!has_all_casters_) find_casters_around(light);
  float nearest = infinity;
  float farthest = 0;
  for (const Caster& caster : casters_) {
    const Bounds& box = caster.extent.bounds;
    nearest = std::min(nearest, distance_between(light.position, box));
    farthest = std::max(farthest,
                        glm::length(glm::max(box.max - light.position, light.position - box.min)));
  }
  // Depth is the more precise, the farther out the near plane is. A layer's corners see things at
  // under a third of their distance.
  constexpr float near_inside_a_caster = 0.02F;
  const float least_near = std::min(near_inside_a_caster, std::min(farthest, light.range) / 1000);
  const double near = std::max(nearest / 5, least_near);
  if (!std::isnormal(near)) return;

  if (light.cosine >= widest_single_layer_cosine) {
    add_face(light, light.axis, double{light.sine} / light.cosine, near);
  } else {
    for (const glm::vec3& axis : cube_face_axes) add_face(light, axis, 1, near);
  }
}

void ShadowPlanner::add_face(const LightVolume& light, const glm::vec3& axis, double slope,
                             double near) {
  const auto projection = ShadowProjection::from_point(light.position, axis, slope, near, side_);
  const Frustum frustum(projection.view_projection, {side_, side_});
  const auto is_lit = [&](const Extent& extent) {
    return distance_between(light.position, extent.bounds) <= light.range &&
           frustum.may_see(extent.bounds);
  };
  if (std::ranges::none_of(receivers_, is_lit)) return;

  queue_.clear();
  for (const Caster& caster : casters_) {
    if (!is_lit(caster.extent)) continue;
    const float distance = distance_between(light.position, caster.extent.bounds);
    queue_.add(opaque_key(order_, caster.state, distance), caster.draw);
  }
  add_layer(projection);
}

void ShadowPlanner::add_layer(const ShadowProjection& projection) {
  const std::span<const Draw> draws = queue_.sorted(arena_);
  if (draws.empty()) return;
  ViewSnapshot& view = views_.emplace_back();
  view.kind = ViewKind::shadow;
  view.size = {side_, side_};
  view.shadow_layer = static_cast<std::uint32_t>(layers_.size());
  view.origin = origin_;
  view.view_projection = projection.view_projection;
  view.eye = projection.eye;
  view.depth_plane = projection.depth_plane;
  view.opaque = draws;
  layers_.push_back(projection.layer(side_));
}

}  // namespace daedal
