// The geometry phase: from one meshlet of one draw to fragments and large triangles.
#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "render/cpu/raster/geometry_phase.cpp"
#include <hwy/foreach_target.h>
// The rest is compiled once for each instruction set.
#include "core/prefetch.hpp"
#include "render/cpu/raster/kernels.hpp"
#include "render/cpu/raster/small_triangles-inl.hpp"
#include "render/cpu/raster/vertices-inl.hpp"
#include "render/cpu/simd_targets.hpp"

HWY_BEFORE_NAMESPACE();
namespace daedal::cpu::HWY_NAMESPACE {
namespace {

bool may_show(const RasterDraw& draw, const Meshlet& meshlet) {
  for (const glm::vec4& plane : draw.frustum) {
    if (glm::dot(plane, glm::vec4(meshlet.centre, 1.0F)) < -meshlet.radius) return false;
  }
  const glm::vec3 from_eye = meshlet.centre * draw.eye.w - glm::vec3(draw.eye);
  const float reach = meshlet.radius * draw.eye.w;
  return !(glm::dot(from_eye, meshlet.cone_axis) >
           meshlet.cone_sine * (glm::length(from_eye) + reach) + reach);
}

// Has a meshlet's positions and corners on their way from memory.
void prefetch_meshlet(const Batch& batch) {
  prefetch(&batch.draw->vertices.positions_and_u[batch.first_vertex], batch.meshlet->vertex_count);
  prefetch(batch.corners, batch.meshlet->primitive_count);
}

// Returns the pixels around the vertices that need no clipping.
PixelRect project(const RasterFrame& frame, const Batch& batch, SetupVertices& out) {
  // A little inside the clipper's band, so that rounding cannot make the two disagree.
  constexpr float safe_band = (guard_band - 1) * subpixels;
  const glm::vec2 centre = glm::vec2(frame.size.width, frame.size.height) * (subpixels / 2.0F);
  const Draw& draw = *batch.draw->draw;
  const Meshlet& meshlet = *batch.meshlet;
  const glm::vec4* positions = &batch.draw->vertices.positions_and_u[batch.first_vertex];
  Int low_x = splat(INT32_MAX);
  Int low_y = low_x;
  Int high_x = splat(INT32_MIN);
  Int high_y = high_x;
  for (int first = 0; first < meshlet.vertex_count; first += lanes) {
    const Vec3 position = load_vec4(positions + first).xyz;
    const Vec4 clip = to_clip(frame.view().view_projection, to_world(draw, position));
    const Float inverse_w = 1.0F / clip.w;
    const Float right = clip.xyz.x * inverse_w * centre.x;
    const Float up = clip.xyz.y * inverse_w * centre.y;
    const Mask exists = for_floats(count_from(first) < splat(meshlet.vertex_count));
    const Mask in_band =
        hn::And(exists, hn::And(hn::Abs(right) < splat(safe_band), hn::Abs(up) < splat(safe_band)));
    const Mask usable = hn::And(in_band, hn::And(clip.xyz.z <= clip.w, inverse_w > splat(0.0F)));
    const Int x = nearest_int(hn::IfThenElseZero(usable, right + centre.x));
    const Int y = nearest_int(hn::IfThenElseZero(usable, centre.y - up));
    const Int flags =
        hn::IfThenZeroElse(for_ints(usable), splat(ScreenVertex::needs_clipping)) +
        hn::IfThenElseZero(for_ints(clip.xyz.z > clip.w), splat(ScreenVertex::before_near_plane));
    store_quads({x, y, bits_of(clip.xyz.z * inverse_w), flags}, &out.screen[first],
                sizeof(ScreenVertex));
    low_x = hn::Min(low_x, hn::IfThenElse(for_ints(usable), x, low_x));
    low_y = hn::Min(low_y, hn::IfThenElse(for_ints(usable), y, low_y));
    high_x = hn::Max(high_x, x);
    high_y = hn::Max(high_y, y);
  }
  return {least_lane(low_x) >> subpixel_bits, least_lane(low_y) >> subpixel_bits,
          greatest_lane(high_x) >> subpixel_bits, greatest_lane(high_y) >> subpixel_bits};
}

// What only `TriangleSetup` needs.
void complete_vertices(const RasterFrame& frame, const Batch& batch, SetupVertices& out) {
  const VaryingNeeds needs = batch.draw->needs;
  const VertexArrays set = batch.draw->vertices;
  const bool depth_only = frame.is_depth_only(*batch.draw);
  const Vec4 unused{grey(splat(0.0F)), splat(0.0F)};
  MeshVertex vertex{unused, unused, unused, unused, unused};
  for (int first = 0; first < batch.meshlet->vertex_count; first += lanes) {
    const std::size_t at = batch.first_vertex + first;
    vertex.position_and_u = load_vec4(&set.positions_and_u[at]);
    vertex.normal_and_v = load_vec4(&set.normals_and_v[at]);
    if (needs.tangents) vertex.tangent = load_vec4(&set.tangents[at]);
    if (needs.color_channels != 0) vertex.color = load_vec4(&set.colors[at]);
    if (needs.uv[1]) vertex.second_uv = load_vec4(&set.second_uvs[at]);
    const WideVaryings varyings = shade_vertex(*batch.draw->draw, needs, vertex);
    const Vec4 clip = to_clip(frame.view().view_projection, get3(varyings, varying::position));
    store_quads({bits_of(clip.xyz.x), bits_of(clip.xyz.y), bits_of(clip.xyz.z), bits_of(clip.w)},
                &out.clip[first], sizeof(glm::vec4));
    for (std::size_t i = 0; i < varyings.size() && !depth_only; i += 4) {
      store_quads({bits_of(varyings[i]), bits_of(varyings[i + 1]), bits_of(varyings[i + 2]),
                   bits_of(varyings[i + 3])},
                  &out.varyings[first][i], sizeof(SetupVertices::Varyings));
    }
  }
}

Fragments keep_fragments(FragmentList& fragments, TaskMemory& memory) {
  // Tiles read whole vectors. The room is the same for every instruction set.
  auto* places = memory.allocate<std::int32_t>(fragments.count + max_lanes);
  auto* depths = memory.allocate<std::int32_t>(fragments.count + max_lanes);
  store(splat(0), fragments.depths[fragments.count]);
  Int nearest = splat(0);
  for (int i = 0; i < fragments.count; i += lanes) {
    store(load(fragments.places[i]), places[i]);
    store(load(fragments.depths[i]), depths[i]);
    nearest = hn::Max(nearest, load(fragments.depths[i]));
  }
  auto* triangles = memory.allocate<MediumTriangle>(fragments.triangle_count);
  auto* triangle_places = memory.allocate<std::uint8_t>(fragments.triangle_count);
  std::copy_n(fragments.triangles.begin(), fragments.triangle_count * sizeof(MediumTriangle),
              reinterpret_cast<std::byte*>(triangles));
  std::copy_n(fragments.triangle_places.begin(), fragments.triangle_count, triangle_places);
  const auto nearest_fragment = std::bit_cast<float>(greatest_lane(nearest));
  return {places,
          depths,
          triangles,
          triangle_places,
          fragments.count,
          fragments.triangle_count,
          std::max(nearest_fragment, fragments.nearest_triangle)};
}

// One bit for each primitive of a meshlet.
using PrimitiveMask = std::array<std::uint64_t, max_meshlet_primitives / 64>;

// Returns the triangles that are left to set up one by one.
PrimitiveMask take_small_triangles(const RasterFrame& frame, const SetupVertices& vertices,
                                   const PixelRect& extent, TaskMemory& memory, Batch& batch) {
  const Draw& draw = *batch.draw->draw;
  const Meshlet& meshlet = *batch.meshlet;
  const PixelRect shown = extent.within(pixels_of(frame.size));
  const bool rasterise =
      !draw.surface->has(feature::blend | feature::cutout) && !shown.empty() &&
      std::max(shown.right - shown.left, shown.bottom - shown.top) < fragment::max_meshlet_side;
  const int max_side = frame.is_depth_only(*batch.draw) ? MediumTriangle::max_side_for_depth
                                                        : MediumTriangle::max_side;
  const int samples = frame.view().samples;
  PrimitiveMask left{};
  Fragments* kept = nullptr;
  for (int sample = 0; sample < samples; ++sample) {
    FragmentList fragments;
    SmallTriangles small(frame.size, sample_place(sample, samples), draw, rasterise ? max_side : 0,
                         fragments);
    for (int first = 0; first < meshlet.primitive_count; first += lanes) {
      left[first / 64] |= small.add(vertices.screen.data(), batch.corners + first, first,
                                    meshlet.primitive_count - first)
                          << (first % 64);
    }
    if (fragments.count == 0 && fragments.triangle_count == 0) continue;
    if (kept == nullptr) {
      batch.fragments = kept = memory.allocate<Fragments>(samples);
      std::fill_n(kept, samples, Fragments{});
      batch.bounds = shown;
    }
    kept[sample] = keep_fragments(fragments, memory);
  }
  return left;
}

void set_up_batch(const RasterFrame& frame, std::size_t number, TaskMemory& memory) {
  Batch& batch = frame.batches[number];
  const Draw& draw = *batch.draw->draw;
  const Meshlet& meshlet = *batch.meshlet;

  SetupVertices vertices;
  PrimitiveMask left{~std::uint64_t{0}, ~std::uint64_t{0}};
  if (draw.mesh->primitive == Primitive::triangle) {
    const PixelRect extent = project(frame, batch, vertices);
    left = take_small_triangles(frame, vertices, extent, memory, batch);
    if (left == PrimitiveMask{}) return;
  }

  complete_vertices(frame, batch, vertices);
  TriangleSetup setup(frame, *batch.draw, vertices, memory);

  for (int word = 0; word < std::ssize(left); ++word) {
    for (std::uint64_t bits = left[word]; bits != 0; bits &= bits - 1) {
      const int place = 64 * word + std::countr_zero(bits);
      if (place >= meshlet.primitive_count) break;
      setup.add(batch.corners[place],
                primitive_id::at_place(primitive_id::first_of_batch(number), place));
    }
  }
  setup.finish(batch);
}

}  // namespace

void set_up_batches(const RasterFrame& frame, std::size_t first, std::size_t end,
                    TaskMemory& memory) {
  // Each batch waits for its vertices while the one before it is set up.
  std::size_t waiting = end;
  for (std::size_t number = first; number < end; ++number) {
    const Batch& batch = frame.batches[number];
    if (!may_show(*batch.draw, *batch.meshlet)) continue;
    prefetch_meshlet(batch);
    if (waiting != end) set_up_batch(frame, waiting, memory);
    waiting = number;
  }
  if (waiting != end) set_up_batch(frame, waiting, memory);
}

}  // namespace daedal::cpu::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace daedal::cpu {

GeometryKernel geometry_kernel(std::size_t simd_target) {
  constexpr std::array<GeometryKernel, simd_target_names.size()> kernels =
      DAEDAL_KERNEL_TABLE(set_up_batches);
  return kernels.at(simd_target);
}

}  // namespace daedal::cpu
#endif
