// What a large scene, hidden things, many views and many mazes cost.
#include <fmt/core.h>
#include <malloc.h>

#include <algorithm>
#include <daedal/comparison.hpp>
#include <daedal/maze.hpp>
#include <daedal/maze_worlds.hpp>
#include <stdexcept>

#include "city.hpp"
#include "timing.hpp"
#include "trials.hpp"

namespace daedal::bench {
namespace {

using Step = std::function<void(int step)>;

// The rivals take turns at each step, and `compare` then sees what they made. Returns each one's
// milliseconds a step: the mean of the steps' medians over the passes, after one to warm up.
std::vector<double> race(const std::vector<Step>& rivals, int steps, int passes,
                         const std::function<void()>& compare) {
  std::vector<std::vector<double>> times(rivals.size() * steps);
  for (int pass = 0; pass <= passes; ++pass) {
    for (int step = 0; step < steps; ++step) {
      for (std::size_t rival = 0; rival < rivals.size(); ++rival) {
        const double time = milliseconds_of([&] { rivals[rival](step); });
        if (pass > 0) times[rival * steps + step].push_back(time);
      }
      compare();
    }
  }
  std::vector<double> means(rivals.size());
  for (std::size_t at = 0; at < times.size(); ++at) {
    means[at / steps] += median_of(times[at]) / steps;
  }
  return means;
}

// A city, and a way of drawing it.
struct Drive {
  City& city;
  bool occlusion_culling;
  float far_plane = Camera{}.far_plane;
};

// Throws unless all drives give the same pictures.
std::vector<double> race_drives(Engine& engine, const std::vector<Drive>& drives, int passes) {
  std::vector<Target> targets;
  std::vector<Step> rivals;
  for (const Drive& drive : drives) {
    const Target target = targets.emplace_back(engine.create(TargetDesc{}));
    rivals.emplace_back([&engine, &drive, target](int frame) {
      View view = City::view_of(frame);
      view.occlusion_culling = drive.occlusion_culling;
      view.camera.far_plane = drive.far_plane;
      engine.render(drive.city.scene(), view, target);
      engine.read(target);
    });
  }
  return race(rivals, City::frames, passes, [&] {
    for (const Target target : targets) {
      if (engine.read(target) != engine.read(targets[0])) {
        throw std::runtime_error("the city's pictures differ");
      }
    }
  });
}

void try_occlusion(const TrialOptions& options) {
  for (const Backend backend : {Backend::native, Backend::opengl}) {
    if (options.native_only && backend != Backend::native) continue;
    Engine engine({.backend = backend, .simd = options.simd});
    City city(engine, 100'000 / City::nodes_in_a_block);
    const auto times = race_drives(engine, {{city, false}, {city, true}}, options.passes);
    fmt::print("occlusion, {}: {:.2f} ms without, {:.2f} ms with, ratio {:.2f}\n",
               to_string(backend), times[0], times[1], times[0] / times[1]);
  }
}

void try_million_nodes(const TrialOptions& options) {
  Engine engine({.backend = Backend::native, .simd = options.simd});
  constexpr float far = City::reach_of_smallest;
  City small(engine, 100'000 / City::nodes_in_a_block);
  City large(engine, 1'000'000 / City::nodes_in_a_block);
  const auto times = race_drives(
      engine, {{small, true, far}, {large, true, far}, {small, false, far}, {large, false, far}},
      options.passes);
  for (const std::size_t first : {0, 2}) {
    fmt::print(
        "million-nodes, {} occlusion: {:.2f} ms for 100,000, {:.2f} ms for 1,000,000, "
        "ratio {:.2f}\n",
        first == 0 ? "with" : "without", times[first], times[first + 1],
        times[first + 1] / times[first]);
  }
}

constexpr std::size_t views_in_a_batch = 256;
constexpr Size small_view{64, 64};

// One engine's mazes, and the pictures of them.
struct MazeBatch {
  explicit MazeBatch(const EngineDesc& desc) : engine(desc) {}

  void look(std::size_t world, const Camera& camera) {
    views[world] = worlds.prepare_frame(world, camera, small_view);
  }
  void draw() { engine.render(views, {.size = small_view, .colors = pictures.pixels()}); }

  Engine engine;
  maze::Worlds worlds{engine, views_in_a_batch};
  std::vector<BatchView> views{views_in_a_batch};
  Image pictures{{small_view.width, small_view.height* int{views_in_a_batch}}};
};

void try_view_batch(const TrialOptions& options) {
  constexpr int steps = 10;
  constexpr double first_minute = 60;
  std::vector<std::unique_ptr<MazeBatch>> batches;
  batches.push_back(
      std::make_unique<MazeBatch>(EngineDesc{.backend = Backend::native, .simd = options.simd}));
  for (const Backend peer : {Backend::opengl, Backend::vulkan}) {
    if (!options.native_only) batches.push_back(std::make_unique<MazeBatch>(EngineDesc{peer}));
  }
  maze::Game game(batches[0]->engine);
  const maze::Maze walked = game.maze();
  std::vector<Camera> route;
  for (std::size_t place = 0; place < views_in_a_batch + steps; ++place) {
    route.push_back(game.prepare_frame({.size = small_view}).camera);
    game.advance(first_minute / views_in_a_batch);
  }
  std::vector<Step> rivals;
  for (const std::unique_ptr<MazeBatch>& batch : batches) {
    for (std::size_t world = 0; world < views_in_a_batch; ++world) {
      batch->worlds.set_maze(world, walked);
    }
    rivals.emplace_back([&batch, &route](int step) {
      for (std::size_t world = 0; world < views_in_a_batch; ++world) {
        batch->look(world, route[world + step]);
      }
      batch->draw();
    });
  }
  double agreement = infinity;
  const std::vector<double> times = race(rivals, steps, options.passes, [&] {
    for (const std::unique_ptr<MazeBatch>& batch : batches) {
      agreement = std::min(agreement, psnr(batch->pictures, batches[0]->pictures));
    }
  });
  fmt::print("view-batch: native {:.2f} ms, {:.0f} views a second", times[0],
             1000 * views_in_a_batch / times[0]);
  if (!options.native_only) {
    fmt::print("; opengl {:.2f} ms, vulkan {:.2f} ms, ratio {:.2f}, {:.1f} dB", times[1], times[2],
               std::min(times[1], times[2]) / times[0], agreement);
  }
  fmt::print("\n");
}

double heap_megabytes() {
  const auto heap = mallinfo2();
  return static_cast<double>(heap.uordblks + heap.hblkhd) / 1e6;
}

// Each maze is generated, built, and drawn once from its start.
void try_new_mazes(const TrialOptions& options) {
  MazeBatch batch({.backend = Backend::native, .simd = options.simd});
  std::uint64_t mazes = 0;
  std::vector<Node> found;
  const Step renew_all = [&](int /*step*/) {
    for (std::size_t world = 0; world < views_in_a_batch; ++world) {
      const maze::Maze next = maze::Maze::generate({16, 16}, mazes++);
      batch.worlds.set_maze(world, next);
      batch.worlds.scene(world).find_in_box({}, found);  // It places and indexes every cell.
      const glm::vec3 corner(next.start().x, 0, -next.start().y);
      batch.look(world, {.position = corner + glm::vec3(0.5F, 0.5F, -0.5F)});
    }
    batch.draw();
  };
  renew_all(0);
  renew_all(0);
  const double before = heap_megabytes();
  const double time = race({renew_all}, 10, options.passes, [] {})[0];
  fmt::print("new-mazes: {:.0f} a second; heap {:.2f} MB after 512, {:.2f} MB after {}\n",
             1000 * views_in_a_batch / time, before, heap_megabytes(), mazes);
}

}  // namespace

std::vector<Trial> scale_trials() {
  return {{"occlusion", try_occlusion},
          {"million-nodes", try_million_nodes},
          {"view-batch", try_view_batch},
          {"new-mazes", try_new_mazes}};
}

}  // namespace daedal::bench
