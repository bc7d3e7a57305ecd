#include "frame/frame_builder.hpp"

#include <algorithm>

#include "core/geometry.hpp"

namespace daedal {
namespace {

glm::mat4 relative_to(glm::mat4 world, const glm::vec3& origin) {
  world[3] -= glm::vec4(origin, 0.0F);
  return world;
}

// A draw with everything that follows from where it is.
Draw placed_draw(const glm::mat4& model) {
  // The cofactors point the way of the inverse transpose, and exist for flattened things too.
  const glm::dmat3 axes(model);
  const glm::dmat3 cofactors(glm::cross(axes[1], axes[2]), glm::cross(axes[2], axes[0]),
                             glm::cross(axes[0], axes[1]));
  const bool mirrored = glm::dot(axes[0], cofactors[0]) < 0;
  const double longest =
      std::max({glm::length(cofactors[0]), glm::length(cofactors[1]), glm::length(cofactors[2])});
  Draw draw;
  draw.model = glm::mat4x3(model);
  if (longest > 0) draw.normal_matrix = cofactors / (mirrored ? -longest : longest);
  draw.mirrored = mirrored;
  return draw;
}

Material material_of(const Instance& instance, const MeshPart& part) {
  return part.material_slot < instance.materials.size() ? instance.materials[part.material_slot]
                                                        : instance.fallback_material;
}

}  // namespace

FrameSnapshot FrameBuilder::build(SceneGraph& scene, const View& view, TargetResource& target,
                                  DrawOrder order) {
  const ViewGeometry geometry(view.camera, target.image.size());
  if (!is_finite(view.background)) {
    fail(ErrorKind::invalid_argument, "a view's background must be finite");
  }
  scene.refresh();
  arena_.reset();
  surfaces_.begin_frame();
  opaque_.clear();
  blended_.clear();
  stats_ = {};

  const std::span<const Instance> instances = scene.instances();
  for (std::uint32_t row = 0; row < instances.size(); ++row) {
    try {
      if (instances[row].visible) enqueue(instances[row], row, geometry, order);
    } catch (const Error& error) {
      fail(error.kind(), "cannot draw node {}: {}", instances[row].id, error.what());
    }
  }

  const Environment& environment = scene.environment;
  ViewSnapshot& snapshot = arena_.copy(ViewSnapshot{});
  snapshot.size = target.image.size();
  snapshot.samples = view.samples;
  snapshot.anisotropy = view.anisotropy;
  snapshot.target = &target;
  snapshot.origin = geometry.origin();
  snapshot.view_projection = geometry.view_projection();
  snapshot.eye = geometry.eye();
  snapshot.opaque = opaque_.sorted(arena_);
  snapshot.blended = blended_.sorted(arena_);
  add_lights(scene, geometry, snapshot);
  snapshot.lighting.sky_light = environment.sky_light;
  snapshot.lighting.ground_light = environment.ground_light;
  snapshot.tone_mapping = view.tone_mapping;
  snapshot.skybox = environment.skybox ? &store_.get(environment.skybox) : nullptr;
  snapshot.sky_rays = geometry.sky_rays();
  snapshot.background = view.background;
  count(snapshot.opaque);
  count(snapshot.blended);
  return {instances, {&snapshot, 1}};
}

void FrameBuilder::enqueue(const Instance& instance, std::uint32_t row,
                           const ViewGeometry& geometry, DrawOrder order) {
  const MeshResource& mesh = store_.get(instance.mesh);
  const glm::mat4 model = relative_to(instance.world, geometry.origin());
  const Bounds whole = transformed(mesh.bounds, model);
  if (!geometry.may_see(whole)) {
    ++stats_.objects_culled;
    return;
  }
  ++stats_.objects_drawn;

  const DrawParameters parameters =
      instance.callback != nullptr ? run_callback(*instance.callback) : DrawParameters{};
  Draw draw = placed_draw(model);
  draw.instance = row;
  draw.mesh = &mesh;
  draw.pose = instance.pose.empty() ? nullptr : &instance.pose;
  for (draw.part = 0; draw.part < mesh.parts.size(); ++draw.part) {
    const MeshPart& part = mesh.parts[draw.part];
    const Bounds box = mesh.parts.size() == 1 ? whole : transformed(part.bounds, model);
    if (mesh.parts.size() > 1 && !geometry.may_see(box)) continue;

    const Material material = material_of(instance, part);
    draw.surface = &with_parameters(surfaces_.surface(material, mesh), parameters);
    if (draw.surface->has(feature::blend)) {
      blended_.add(blended_key(geometry.distance_to_centre(box)), draw);
    } else {
      const DrawState state{draw.surface->features, HandleBits::unpack(instance.mesh.bits).index,
                            HandleBits::unpack(material.bits).index};
      opaque_.add(opaque_key(order, state, geometry.distance_to_nearest(box)), draw);
    }
  }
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

const Surface& FrameBuilder::with_parameters(const Surface& surface,
                                             const DrawParameters& parameters) {
  if (parameters.tint == glm::vec4(1.0F) && parameters.emissive == glm::vec3(0.0F)) return surface;
  Surface& changed = arena_.copy(surface);
  changed.base_color *= parameters.tint;
  changed.emissive += parameters.emissive;
  return changed;
}

void FrameBuilder::add_lights(const SceneGraph& scene, const ViewGeometry& geometry,
                              ViewSnapshot& snapshot) {
  const auto directional = arena_.allocate<DirectionalLight>(scene.lights().size());
  const auto points = arena_.allocate<PointLight>(scene.lights().size());
  std::size_t directional_count = 0;
  std::size_t point_count = 0;
  for (const SceneNode* node : scene.lights()) {
    const Light& light = *node->light;
    const glm::vec3 color = light.color * (light.intensity / pi);
    if (!node->visible_in_world || color == glm::vec3(0.0F)) continue;
    const glm::mat4 model = relative_to(node->world, geometry.origin());
    if (light.type == LightType::directional) {
      const glm::vec3 towards = direction_of(glm::mat3(model) * -light.direction, {0, 1, 0});
      directional[directional_count++] = {towards, color};
      continue;
    }
    const glm::vec3 position = model * glm::vec4(light.position, 1.0F);
    if (light.range == infinity ||
        geometry.may_see({position - light.range, position + light.range})) {
      points[point_count++] = {position, color, 1 / (light.range * light.range)};
    }
  }
  snapshot.lighting.directional_lights = directional.first(directional_count);
  snapshot.lighting.point_lights = points.first(point_count);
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
