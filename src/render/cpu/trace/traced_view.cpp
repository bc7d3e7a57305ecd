#include "render/cpu/trace/traced_view.hpp"

#include <algorithm>
#include <glm/matrix.hpp>

#include "render/cpu/trace/line_plot.hpp"
#include "render/cpu/view_textures.hpp"

namespace daedal::cpu {
namespace {

CameraRays camera_rays_of(const ViewSnapshot& view) {
  const glm::vec2 per_pixel = glm::vec2(2, -2) / glm::vec2(view.size.width, view.size.height);
  if (view.eye.w != 0) {
    const auto& [centre, right, up] = view.sky_rays;
    return {.origin = view.eye,
            .direction = centre - right + up,
            .direction_steps = {right * per_pixel.x, up * per_pixel.y}};
  }
  const glm::dmat4 from_clip = glm::inverse(glm::dmat4(view.view_projection));
  return {.origin = from_clip * glm::dvec4(-1, 1, 1, 1),
          .origin_steps = {glm::vec3(from_clip[0]) * per_pixel.x,
                           glm::vec3(from_clip[1]) * per_pixel.y},
          .direction = view.depth_plane,
          .origin_depth = view.tracing.near_plane};
}

bool covers(const Surface& surface) {
  return !surface.has(feature::blend) || surface.pass.blend == Blend::none ||
         surface.pass.blend == Blend::alpha;
}

void add_roles(const TracedPass& pass, bool casts_shadows, TracedPart& part) {
  const Surface& surface = *pass.surface;
  const bool is_opaque = pass.sight == Sight::picture && !surface.is_translucent() &&
                         !surface.has(feature::cutout | feature::transmission);
  Role& role = part.roles[static_cast<int>(pass.sight)];
  // Each side is as opaque as the first pass that shows on it, and the part only if both are.
  if ((shows_fronts(surface) && !role.fronts) || (shows_backs(surface) && !role.backs)) {
    role.is_opaque = is_opaque && (role.is_opaque || (!role.fronts && !role.backs));
  }
  role.fronts = role.fronts || shows_fronts(surface);
  role.backs = role.backs || shows_backs(surface);

  const bool is_hidden =
      surface.has(feature::blend) && surface.pass.depth_test == DepthTest::hidden;
  if (!casts_shadows || !covers(surface) || is_hidden) return;
  // The first pass that shows fronts casts the shadow, or else the first of all.
  if (part.body != nullptr && (shows_fronts(*part.body->surface) || !shows_fronts(surface))) return;
  part.body = &pass;
  part.roles[static_cast<int>(Sight::shadow)] = {true, true, is_opaque};
}

Vertices vertices_of(const Draw& draw, const RayStructure& structure) {
  if (draw.pose != nullptr) return structure.bent_vertices(draw.instance);
  return {draw.mesh->positions, draw.mesh->normals, draw.mesh->tangents};
}

// A material's passes come in their order.
void add_pass(const Draw& draw, const DrawEffect* effect, Arena& arena, TracedView& traced) {
  std::span<TracedPart>& parts = traced.parts[draw.instance];
  if (parts.empty()) {
    parts = arena.allocate<TracedPart>(draw.mesh->parts.size());
    std::uninitialized_default_construct(parts.begin(), parts.end());
  }
  const Surface& surface = *draw.surface;
  const bool is_x_ray =
      surface.has(feature::blend) && surface.pass.depth_test != DepthTest::visible;
  traced.has_x_rays = traced.has_x_rays || is_x_ray;

  TracedPart& part = parts[draw.part];
  part.draw = &draw;
  part.vertices = vertices_of(draw, traced.structure());
  part.needs = part.needs.with(VaryingNeeds(surface, traced.view()).with(effect));
  part.top =
      &arena.copy(TracedPass{&surface, effect, is_x_ray ? Sight::x_ray : Sight::picture, part.top});
  add_roles(*part.top, traced.instances[draw.instance].shadows.casts, part);
}

}  // namespace

TracedView trace_view(const ViewSnapshot& view, std::span<const Instance> instances,
                      SharedValueKernel shared_values, Arena& arena) {
  ViewSnapshot& reflected = arena.copy(view);
  reflected.tone_mapping = unlimited_light;
  reflected.transparent = false;
  const glm::vec3 to_anchor = glm::abs(view.tracing.structure->anchor() - view.origin);
  TracedView traced{.shown = {.view = &view, .shadow_maps = {}},
                    .reflected = {.view = &reflected, .shadow_maps = {}},
                    .instances = instances,
                    .parts = arena.allocate<std::span<TracedPart>>(instances.size()),
                    .camera = camera_rays_of(view),
                    .plot = {},
                    .anchor_distance = std::max({to_anchor.x, to_anchor.y, to_anchor.z})};
  std::uninitialized_default_construct(traced.parts.begin(), traced.parts.end());

  prepare_surroundings(view);
  EffectPreparer effects(shared_values, view.origin, arena);
  for (const std::span<const Draw> draws : {view.opaque, view.refracting, view.blended}) {
    for (const Draw& draw : draws) {
      if (draw.changes.material) prepare_textures(*draw.surface);
      add_pass(draw, effects.prepare(draw), arena, traced);
    }
  }
  traced.plot = plot_lines(traced, arena);
  return traced;
}

}  // namespace daedal::cpu
