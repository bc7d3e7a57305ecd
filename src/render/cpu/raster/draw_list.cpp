#include "render/cpu/raster/draw_list.hpp"

#include <glm/matrix.hpp>

#include "core/fail.hpp"
#include "core/geometry.hpp"
#include "render/cpu/view_textures.hpp"

namespace daedal::cpu {
namespace {

// Brings the view into the mesh's space, where its meshlets' bounds are.
void prepare_culling(const ViewSnapshot& view, RasterDraw& raster) {
  const Draw& draw = *raster.draw;

  const glm::mat4 rows = glm::transpose(raster.mesh_to_clip);
  // A pixel's margin is for lines, points and rounding.
  const glm::vec4 wide = rows[3] * (1 + 2 / static_cast<float>(view.size.width));
  const glm::vec4 high = rows[3] * (1 + 2 / static_cast<float>(view.size.height));
  raster.frustum = {wide + rows[0], wide - rows[0], high + rows[1], high - rows[1],
                    rows[3] - rows[2]};
  for (glm::vec4& plane : raster.frustum) {
    const float slope = glm::length(glm::vec3(plane));
    plane = std::isnormal(slope) ? plane / slope : glm::vec4(0.0F);
  }
  if (draw.surface->has(feature::double_sided | feature::backs_only)) return;
  const glm::vec4 eye = glm::inverse(glm::dmat4(draw.model)) * glm::dvec4(view.eye);
  if (is_finite(eye)) raster.eye = eye;
}

}  // namespace

RasterFrame list_draws(const ViewSnapshot& view, MeshletBuilder& meshlets, PosedMeshes& poses,
                       SharedValueKernel shared_values, Arena& arena) {
  prepare_surroundings(view);
  const auto draws =
      arena.allocate<RasterDraw>(view.opaque.size() + view.refracting.size() + view.blended.size());
  EffectPreparer effects(shared_values, view.origin, arena);
  RasterDraw* next = draws.data();
  std::size_t batch_count = 0;
  const auto add = [&](const Draw& draw) {
    const Surface& surface = *draw.surface;
    if (draw.changes.material) prepare_textures(surface);
    const MeshletSet& set = meshlets.meshlets_of(
        *draw.mesh, surface.has(feature::blend) ? PrimitiveOrder::given : PrimitiveOrder::any);
    const std::size_t count = set.of_part(draw.part).size();
    if (batch_count + count >= primitive_id::max_batches) {
      fail(ErrorKind::limit, "a view can hold at most {} runs of up to {} primitives",
           primitive_id::max_batches - 1, max_meshlet_primitives);
    }
    const DrawEffect* effect = effects.prepare(draw);
    *next = {.draw = &draw,
             .meshlets = &set,
             .vertices = poses.vertices_of(draw, set),
             .effect = effect,
             .needs = VaryingNeeds(surface, view).with(effect),
             .first_id = primitive_id::first_of_batch(batch_count),
             .last_id = primitive_id::first_of_batch(batch_count + count) - 1,
             .mesh_to_clip = view.view_projection * glm::mat4(draw.model),
             .frustum = {},
             .eye = {}};
    // Meshlets' bounds do not follow a pose.
    if (count > 1 && draw.pose == nullptr) prepare_culling(view, *next);
    ++next;
    batch_count += count;
  };

  std::ranges::for_each(view.opaque, add);
  const std::size_t opaque_batch_count = batch_count;
  std::ranges::for_each(view.refracting, add);
  std::ranges::for_each(view.blended, add);
  return {.shading = {.view = &view, .shadow_maps = {}},
          .size = view.size,
          .instances = {},
          .draws = draws,
          .batches = arena.allocate<Batch>(batch_count),
          .opaque_batch_count = opaque_batch_count};
}

void begin_batches(const RasterFrame& frame, std::size_t first, std::size_t end) {
  auto draw = std::ranges::lower_bound(frame.draws, primitive_id::first_of_batch(first), {},
                                       &RasterDraw::last_id);
  for (std::size_t batch = first; batch < end; ++batch) {
    if (primitive_id::first_of_batch(batch) > draw->last_id) ++draw;
    const MeshletSet& set = *draw->meshlets;
    const Meshlet& meshlet =
        set.of_part(draw->draw->part)[batch - primitive_id::batch_of(draw->first_id)];
    frame.batches[batch] = {&*draw, &meshlet, &set.corners[meshlet.first_primitive],
                            meshlet.first_vertex};
  }
}

}  // namespace daedal::cpu
