// The order of the post effects' passes, and what each reads and writes.
#include "render/gpu/post_recorder.hpp"

#include "render/gpu/screen_passes.hpp"
#include "render/gpu/uniforms.hpp"

namespace daedal::gpu {

PassDesc PostRecorder::picture_pass(Device& device, TargetCanvases& canvases, Size size,
                                    int samples, const std::optional<glm::vec4>& background) {
  const CanvasDesc depth{.size = size,
                         .format = Format::depth,
                         .samples = samples,
                         .filter = Filter::nearest,
                         .is_read = true};
  return {.colors = {&canvases.draft.fit(device, {.size = size, .samples = samples}),
                     &canvases.post.excess.fit(
                         device, {.size = size, .format = Format::light, .samples = samples})},
          .depth = &canvases.post.depth.fit(device, depth),
          .clear_color = background,
          .clears_depth = true};
}

void PostRecorder::record(const ViewSnapshot& view, const PassDesc& drawn,
                          TargetCanvases& canvases) {
  const PostPlan& plan = *view.post;
  view_ = &view;
  canvases_ = &canvases;
  samples_ = canvases.draft.desc().samples;
  view_uniforms_ = recording_.stream.add(ViewUniforms(view, 0));
  numbers_ = recording_.stream.add(plan.numbers);
  turn_ = 0;

  resolve(drawn);
  if (plan.needs_depth()) find_geometry(drawn);
  if (plan.has_occlusion()) occlude(!plan.has_focus() && !plan.has_motion() && !plan.has_bloom());
  if (plan.has_focus()) defocus(!plan.has_motion() && !plan.has_bloom());
  if (plan.has_motion()) streak(!plan.has_bloom());
  if (plan.has_bloom()) bloom();
}

void PostRecorder::resolve(const PassDesc& drawn) {
  light_ = {drawn.colors[0], drawn.colors[1]};
  if (samples_ == 1) return;
  light_ = next_light(false);
  record_screen_pass(recording_, ScreenEffect::resolve, *drawn.colors[0], *light_.colors);
  record_screen_pass(recording_, ScreenEffect::resolve, *drawn.colors[1], *light_.excess);
}

void PostRecorder::find_geometry(const PassDesc& drawn) {
  geometry_ = fit(canvases_->post.geometry, view_->size, Format::vector);
  if (view_->post->guide.opaque.empty()) {
    pass(PostStep::find_geometry, {drawn.depth}, geometry_);
    return;
  }
  const CanvasDesc depth_desc = canvases_->post.depth.desc();
  const Sampled& depth = canvases_->post.guide_depth.fit(recording_.device, depth_desc);
  const Sampled* streaks = fit(canvases_->post.guide, view_->size, Format::light, samples_);
  record_guide({.colors = {streaks}, .depth = &depth, .clears_depth = true});
  pass(PostStep::find_geometry, {drawn.depth, streaks, &depth}, geometry_);
}

void PostRecorder::record_guide(const PassDesc& attached) {
  const PostPlan& plan = *view_->post;
  CommandList& commands = recording_.commands;
  FrameStream& stream = recording_.stream;
  commands.add(command::BeginPass{attached});
  commands.add(command::BindUniforms{UniformSlot::frame, stream.frame_uniforms()});
  commands.add(command::BindUniforms{UniformSlot::view, view_uniforms_});
  commands.add(command::BindTable{SamplerSlot::pose_table});
  for (std::size_t index = 0; index < plan.previous_draws.size(); ++index) {
    const Draw& before = plan.previous_draws[index];
    const MotionUniforms motion{
        plan.numbers.previous_place_of * glm::mat4(before.model),
        before.pose != nullptr ? stage_pose(*before.pose, stream.table()) : StagedPose{},
        plan.numbers.streak_share};
    commands.add(command::BindUniforms{UniformSlot::post, stream.add(motion)});
    draws_.record(plan.guide.opaque.subspan(index, 1), {.output = Output::guide});
  }
  commands.add(command::EndPass{});
}

void PostRecorder::occlude(bool is_last) {
  using enum PostStep;
  std::array<Canvas, 2>& canvases = canvases_->post.occlusion;
  const Size half = halved(view_->size);
  const Sampled* rough = pass(find_occlusion, {geometry_}, fit(canvases[0], half, Format::vector));
  const Sampled* smooth = pass(smooth_occlusion, {rough}, fit(canvases[1], half, Format::vector));
  light_ =
      pass(apply_occlusion, {light_.colors, light_.excess, geometry_, smooth}, next_light(is_last));
}

void PostRecorder::defocus(bool is_last) {
  using enum PostStep;
  PostCanvases& canvases = canvases_->post;
  const Size half = halved(view_->size);
  const Size tiles = in_squares(view_->size, post::tile_side);
  const Light texels =
      pass(shrink_for_focus, {light_.colors, light_.excess, geometry_}, fit(canvases.texels, half));
  const Sampled* ranges =
      pass(summarise_circles, {texels.excess}, fit(canvases.tiles[0], tiles, Format::vector));
  const Sampled* around =
      pass(circles_around, {ranges}, fit(canvases.tiles[1], tiles, Format::vector));
  const Light blurred =
      pass(gather_circles, {texels.colors, texels.excess, around}, fit(canvases.blurred, half));
  light_ =
      pass(apply_focus,
           {light_.colors, light_.excess, geometry_, texels.excess, blurred.colors, blurred.excess},
           next_light(is_last));
}

void PostRecorder::streak(bool is_last) {
  using enum PostStep;
  std::array<Canvas, 2>& canvases = canvases_->post.tiles;
  const Size tiles = in_squares(view_->size, post::tile_side);
  const Sampled* longest =
      pass(summarise_streaks, {geometry_, light_.excess}, fit(canvases[0], tiles, Format::vector));
  const Sampled* around = pass(streaks_around, {longest}, fit(canvases[1], tiles, Format::vector));
  light_ =
      pass(gather_streaks, {light_.colors, light_.excess, geometry_, around}, next_light(is_last));
}

void PostRecorder::bloom() {
  using enum PostStep;
  PostCanvases& canvases = canvases_->post;
  std::array<const Sampled*, post::max_bloom_levels> levels{};
  const int count = view_->post->bloom_levels;
  Size size = halved(view_->size);
  levels[0] =
      pass(find_glow, {light_.colors, light_.excess}, fit(canvases.glow[0], size, Format::light));
  for (int level = 1; level < count; ++level) {
    size = halved(size);
    levels.at(level) = pass(shrink_glow, {levels.at(level - 1)},
                            fit(canvases.glow.at(level), size, Format::light));
  }
  const Sampled* sum = levels.at(count - 1);
  for (int level = count - 2; level >= 0; --level) {
    sum = pass(
        add_smaller_glow, {levels.at(level), sum},
        fit(canvases.summed_glow.at(level), canvases.glow.at(level).desc().size, Format::light));
  }
  pass(apply_bloom, {light_.colors, sum}, next_light(true));
}

const Sampled* PostRecorder::fit(Canvas& canvas, Size size, Format format, int samples) {
  // Drivers need not filter whole floats.
  const Filter filter = format == Format::vector ? Filter::nearest : Filter::bilinear;
  return &canvas.fit(recording_.device,
                     {.size = size, .format = format, .samples = samples, .filter = filter});
}

PostRecorder::Light PostRecorder::fit(LightCanvases& canvases, Size size) {
  return {fit(canvases.colors, size, Format::light), fit(canvases.excess, size, Format::light)};
}

PostRecorder::Light PostRecorder::next_light(bool is_last) {
  if (is_last) return {fit(canvases_->picture, view_->size, Format::color), nullptr};
  return fit(canvases_->post.between.at(turn_++ % 2), view_->size);
}

PostRecorder::Light PostRecorder::pass(PostStep step, std::initializer_list<const Sampled*> inputs,
                                       Light outputs) {
  CommandList& commands = recording_.commands;
  const PostVariant variant(step, *view_, samples_, inputs.size(),
                            outputs.excess != nullptr ? 2 : 1);
  commands.add(command::BeginPass{{.colors = {outputs.colors, outputs.excess}}});
  commands.add(command::BindPipeline{&pipelines_.get(recording_.device, variant)});
  commands.add(command::BindUniforms{UniformSlot::view, view_uniforms_});
  commands.add(command::BindUniforms{UniformSlot::post, numbers_});
  std::size_t number = 0;
  for (const Sampled* input : inputs) {
    commands.add(command::BindTexture{material_sampler(number++), input});
  }
  commands.add(command::draw_screen_triangle);
  commands.add(command::EndPass{});
  return outputs;
}

const Sampled* PostRecorder::pass(PostStep step, std::initializer_list<const Sampled*> inputs,
                                  const Sampled* output) {
  return pass(step, inputs, Light{output, nullptr}).colors;
}

}  // namespace daedal::gpu
