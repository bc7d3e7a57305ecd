// What shows where nothing was drawn.
#if defined(DAEDAL_SKY_INL) == defined(HWY_TARGET_TOGGLE)
#ifdef DAEDAL_SKY_INL
#undef DAEDAL_SKY_INL
#else
#define DAEDAL_SKY_INL
#endif

#include "frame/snapshot.hpp"
#include "render/cpu/fog-inl.hpp"
#include "render/cpu/sampler-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace daedal::cpu::HWY_NAMESPACE {

// Where directions land in a column of cube faces that are `side` texels wide.
HWY_INLINE void find_in_cube(const Vec3& direction, int side, float& u, float& v) {
  const Vec3 size{hn::Abs(direction.x), hn::Abs(direction.y), hn::Abs(direction.z)};
  const Mask on_z = size.z >= greater(size.x, size.y);
  const Mask on_y = hn::AndNot(on_z, size.y >= size.x);
  const Float major =
      hn::IfThenElse(on_z, direction.z, hn::IfThenElse(on_y, direction.y, direction.x));
  const Float signed_scale = 0.5F / major;
  const Float scale = hn::Abs(signed_scale);

  const Float right =
      hn::IfThenElse(on_y, direction.x * scale,
                     hn::IfThenElse(on_z, direction.x, hn::Neg(direction.z)) * signed_scale);
  const Float down = hn::IfThenElse(on_y, direction.z * signed_scale, hn::Neg(direction.y * scale));
  const Float face = hn::IfThenElse(on_z, splat(4.0F), hn::IfThenElseZero(on_y, splat(2.0F))) +
                     hn::IfThenElseZero(major < splat(0.0F), splat(1.0F));
  // Keeping half a texel from a face's top and bottom keeps its neighbours out of the filter.
  const float reach = 0.5F - 0.5F / static_cast<float>(side);
  store(right + 0.5F, u);
  store((face + at_most(at_least(down, -reach), reach) + 0.5F) * (1.0F / cube_faces), v);
}

class SkyShader {
 public:
  // Writes every row that the coverage spans, of the block whose top left pixel is `corner`.
  void shade(const ViewSnapshot& view, glm::ivec2 corner, Coverage coverage, BlockChannels out) {
    const CubeRays rays(view, corner);
    shade_along(
        view, [&rays](int i) { return rays.at(i); }, coverage, out);
  }

  // The same for directions of any length.
  void shade(const ViewSnapshot& view, const VectorBlock& directions, Coverage coverage,
             BlockChannels out) {
    const auto in_cube = [&directions](int i) {
      return load3(directions.data(), i) * splat(glm::vec3(1, 1, -1));
    };
    shade_along(view, in_cube, coverage, out);
  }

 private:
  // The directions through a block's pixels, with z turned round as cube maps have it.
  struct CubeRays {
    CubeRays(const ViewSnapshot& view, glm::ivec2 corner) {
      const SkyRays& rays = view.sky_rays;
      const glm::vec3 to_cube(1, 1, -1);
      per_x = to_cube * rays.right * (2 / static_cast<float>(view.size.width));
      per_y = to_cube * rays.up * (-2 / static_cast<float>(view.size.height));
      first = to_cube * (rays.centre - rays.right + rays.up) +
              per_x * (static_cast<float>(corner.x) + 0.5F) +
              per_y * (static_cast<float>(corner.y) + 0.5F);
    }

    [[nodiscard]] HWY_INLINE Vec3 at(int i) const {
      return splat(first) + splat(per_x) * columns_at(i) + splat(per_y) * rows_at(i);
    }

    glm::vec3 first;
    glm::vec3 per_x;
    glm::vec3 per_y;
  };

  template <typename Rays>
  void shade_along(const ViewSnapshot& view, const Rays& ray_at, Coverage coverage,
                   BlockChannels out) {
    shade_clear(view, ray_at, coverage, out);
    if (view.post != nullptr && out.size() > channel::excess) {
      for (int i = coverage.begin; i < coverage.end; i += lanes) {
        store3(grey(splat(0.0F)), &out[channel::excess], i);
      }
    }
    if (!view.fog.covers_sky()) return;
    for (int i = coverage.begin; i < coverage.end; i += lanes) {
      store3(fogged_sky(view.fog, load3(out.data(), i), ray_at(i)), out.data(), i);
    }
  }

  template <typename Rays>
  void shade_clear(const ViewSnapshot& view, const Rays& ray_at, Coverage coverage,
                   BlockChannels out) {
    if (view.skybox == nullptr) {
      const Vec3 background = saturate(splat(view.background));
      for (int i = coverage.begin; i < coverage.end; i += lanes) {
        store3(background, out.data(), i);
        store(splat(0.0F), out[3][i]);
      }
      return;
    }
    const Texels& texels = texels_of(*view.skybox);
    for (int i = coverage.begin; i < coverage.end; i += lanes) {
      find_in_cube(ray_at(i), texels.levels[0].width, uv_[0][i], uv_[1][i]);
    }
    plan_even_lookup(texels, 0, uv_.data(), coverage, lookup_);
    fetch(texels, lookup_, Channels::rgb, coverage, sampled_);
    const Float scale = splat(texel_scale(texels));
    for (int i = coverage.begin; i < coverage.end; i += lanes) {
      store3(load3(sampled_.data(), i) * scale, out.data(), i);
    }
  }

  std::array<BlockArray<float>, 2> uv_;
  TexelBlock sampled_;
  Lookup lookup_;
};

}  // namespace daedal::cpu::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
