#include "ray_rate.hpp"

#include <fmt/core.h>

#include <daedal/maze.hpp>
#include <daedal/scene.hpp>

#include "bare_embree.hpp"
#include "engine/engine_state.hpp"
#include "timing.hpp"

namespace daedal::bench {
void measure_ray_rate(int passes, std::string_view simd, bool with_peer) {
  constexpr Size size{1280, 720};
  constexpr int frames = 12;
  constexpr double seconds_per_frame = 2.5;
  Engine engine({.backend = Backend::trace, .simd = simd});
  maze::Game game(engine, {.theme = "mirrors"});
  const Target target = engine.create(TargetDesc{.size = size});
  const auto draw = [&] {
    engine.render(game.scene(), game.prepare_frame({.size = size}), target);
  };
  BareEmbree bare(engine.info().threads);

  double rays = 0;
  double own_time = 0;
  double bare_time = 0;
  for (int frame = 0; frame < frames; ++frame) {
    game.advance(seconds_per_frame);
    std::vector<double> own_times{milliseconds_of(draw)};  // With all that has changed.
    std::vector<double> bare_times;
    RayStructure& structure = EngineState::of(engine).scenes().front()->rays();
    if (with_peer) {
      bare.begin_frame(structure);
      structure.observer = &bare;
      draw();
      structure.observer = nullptr;
      bare_times.push_back(milliseconds_of([&] { bare.replay(); }));
    }
    for (int pass = 1; pass < passes; ++pass) {
      own_times.push_back(milliseconds_of(draw));
      if (with_peer) bare_times.push_back(milliseconds_of([&] { bare.replay(); }));
    }
    rays += static_cast<double>(bare.ray_count()) / 1e6;
    own_time += median_of(own_times);
    if (with_peer) bare_time += median_of(bare_times);
  }

  fmt::print("\n{}: trace {:.1f} ms a frame", ray_rate_name, own_time / frames);
  if (with_peer) {
    fmt::print(", {:.2f} million rays; {:.1f} million a second, {:.0f}% of bare Embree's {:.1f}",
               rays / frames, 1000 * rays / own_time, 100 * bare_time / own_time,
               1000 * rays / bare_time);
  }
  fmt::print("\n");
}

}  // namespace daedal::bench
