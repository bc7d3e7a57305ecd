#include "runner.hpp"

#include "timing.hpp"

namespace daedal::bench {
Runner::Runner(const Workload& workload, const EngineDesc& desc, Readback readback)
    : workload_(workload), engine_(desc), readback_(readback) {
  for (Target& target : targets_) target = engine_.create(TargetDesc{.size = workload.size});
}

void Runner::rewind() {
  stage_ = workload_.make_stage(engine_);
  // A stage's first frame uploads its resources and compiles its shaders, so it is not timed.
  const View view = stage_->next_frame();
  for (const Target target : targets_) {
    engine_.render(stage_->scene(), view, target);
    engine_.read(target);
  }
}

void Runner::submit(std::size_t frame) {
  const View view = stage_->next_frame();
  engine_.render(stage_->scene(), view, targets_[frame % 2]);
}

double Runner::run(std::span<Image> pictures) {
  if (readback_ == Readback::pipelined) {
    const double total = milliseconds_of([&] {
      submit(0);
      for (std::size_t frame = 0; frame < pictures.size(); ++frame) {
        if (frame + 1 < pictures.size()) submit(frame + 1);
        engine_.read(targets_[frame % 2]);
      }
    });
    pictures.back() = engine_.read(targets_[(pictures.size() - 1) % 2]);
    return total;
  }
  double total = 0;
  for (Image& picture : pictures) {
    total += milliseconds_of([this] {
      submit(0);
      engine_.read(targets_[0]);
    });
    picture = engine_.read(targets_[0]);
  }
  return total;
}

}  // namespace daedal::bench
