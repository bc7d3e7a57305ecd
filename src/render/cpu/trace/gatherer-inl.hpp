// Adds up the light of the surfaces that a block's rays meet, from the front to the back.
#if defined(DAEDAL_GATHERER_INL) == defined(HWY_TARGET_TOGGLE)
#ifdef DAEDAL_GATHERER_INL
#undef DAEDAL_GATHERER_INL
#else
#define DAEDAL_GATHERER_INL
#endif

#include "render/cpu/sky-inl.hpp"
#include "render/cpu/trace/bounce-inl.hpp"
#include "render/cpu/trace/lights_in_reach-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace daedal::cpu::HWY_NAMESPACE {

class Gatherer {
 public:
  Gatherer(const TracedView& traced, Path& path, Gathered& out)
      : traced_(traced),
        context_(path.reflections == 0 ? traced.shown : traced.reflected),
        path_(path),
        out_(out),
        keeps_excess_(path.rays.from_camera && traced.view().post != nullptr) {
    if (keeps_excess_) out.excess = {};
    std::memset(&out.light, 0, sizeof(out.light));
    std::memset(&layer_, 0, sizeof(layer_));
    out.distances.fill(infinity);
    for (BlockArray<float>& channel : unhidden_) channel.fill(1);
  }

  // Returns the rays that went through everything. Passes that show only where they are hidden do
  // so beyond `hidden_from`.
  BlockMask add_surfaces(Sight sight, const BlockArray<float>* hidden_from = nullptr) {
    Walk walk(traced_, path_.rays, sight);
    if (path_.depth == max_ray_depth) walk.skip_to_opaque();
    while (walk.next()) {
      BlockMask going_on = walk.group().rays;
      for (const TracedPass* pass = walk.group().part->top; pass != nullptr; pass = pass->under) {
        if (pass->sight != sight) continue;
        const Surface& surface = *pass->surface;
        BlockMask rays = Role{shows_fronts(surface), shows_backs(surface)}.seen_by(
            going_on, walk.points().backs);
        if (sight == Sight::x_ray && surface.pass.depth_test == DepthTest::hidden) {
          rays &= beyond(walk.hits().distances, *hidden_from);
        }
        if (rays != 0) going_on &= ~add_pass(walk, *pass, rays);
      }
      walk.pass(going_on);
    }
    return walk.escaped();
  }

  // What lies beyond everything.
  void add_surroundings(BlockMask rays, const ColorBlock* environment) {
    if (rays == 0) return;
    const ViewSnapshot& view = *context_.view;
    const Coverage rows = coverage_of(rays);
    const bool shows_sky = path_.reflections == 0 ||
                           (view.skybox != nullptr && view.lighting.environment_map == nullptr);
    if (path_.rays.from_camera) {
      SkyShader().shade(view, path_.rays.corner, rows, layer_);
    } else if (shows_sky) {
      SkyShader().shade(view, path_.rays.directions, rows, layer_);
    } else if (environment == nullptr) {
      find_radiance(view.lighting, path_.rays.directions, {}, rows, layer_);
    }
    const bool is_given = environment != nullptr && !shows_sky;
    add_light(is_given ? *environment : layer_, rows, Channels::rgb);
  }

  // Puts what has been gathered over a picture.
  void cover(ColorBlock& picture) const {
    for (std::size_t k = 0; k < picture.size(); ++k) {
      for (int i = 0; i < block_pixels; i += lanes) {
        store(load(out_.light[k][i]) + load(unhidden_[k][i]) * load(picture[k][i]), picture[k][i]);
      }
    }
  }

 private:
  static BlockMask beyond(const BlockArray<float>& distances, const BlockArray<float>& limits) {
    BlockMask rays = 0;
    for (int i = 0; i < block_pixels; i += lanes) {
      rays |= bits_at(load(distances[i]) > load(limits[i]) * distance_slack, i);
    }
    return rays;
  }

  // The share of a surface's light that will show, at most.
  void find_importance(const BlockShading& block, SurfaceShader& shader,
                       BlockArray<float>& out) const {
    const bool is_translucent = block.surface.is_translucent();
    Transparency clear;
    if (is_translucent) shader.find_transparency(block, clear);
    for (int i = block.coverage.begin; i < block.coverage.end; i += lanes) {
      const Float shown = load(path_.importance[i]) * greatest_of(load3(unhidden_.data(), i));
      store(is_translucent ? shown * load(clear.cover[i]) : shown, out[i]);
    }
  }

