#include "frame/frame_builder.hpp"

#include "frame/light_tiles.hpp"
#include "frame/overlay_plan.hpp"
#include "frame/post_planner.hpp"
#include "frame/view_checks.hpp"

namespace daedal {
namespace {

float mean_scale_of(const glm::mat3& axes) {
  return (glm::length(axes[0]) + glm::length(axes[1]) + glm::length(axes[2])) / 3;
}

}  // namespace

FrameBuilder::FrameBuilder(ResourceStore& store)
    : store_(store), surfaces_(store, arena_), shadows_(surfaces_, arena_) {
  views_.reserve(max_shadow_layers + Mirror::max_count + 2);
}

FrameSnapshot FrameBuilder::build(SceneGraph& scene, const View& view, TargetResource& target,
                                  DrawOrder order, const CallbackResults& known,
                                  const OverlayList* overlay) {
  const bool is_traced = order == DrawOrder::traced;
  check_view(view, is_traced);
  ViewGeometry geometry(view.camera, target.image.size());
  scene.refresh_index();
  arena_.reset();
  surfaces_.begin_frame(geometry, view.effect, scene.time);
  for (RenderQueue* queue : {&opaque_, &refracting_, &blended_, &truth_}) queue->clear();
  stats_ = {};
  callback_results_.begin(scene.instances().size());

  LightList lights = list_lights(scene, geometry, is_traced, arena_);
  shadows_.plan(scene, view, geometry, lights.shadow_requests, order);
  const bool has_shadows = is_traced || !shadows_.layers().empty();
  const Pass pass{geometry, order, has_shadows, target.has_truth(), known};
  // Rays meet whole meshes, hidden or not.
  occlusion_.begin_frame(scene, view, geometry, view.occlusion_culling && !is_traced);
  finder_.detail = {is_traced ? nullptr : &geometry, view.detail_error};
  finder_.for_each(
      scene, geometry.origin(),
      [&](const Bounds& box) { return pass.may_see(box) && !occlusion_.hides_all_in(box); },
      [&](const Placement& placement) {
        if (!occlusion_.hides(placement)) enqueue(placement, pass);
      });
  stats_.objects_culled = scene.index().size() - stats_.objects_drawn;

  ViewSnapshot picture =
      picture_of(scene.environment, view, geometry.empty_view(ViewKind::color, target));
  const std::span<ViewSnapshot> reflections = plan_mirrors(scene, view, pass, picture);
  if (!reflections.empty()) {
    geometry.set_mirrored_frusta(mirrors_.frusta());
    lights = list_lights(scene, geometry, is_traced, arena_);
    shadows_.plan(scene, view, geometry, lights.shadow_requests, order);
  }

  views_.assign(shadows_.views().begin(), shadows_.views().end());
  for (const ViewSnapshot& reflection : reflections)
    add_lit_view(scene.environment, lights, reflection);
  add_lit_view(scene.environment, lights, picture);
  views_.back().post = plan_post_effects(view, views_.back(), scene.instances(), surfaces_, arena_);
  views_.back().overlay = plan_overlay(overlay, store_, arena_);
  if (pass.has_truth) {
    views_.push_back(geometry.empty_view(ViewKind::ground_truth, target));
    views_.back().opaque = truth_.sorted(arena_);
  }
  for (ViewSnapshot& drawn : views_) {
    if (is_traced) {
      drawn.tracing = {&scene.rays(geometry.origin()), view.reflection_depth,
                       view.camera.near_plane, view.camera.far_plane};
    }
    for (const auto draws : {drawn.opaque, drawn.refracting, drawn.blended}) count(draws);
  }
  return {scene.instances(), views_, static_cast<int>(shadows_.layers().size()),
          view.shadow_map_side, textures_of(target)};
}

std::span<TextureResource* const> FrameBuilder::textures_of(TargetResource& target) {
  store_.forget_destroyed_textures(target);
  const std::span textures = arena_.allocate<TextureResource*>(target.textures.size());
  for (std::size_t i = 0; i < textures.size(); ++i) textures[i] = &store_.get(target.textures[i]);
  return textures;
}

void FrameBuilder::enqueue(const Placement& placement, const Pass& pass) {
  if (!pass.may_see(placement.bounds)) return;
  ++stats_.objects_drawn;

  const DrawParameters parameters =
      placement.instance.callback != nullptr ? parameters_of(placement, pass) : DrawParameters{};
  Draw draw = placement.draw();
  for (draw.part = 0; draw.part < placement.mesh.parts.size(); ++draw.part) {
    enqueue_part(placement, draw, parameters, pass);
  }
}

void FrameBuilder::enqueue_part(const Placement& placement, Draw& draw,
                                const DrawParameters& parameters, const Pass& pass) {
  const MeshResource& mesh = placement.mesh;
  const Bounds box = placement.bounds_of(mesh.parts[draw.part]);
  if (mesh.parts.size() > 1 && !pass.may_see(box)) return;
  const Material material = placement.material_of(mesh.parts[draw.part]);
  const auto key = [&] {
    return opaque_key(pass.order, state_of(draw, placement.instance.mesh, material),
                      pass.geometry.distance_to_nearest(box));
  };

  const bool receives = pass.has_shadows && placement.instance.shadows.receives;
  SurfaceForms* forms = &surfaces_.forms(material, mesh, placement.instance);
  for (; forms != nullptr; forms = forms->next_pass) {
    draw.surface = &as_drawn(receives ? surfaces_.receiver(*forms) : forms->plain, parameters,
                             placement.model);
    if (draw.surface->has(feature::blend)) {
      // A material's passes have one key, so they stay together and in order.
      blended_.add(blended_key(pass.geometry.distance_to_centre(box)), draw);
    } else {
      (draw.surface->has(feature::transmission) ? refracting_ : opaque_).add(key(), draw);
    }
    if (!pass.has_truth) continue;

    if (parameters.tint == glm::vec4(1.0F)) {
      draw.surface = surfaces_.truth(*forms, mesh);
    } else {
      SurfaceForms tinted{*draw.surface, forms->is_body};
      draw.surface = surfaces_.truth(tinted, mesh);
    }
    if (draw.surface != nullptr) truth_.add(key(), draw);
  }
}

DrawParameters FrameBuilder::parameters_of(const Placement& placement, const Pass& pass) {
  if (const auto earlier = callback_results_.find(placement.row)) return *earlier;
  const std::optional<DrawParameters> known = pass.known.find(placement.row);
  const DrawParameters parameters = known ? *known : run_callback(*placement.instance.callback);
  callback_results_.add(placement.row, parameters);
  return parameters;
}

DrawParameters FrameBuilder::run_callback(const DrawCallback& callback) {
  DrawParameters parameters;
  store_.registry().set_frozen(true);
  try {
    callback(parameters);
  } catch (...) {
    store_.registry().set_frozen(false);
    throw;
  }
  store_.registry().set_frozen(false);
  return parameters;
}

const Surface& FrameBuilder::as_drawn(const Surface& surface, const DrawParameters& parameters,
                                      const glm::mat4& model) {
  const float scale = surface.thickness > 0 ? mean_scale_of(model) : 1;
  if (parameters.tint == glm::vec4(1.0F) && parameters.emissive == glm::vec3(0.0F) && scale == 1) {
    return surface;
  }
  Surface& changed = arena_.copy(surface);
  changed.base_color *= parameters.tint;
  changed.emissive += parameters.emissive;
  changed.thickness *= scale;
  return changed;
}

void FrameBuilder::take_queues(ViewSnapshot& snapshot) {
  snapshot.opaque = opaque_.sorted(arena_);
  snapshot.refracting = refracting_.sorted(arena_);
  snapshot.blended = blended_.sorted(arena_);
  for (RenderQueue* queue : {&opaque_, &refracting_, &blended_}) queue->clear();
}

ViewSnapshot FrameBuilder::picture_of(const Environment& environment, const View& view,
                                      ViewSnapshot snapshot) {
  take_queues(snapshot);
  snapshot.fog = place_fog(view.fog, view.camera.position, snapshot.origin, view.transparent);
  snapshot.samples = view.samples;
  snapshot.anisotropy = view.anisotropy;
  snapshot.tone_mapping = view.tone_mapping;
  snapshot.transparent = view.transparent;
  if (!view.transparent) {
    snapshot.skybox = environment.skybox ? &store_.get(environment.skybox) : nullptr;
    snapshot.background = view.background;
  }
  return snapshot;
}

std::span<ViewSnapshot> FrameBuilder::plan_mirrors(const SceneGraph& scene, const View& view,
                                                   const Pass& pass, ViewSnapshot& picture) {
  if (!surfaces_.has_mirrors() || pass.order == DrawOrder::traced) return {};
  const bool has_shadows = std::ranges::any_of(
      scene.lights(), [](const SceneNode* node) { return node->light->casts_shadows; });
  const auto fill = [&](const ViewGeometry& geometry, ViewSnapshot& reflection) {
    const Pass mirrored{geometry, pass.order, has_shadows, false, pass.known};
    // The mirror's plane has taken the place of both of the camera's.
    const auto may_show = [&](const Bounds& box) {
      return geometry.frustum().may_see(box) &&
             !(geometry.least_depth_of(box) > view.camera.far_plane);
    };
    callback_results_.settle();
    finder_.for_each(scene, geometry.origin(), may_show,
                     [&](const Placement& placement) { enqueue(placement, mirrored); });
    take_queues(reflection);
  };
  const FrameStats of_the_picture = stats_;
  mirrors_.plan(picture, pass.geometry, view.reflection_depth, std::cref(fill));
  stats_ = of_the_picture;
  return mirrors_.views();
}

void FrameBuilder::add_lit_view(const Environment& environment, const LightList& lights,
                                ViewSnapshot snapshot) {
  snapshot.lighting = {
      .directional_lights = lights.directional,
      .point_lights = lights.points,
      .light_tiles = tile_lights(lights.volumes, snapshot.view_projection, snapshot.size, arena_),
      .shadow_layers = shadows_.layers(),
      .environment_map = environment.map ? &store_.get(environment.map) : nullptr,
      .map_intensity = environment.map_intensity,
      .sky_light = environment.sky_light,
      .ground_light = environment.ground_light,
  };
  views_.push_back(snapshot);
}

void FrameBuilder::count(std::span<const Draw> draws) {
  stats_.draws += draws.size();
  for (const Draw& draw : draws) {
    const StateChanges& changes = draw.changes;
    stats_.state_changes += int{changes.effect} + int{changes.geometry} + int{changes.material};
    if (draw.mesh->primitive == Primitive::triangle) {
      stats_.triangles += draw.mesh->parts[draw.part].index_count / 3;
    }
  }
}

}  // namespace daedal
