// daedal-bench: the native back end beside Mesa's drivers. docs/performance.md has the method.
#include <fmt/core.h>

#include <CLI/CLI.hpp>
#include <algorithm>
#include <array>
#include <cstdlib>
#include <daedal/comparison.hpp>
#include <filesystem>
#include <functional>
#include <limits>
#include <utility>

#include "path_workloads.hpp"
#include "ray_rate.hpp"
#include "runner.hpp"
#include "terrain_workloads.hpp"
#include "timing.hpp"
#include "trials.hpp"

namespace daedal::bench {
namespace {

// The runners take turns this often, so that all meet the same changes in the machine's speed.
constexpr int frames_per_turn = 10;

struct Options {
  [[nodiscard]] bool wants(std::string_view name) const {
    return workloads.empty() || std::ranges::count(workloads, name) != 0;
  }

  std::vector<std::string> workloads;
  int passes = 3;
  std::string simd;
  bool native_only = false;
  std::string pictures;
  std::string data;
};

struct Entrant {
  // Each turn's median over the passes, summed. A slow spell of the machine then does not count.
  [[nodiscard]] double milliseconds_per_frame(int frames) const {
    double total = 0;
    for (const std::vector<double>& passes : times_by_turn) total += median_of(passes);
    return total / frames;
  }

