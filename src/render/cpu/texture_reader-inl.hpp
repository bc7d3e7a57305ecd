// Reads a surface's textures over a block: their mappings, and anisotropic filtering.
#if defined(DAEDAL_TEXTURE_READER_INL) == defined(HWY_TARGET_TOGGLE)
#ifdef DAEDAL_TEXTURE_READER_INL
#undef DAEDAL_TEXTURE_READER_INL
#else
#define DAEDAL_TEXTURE_READER_INL
#endif

#include "render/cpu/sampler-inl.hpp"
#include "render/cpu/shading_context.hpp"

HWY_BEFORE_NAMESPACE();
namespace daedal::cpu::HWY_NAMESPACE {

HWY_INLINE bool have_same_places(const SurfaceTexture& first, const SurfaceTexture& second) {
  return first.second_uvs == second.second_uvs && first.transformed == second.transformed &&
         (!first.transformed || first.transform == second.transform);
}

// Textures of one shape and mapping that are read one after another share their lookup.
class TextureReader {
 public:
  // Call this when the pixels or the surface change.
  void forget() { planned_ = nullptr; }

  // Returns the factor that brings `out` to the range from 0 to 1.
  HWY_INLINE float read(const BlockShading& block, MaterialSlot slot, Channels channels,
                        TexelBlock& out) {
    const SurfaceTexture& texture = block.surface.texture(slot);
    const Texels& texels = texels_of(*texture.texture);
    if (block.view().anisotropy > 1 && texels.levels.size() > 1) {
      return read_along_footprints(texels, places_of(block, texture), block.coverage,
                                   block.view().anisotropy, out);
    }
    if (planned_ == nullptr || !have_same_places(*planned_, texture) ||
        !texels.has_shape_of(texels_of(*planned_->texture))) {
      plan_lookup(texels, places_of(block, texture), block.coverage, lookup_);
      planned_ = &texture;
    }
    fetch(texels, lookup_, channels, block.coverage, out);
    return texel_scale(texels);
  }

  // The same with anisotropic filtering, at any places. The texture must have mip levels.
  HWY_NOINLINE float read_along_footprints(const Texels& texels, const TexturePlaces& places,
                                           Coverage coverage, int anisotropy, TexelBlock& out) {
    forget();
    Footprints footprints;
    find_footprints(texels, places, coverage, anisotropy, footprints);
    const auto count = static_cast<float>(footprints.sample_count);
    for (int sample = 0; sample < footprints.sample_count; ++sample) {
      const float along = (static_cast<float>(sample) + 0.5F) / count - 0.5F;
      Pair uv;
      for (int i = coverage.begin; i < coverage.end; i += lanes) {
        store(load(places.uv[0][i]) + load(footprints.spans[0][i]) * along, uv[0][i]);
        store(load(places.uv[1][i]) + load(footprints.spans[1][i]) * along, uv[1][i]);
      }
      plan_uneven_lookup(texels, footprints.levels, uv.data(), coverage, lookup_);
      TexelBlock more;
      fetch(texels, lookup_, Channels::rgba, coverage, sample == 0 ? out : more);
      for (int i = coverage.begin; i < coverage.end && sample != 0; i += lanes) {
        for (int k = 0; k < 4; ++k) store(load(out[k][i]) + load(more[k][i]), out[k][i]);
      }
    }
    return texel_scale(texels) / count;
  }

 private:
  using Pair = std::array<BlockArray<float>, 2>;

  HWY_INLINE TexturePlaces places_of(const BlockShading& block, const SurfaceTexture& texture) {
    const int set = texture.second_uvs ? 1 : 0;
    const TexturePlaces places{&block.points.values[varying::uv_sets[set]],
                               &block.points.slopes[set], block.points.even};
    if (!texture.transformed) return places;

    const Coverage sloped = places.even ? coverage_of(1) : block.coverage;
    transform(texture.transform, texture.transform[2], places.uv, block.coverage, uv_);
    transform(texture.transform, {}, places.slopes->per_x.data(), sloped, slopes_.per_x);
    transform(texture.transform, {}, places.slopes->per_y.data(), sloped, slopes_.per_y);
    return {uv_.data(), &slopes_, places.even};
  }

  static void transform(const glm::mat2 matrix, glm::vec2 offset, const BlockArray<float>* from,
                        Coverage coverage, Pair& to) {
    for (int i = coverage.begin; i < coverage.end; i += lanes) {
      const Float u = load(from[0][i]);
      const Float v = load(from[1][i]);
      store(u * matrix[0].x + v * matrix[1].x + offset.x, to[0][i]);
      store(u * matrix[0].y + v * matrix[1].y + offset.y, to[1][i]);
    }
  }

  // The lines along which pixels are sampled, and at what level.
  struct Footprints {
    Pair spans;
    BlockArray<std::int32_t> levels;
    int sample_count;
  };

  static void find_footprints(const Texels& texels, const TexturePlaces& places, Coverage coverage,
                              int anisotropy, Footprints& out) {
    const UvSlopes& slopes = *places.slopes;
    const auto limit = static_cast<float>(anisotropy);
    Float greatest = splat(1.0F);
    for (int i = coverage.begin; i < coverage.end; i += lanes) {
      const int at = places.even ? 0 : i;
      const Float across = step_squared(texels, slopes.per_x, at);
      const Float down = step_squared(texels, slopes.per_y, at);
      const Float major = greater(across, down);
      const Float ratio_squared = at_most(major / lesser(across, down), limit * limit);
      const Float ratio = hn::Sqrt(ratio_squared);
      store(mip_level(texels, at_least(major / ratio_squared, 1.0F)), out.levels[i]);
      for (int k = 0; k < 2; ++k) {
        const Float step =
            hn::IfThenElse(across > down, load(slopes.per_x[k][at]), load(slopes.per_y[k][at]));
        store(step * (1.0F - 1.0F / ratio), out.spans[k][i]);
      }
      greatest = greater(greatest, hn::IfThenElseZero(lanes_of(coverage.mask, i), ratio));
    }
    out.sample_count = static_cast<int>(greatest_lane(hn::Ceil(greatest)));
  }

  Lookup lookup_;
  Pair uv_;
  UvSlopes slopes_;
  const SurfaceTexture* planned_ = nullptr;
};

}  // namespace daedal::cpu::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
