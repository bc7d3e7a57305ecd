// What a flat mirror shows of its reflection view.
#if defined(DAEDAL_MIRROR_INL) == defined(HWY_TARGET_TOGGLE)
#ifdef DAEDAL_MIRROR_INL
#undef DAEDAL_MIRROR_INL
#else
#define DAEDAL_MIRROR_INL
#endif

#include "frame/mirror.hpp"
#include "render/cpu/brdf-inl.hpp"
#include "render/cpu/material_block-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace daedal::cpu::HWY_NAMESPACE {

// Where points show in the view, from 0 to 1 whatever comes in.
HWY_INLINE std::array<Float, 2> place_in_view(const Mirror& mirror, const Vec3& point) {
  const Float scale = 0.5F / at_least(row_times(mirror.view_projection, 3, point), 1.0e-20F);
  return {saturate(row_times(mirror.view_projection, 0, point) * scale + 0.5F),
          saturate(0.5F - row_times(mirror.view_projection, 1, point) * scale)};
}

// How far from a point of the mirror its unbent ray ends, by the view's depth there.
HWY_INLINE Float length_of_ray(const Mirror& mirror, const MirrorImage& image, const Vec3& position,
                               const Vec3& ray) {
  const auto [u, v] = place_in_view(mirror, position);
  const auto pixel = [](Float share, int side) {
    return nearest_int(hn::Floor(at_most(share * float(side), float(side - 1))));
  };
  const Int index =
      pixel(u, mirror.size.width) + pixel(v, mirror.size.height) * splat(image.depth_stride);
  const Float depth = hn::GatherIndex(FloatTag(), image.depths, index);

  const glm::mat4 rows = glm::transpose(mirror.view_projection);
  const Float drop = at_least(row_times(mirror.view_projection, 2, position) -
                                  depth * row_times(mirror.view_projection, 3, position),
                              0.0F);
  const Float drop_a_metre =
      depth * dot(splat(glm::vec3(rows[3])), ray) - dot(splat(glm::vec3(rows[2])), ray);
  return at_most(drop / at_least(drop_a_metre, 1.0e-20F), mirror.farthest);
}

// The colour times alpha, and alpha, that each pixel reflects.
inline void read_mirror(const BlockShading& block, const MaterialBlock& material,
                        const VectorBlock& towards_eye, TexelBlock& out) {
  const Mirror& mirror = *block.surface.mirror;
  const MirrorImage& image = block.context.mirrors[mirror.number];
  const Coverage coverage = block.coverage;
  std::array<BlockArray<float>, 2> uv;
  for (int i = coverage.begin; i < coverage.end; i += lanes) {
    Vec3 point = load3(&block.points.values[varying::position], i);
    if (mirror.is_bent) {
      const Vec3 eye = load3(towards_eye.data(), i);
      const Vec3 level = splat(mirror.normal);
      // Shading normals are not quite of unit length, which here would move the image.
      const Vec3 normal = load3(material.normals.data(), i);
      const Vec3 bent = normal * (dot(normal, eye) * 2.0F / dot(normal, normal)) - eye;
      // A ray that would dive under the plane bounces off the next wave.
      const Vec3 ray = on_side(bent, level);
      point = point + ray * length_of_ray(mirror, image, point, reflected(level, eye, splat(0.0F)));
    }
    const auto [u, v] = place_in_view(mirror, point);
    store(u, uv[0][i]);
    store(v, uv[1][i]);
  }
  Lookup lookup;
  plan_even_lookup(*image.colors, 0, uv.data(), coverage, lookup);
  fetch(*image.colors, lookup, Channels::rgba, coverage, out);

  constexpr float fade = 1 / (Mirror::dull_roughness - Mirror::sharp_roughness);
  const float scale = texel_scale(*image.colors);
  for (int i = coverage.begin; i < coverage.end; i += lanes) {
    const Float share =
        saturate((Mirror::dull_roughness - load(material.roughness[i])) * fade) * scale;
    store3(load3(out.data(), i) * share, out.data(), i);
    store(load(out[3][i]) * share, out[3][i]);
  }
}

}  // namespace daedal::cpu::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
