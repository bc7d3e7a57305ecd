#include "terrain_workloads.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <daedal/terrain.hpp>
#include <fstream>
#include <limits>

#include "runner.hpp"

namespace daedal::bench {
namespace {

constexpr Size flight_picture_size{1280, 720};

// The tour from its start, at five frames a second.
class FlightStage final : public Stage {
 public:
  FlightStage(Engine& engine, const terrain::Heightmap& heightmap, bool shadows)
      : scene_(engine),
        terrain_(engine, scene_, heightmap,
                 {.alpine_scatters = true, .sky = terrain::Sky{.shadows = shadows}}),
        explorer_(heightmap) {}

  Scene& scene() override { return scene_; }

  View next_frame() override {
    explorer_.update({}, 0.2);
    return terrain_.prepare_frame(explorer_.camera(), flight_picture_size);
  }

 private:
  Scene scene_;
  terrain::Terrain terrain_;
  terrain::Explorer explorer_;
};

// The same mountains, 20 km wide, in this many samples.
Workload generated_flight(int side) {
  const auto land =
      terrain::Heightmap::generate({.size = {side, side}, .spacing = 20480.0F / float(side - 1)});
  return {"", flight_picture_size, 30,
          [land](Engine& engine) { return std::make_unique<FlightStage>(engine, land, true); }};
}

// Linux's record of the whole process's resident memory.
double peak_megabytes() {
  std::ifstream status("/proc/self/status");
  std::string word;
  while (status >> word && word != "VmHWM:") continue;
  double kibibytes = std::numeric_limits<double>::quiet_NaN();
  status >> kibibytes;
  return kibibytes * 1024 / 1e6;
}

}  // namespace

void measure_terrain_sizes(std::string_view simd, int passes) {
  const EngineDesc native{.backend = Backend::native, .simd = simd};
  std::vector<Image> pictures(2);
  const Workload large = generated_flight(4097);
  const int turns = large.frames / int(pictures.size());
  Runner on_large(large, native, Readback::direct);
  on_large.rewind();
  for (int turn = 0; turn < turns; ++turn) on_large.run(pictures);
  const double peak = peak_megabytes();

  const Workload small = generated_flight(1025);
  Runner on_small(small, native, Readback::direct);
  std::vector<glm::dvec2> times(passes, glm::dvec2(0.0));
  for (glm::dvec2& time : times) {
    on_small.rewind();
    on_large.rewind();
    for (int turn = 0; turn < turns; ++turn) {
      time.x += on_small.run(pictures) / large.frames;
      time.y += on_large.run(pictures) / large.frames;
    }
  }
  std::ranges::sort(times, {}, [](const glm::dvec2& time) { return time.y / time.x; });
  const glm::dvec2 median = times[times.size() / 2];
  fmt::print("terrain-sizes: 1025 takes {:.1f} ms, 4097 {:.1f} ms, ratio {:.2f}; peak {:.0f} MB\n",
             median.x, median.y, median.y / median.x, peak);
}

std::vector<Workload> terrain_workloads(const std::filesystem::path& data) {
  const std::filesystem::path tile = data / "terrain/N42E001.hgt";
  const auto flight = [&tile](const char* name, bool shadows) {
    const auto make_stage = [tile, shadows](Engine& engine) {
      return std::make_unique<FlightStage>(engine, terrain::Heightmap::load(tile), shadows);
    };
    return Workload{name, flight_picture_size, 10, make_stage, tile};
  };
  return {flight("terrain", true), flight("terrain-no-shadows", false)};
}

}  // namespace daedal::bench
