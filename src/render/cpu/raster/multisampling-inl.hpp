// Colours for four samples a pixel, with each primitive shaded once for a pixel.
#if defined(DAEDAL_MULTISAMPLING_INL) == defined(HWY_TARGET_TOGGLE)
#ifdef DAEDAL_MULTISAMPLING_INL
#undef DAEDAL_MULTISAMPLING_INL
#else
#define DAEDAL_MULTISAMPLING_INL
#endif

#include "render/cpu/raster/tile_rasteriser-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace daedal::cpu::HWY_NAMESPACE {

inline constexpr int multisamples = sample_offsets.size();
using SampleColors = std::array<LightBlock, multisamples>;

inline void copy_first_sample(std::span<LightBlock> samples, int channels) {
  for (LightBlock& sample : samples.subspan(1)) {
    for (int k = 0; k < channels; ++k) sample[k] = samples[0][k];
  }
}

// The different primitives in each pixel: layer k holds every pixel's k-th. Along a plain edge that
// is two layers to shade in place of four samples.
class SampleLayers {
 public:
  explicit SampleLayers(const std::array<const IdBlock*, multisamples>& samples) {
    for (int i = 0; i < block_pixels; i += lanes) {
      std::array<Int, multisamples> ids;
      std::array<Int, multisamples> layers{splat(0)};
      Int count = splat(1);
      ids[0] = load((*samples[0])[i]);
      for (IdBlock& layer : ids_) store(ids[0], layer[i]);
#pragma GCC unroll 3
      for (int sample = 1; sample < multisamples; ++sample) {
        ids[sample] = load((*samples[sample])[i]);
        layers[sample] = count;
        for (int earlier = 0; earlier < sample; ++earlier) {
          layers[sample] =
              hn::IfThenElse(ids[earlier] == ids[sample], layers[earlier], layers[sample]);
        }
        count = hn::Max(count, layers[sample] + 1);
        store(layers[sample], layer_of_[sample][i]);
        for (int layer = 1; layer <= sample; ++layer) {
          const Mask here = for_floats(layers[sample] == splat(layer));
          store_where(here, ids[sample], ids_[layer][i]);
          pixels_[layer] |= mask_bits(here) << i;
        }
      }
    }
  }

  void paint(BlockPainter& painter, BlockMask pixels, glm::ivec2 corner, int channels,
             SampleColors& out) const {
    painter.paint(ids_[0], pixels, corner, out[0]);
    copy_first_sample(out, channels);
    for (int layer = 1; layer < multisamples && (pixels & pixels_[layer]) != 0; ++layer) {
      LightBlock colors;
      painter.paint(ids_[layer], pixels & pixels_[layer], corner, colors);
      const Coverage rows = coverage_of(pixels_[layer]);
      for (int sample = layer; sample < multisamples; ++sample) {
        for (int i = rows.begin; i < rows.end; i += lanes) {
          const Mask here = for_floats(load(layer_of_[sample][i]) == splat(layer));
          for (int k = 0; k < channels; ++k)
            store_where(here, load(colors[k][i]), out[sample][k][i]);
        }
      }
    }
  }

 private:
  std::array<IdBlock, multisamples> ids_;
  std::array<BlockArray<std::int32_t>, multisamples> layer_of_;  // By sample, from the second.
  std::array<BlockMask, multisamples> pixels_{whole_block};
};

// Leaves the mean in the first sample.
inline void resolve(SampleColors& samples, int channels) {
  for (int k = 0; k < channels; ++k) {
    for (int i = 0; i < block_pixels; i += lanes) {
      const Float sum = (load(samples[0][k][i]) + load(samples[1][k][i])) +
                        (load(samples[2][k][i]) + load(samples[3][k][i]));
      store(sum * 0.25F, samples[0][k][i]);
    }
  }
}

}  // namespace daedal::cpu::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