  std::unique_ptr<Runner> runner;
  std::vector<std::vector<double>> times_by_turn;
  std::vector<Image> pictures;  // Of the last turn.
};

// Places in the list of entrants. Each peer has two: with direct readback, then with pipelined.
enum Place : std::size_t { native, native_one_thread, first_peer };

struct Peer {
  const char* name;
  Backend backend;
  std::size_t place;
};

std::span<const Peer> peers(const Options& options) {
  static constexpr std::array all{Peer{"opengl", Backend::opengl, first_peer},
                                  Peer{"vulkan", Backend::vulkan, first_peer + 2}};
  return std::span(all).first(options.native_only ? 0 : all.size());
}

std::vector<Entrant> make_entrants(const Workload& workload, const Options& options) {
  std::vector<Entrant> entrants;
  const auto enter = [&](const EngineDesc& desc, Readback readback) {
    entrants.emplace_back().runner = std::make_unique<Runner>(workload, desc, readback);
  };
  enter({.backend = Backend::native, .simd = options.simd}, Readback::direct);
  enter({.backend = Backend::native, .threads = 1, .simd = options.simd}, Readback::direct);
  for (const Peer& peer : peers(options)) {
    enter({.backend = peer.backend}, Readback::direct);
    enter({.backend = peer.backend}, Readback::pipelined);
  }
  return entrants;
}

// Runs the workload once, and returns the least agreement of any frame.
double run_pass(const Workload& workload, std::vector<Entrant>& entrants) {
  double agreement = std::numeric_limits<double>::infinity();
  for (Entrant& entrant : entrants) entrant.runner->rewind();
  for (int first = 0; first < workload.frames; first += frames_per_turn) {
    const std::size_t turn = first / frames_per_turn;
    const int count = std::min(frames_per_turn, workload.frames - first);
    for (Entrant& entrant : entrants) {
      entrant.pictures.resize(count);
      if (turn == entrant.times_by_turn.size()) entrant.times_by_turn.emplace_back();
      entrant.times_by_turn[turn].push_back(entrant.runner->run(entrant.pictures));
    }
    const std::vector<Image>& own = entrants[native].pictures;
    for (std::size_t direct = first_peer; direct < entrants.size(); direct += 2) {
      agreement = std::min(agreement, psnr(own.back(), entrants[direct + 1].pictures.back()));
      for (int i = 0; i < count; ++i) {
        agreement = std::min(agreement, psnr(own[i], entrants[direct].pictures[i]));
      }
    }
  }
  return agreement;
}

// Native on all threads and on one, and then each peer with its quicker readback.
std::vector<double> column_times(const Workload& workload, const std::vector<Entrant>& entrants,
                                 const Options& options) {
  const auto time = [&](std::size_t place) {
    return entrants[place].milliseconds_per_frame(workload.frames);
  };
  std::vector<double> times{time(native), time(native_one_thread)};
  for (const Peer& peer : peers(options))
    times.push_back(std::min(time(peer.place), time(peer.place + 1)));
  return times;
}

void print_row(std::string_view name, std::span<const double> times, double agreement) {
  fmt::print("{:<18} {:>10.3f} {:>12.3f} {:>8.2f}", name, times[native], times[native_one_thread],
             times[native_one_thread] / times[native]);
  const std::span<const double> others = times.subspan(first_peer);
  for (const double time : others) fmt::print(" {:>10.3f}", time);
  if (!others.empty())
    fmt::print(" {:>7.2f} {:>8.1f}", std::ranges::min(others) / times[native], agreement);
  fmt::print("\n");
  std::fflush(stdout);
}

void measure(const Workload& workload, const Options& options) {
  std::vector<Entrant> entrants = make_entrants(workload, options);
  double agreement = 0;
  std::vector<Entrant> plain;
  if (workload.baseline) plain = make_entrants(*workload.baseline, options);
  for (int pass = 0; pass < options.passes; ++pass) {
    agreement = run_pass(workload, entrants);
    if (workload.baseline) run_pass(*workload.baseline, plain);
  }

  std::vector<double> times = column_times(workload, entrants, options);
  print_row(workload.name, times, agreement);
  if (workload.baseline) {
    std::ranges::transform(times, column_times(workload, plain, options), times.begin(),
                           std::minus());
    print_row("  of which added", times, agreement);
  }

  if (options.pictures.empty()) return;
  const std::filesystem::path folder = options.pictures;
  entrants[native].pictures.back().save(folder / (workload.name + "-native.png"));
  for (const Peer& peer : peers(options)) {
    entrants[peer.place].pictures.back().save(folder / (workload.name + "-" + peer.name + ".png"));
  }
}

void print_heading(const Options& options) {
  const EngineInfo own = Engine({.backend = Backend::native, .simd = options.simd}).info();
  fmt::print("native: {}, {} threads\n", own.simd, own.threads);
  for (const Peer& peer : peers(options)) {
    fmt::print("{}: {}\n", peer.name, Engine({.backend = peer.backend}).info().device);
  }
  fmt::print("\n{:<18} {:>10} {:>12} {:>8}", "workload", "native ms", "1 thread ms", "scaling");
  for (const Peer& peer : peers(options)) fmt::print(" {:>7} ms", peer.name);
  if (!options.native_only) fmt::print(" {:>7} {:>8}", "ratio", "PSNR dB");
  fmt::print("\n");
}

int run(int argc, char** argv) {
  std::vector<std::string> names{terrain_sizes_name};
  for (const Workload& workload : all_workloads({})) names.push_back(workload.name);
  if (DAEDAL_HAS_EMBREE != 0) names.emplace_back(ray_rate_name);
  std::ranges::copy(path_workload_names(), std::back_inserter(names));
  for (const Trial& trial : scale_trials()) names.push_back(trial.name);

  Options options;
  CLI::App app("Times the native back end beside llvmpipe and lavapipe, a frame's mean for each.");
  app.add_option("workload", options.workloads, "Default: all")->check(CLI::IsMember(names));
  app.add_option("--passes", options.passes, "Runs of each workload")->check(CLI::Range(1, 1000));
  app.add_option("--simd", options.simd, "The native back end's instruction set");
  app.add_flag("--native-only", options.native_only, "Leave the two out, as for profiling");
  app.add_option("--pictures", options.pictures, "A folder for each workload's last frames")
      ->check(CLI::ExistingDirectory);
  app.add_option("--data", options.data,
                 "The folder that holds the samples in gltf/, movingai/ and terrain/")
      ->envname("DAEDAL_TEST_DATA");
  try {
    app.parse(argc, argv);
  } catch (const CLI::ParseError& error) {
    return app.exit(error) == 0 ? 0 : 2;
  }

  // Asks for llvmpipe and lavapipe even where there is a GPU, unless the user has said otherwise.
  setenv("LIBGL_ALWAYS_SOFTWARE", "1", 0);
  setenv("VK_LOADER_DRIVERS_SELECT", "lvp_*", 0);
  // First, since it reads the memory of the whole process.
  if (options.wants(terrain_sizes_name)) {
    measure_terrain_sizes(options.simd, options.passes);
  }
  bool has_heading = false;
  for (const Workload& workload : all_workloads(options.data)) {
    if (!options.wants(workload.name)) continue;
    if (!std::exchange(has_heading, true)) print_heading(options);
    if (!workload.file.empty() && options.data.empty()) {
      fmt::print("{:<18} skipped: it needs --data or DAEDAL_TEST_DATA\n", workload.name);
    } else {
      measure(workload, options);
    }
  }
#if DAEDAL_HAS_EMBREE
  if (options.wants(ray_rate_name)) {
    measure_ray_rate(options.passes, options.simd, !options.native_only);
  }
#endif
  measure_paths(options.workloads, options.data, options.passes);
  for (const Trial& trial : scale_trials()) {
    if (options.wants(trial.name)) trial.run({options.passes, options.simd, options.native_only});
  }
  return 0;
}

}  // namespace
}  // namespace daedal::bench

int main(int argc, char** argv) {
  try {
    return daedal::bench::run(argc, argv);
  } catch (const std::exception& error) {
    std::fprintf(stderr, "daedal-bench: %s\n", error.what());
    return 1;
  }
}