  // Returns the rays that end on it.
  BlockMask add_pass(const Walk& walk, const TracedPass& pass, BlockMask rays) {
    const Surface& surface = *pass.surface;
    const LightsInReach lights(context_.view->lighting, walk.points(), rays);
    BlockArray<float> importance;
    Bounce bounce(traced_, path_, walk, importance);
    BlockShading block{
        context_,          lights.all(),      surface, pass.effect, walk.points().surface,
        path_.rays.corner, coverage_of(rays), &bounce};
    SurfaceShader shader;
    if (surface.has(feature::cutout)) {
      rays = shader.solid_pixels(block);
      if (rays == 0) return 0;
      block.coverage = coverage_of(rays);
    }
    if (surface.has(feature::glossy)) find_importance(block, shader, importance);
    VectorBlock excess;
    if (keeps_excess_) block.excess = &excess;
    if (surface.is_translucent()) std::memset(&layer_, 0, sizeof(layer_));
    shader.shade(block, layer_);
    if (keeps_excess_) add_excess(block);
    if (surface.is_translucent()) {
      blend(surface.pass.blend, block.coverage);
      return 0;
    }
    add_light(layer_, block.coverage, context_.view->transparent ? Channels::rgba : Channels::rgb);
    end_at(walk.hits().distances, block.coverage);
    return rays;
  }

  HWY_INLINE void add_light(const ColorBlock& light, Coverage rows, Channels channels) {
    for (int i = rows.begin; i < rows.end; i += lanes) {
      const Mask covered = lanes_of(rows.mask, i);
      for (int k = 0; k < static_cast<int>(channels); ++k) {
        const Float sum = load(out_.light[k][i]) + load(unhidden_[k][i]) * load(light[k][i]);
        store_where(covered, sum, out_.light[k][i]);
      }
    }
  }

  HWY_NOINLINE void add_excess(const BlockShading& block) {
    const bool is_translucent = block.surface.is_translucent();
    if (is_translucent && block.surface.pass.blend == Blend::multiply) return;
    for (int i = block.coverage.begin; i < block.coverage.end; i += lanes) {
      const Float alpha = is_translucent ? load(layer_[channel::alpha][i]) : splat(1.0F);
      const Vec3 shown = load3(block.excess->data(), i) * load3(unhidden_.data(), i) * alpha;
      store3_where(lanes_of(block.coverage.mask, i), load3(out_.excess.data(), i) + shown,
                   out_.excess.data(), i);
    }
  }

  HWY_INLINE void end_at(const BlockArray<float>& distances, Coverage rows) {
    for (int i = rows.begin; i < rows.end; i += lanes) {
      const Mask covered = lanes_of(rows.mask, i);
      store_where(covered, load(distances[i]), out_.distances[i]);
      if (!traced_.has_x_rays) continue;
      for (BlockArray<float>& channel : unhidden_) store_where(covered, splat(0.0F), channel[i]);
    }
  }

  // As `PassState` has it, turned round to go from the front to the back.
  void blend(Blend mode, Coverage rows) {
    if (mode != Blend::multiply) add_light(layer_, rows, Channels::rgba);
    if (mode == Blend::add) return;
    for (int i = rows.begin; i < rows.end; i += lanes) {
      const Float uncovered = 1.0F - load(layer_[channel::alpha][i]);
      for (std::size_t k = 0; k < unhidden_.size(); ++k) {
        const Float kept = mode == Blend::multiply ? uncovered + load(layer_[k][i]) : uncovered;
        store_where(lanes_of(rows.mask, i), load(unhidden_[k][i]) * kept, unhidden_[k][i]);
      }
    }
  }

  ColorBlock layer_;     // The latest surface's colour.
  ColorBlock unhidden_;  // The share of what comes next that will show.
  const TracedView& traced_;
  const ShadingContext& context_;
  Path& path_;
  Gathered& out_;
  bool keeps_excess_;
};

}  // namespace daedal::cpu::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
