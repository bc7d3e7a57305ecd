// Summing up frame times, as JSON.
#include "stats.hpp"

#include <algorithm>
#include <cmath>
#include <nlohmann/json.hpp>

namespace daedal::app {
namespace {

using Json = nlohmann::ordered_json;

Json summary_of(std::vector<double> times) {
  std::ranges::sort(times);
  const std::size_t count = times.size();
  const auto to_microsecond = [](double ms) { return std::ceil(ms * 1000) / 1000; };
  // The 99th percentile is by nearest rank: the least time that 99 % of frames stay within.
  return {{"median", to_microsecond((times[(count - 1) / 2] + times[count / 2]) / 2)},
          {"p99", to_microsecond(times[(count * 99 + 99) / 100 - 1])},
          {"max", to_microsecond(times.back())}};
}

}  // namespace

std::string stats_json(const Drawing& drawing, const Measurements& measurements) {
  const EngineInfo info = drawing.engine.info();
  const FrameStats& last = measurements.last_frame;
  Json stats{{"backend", to_string(info.backend)},
             {"device", info.device},
             {"simd", info.simd},
             {"threads", info.threads},
             {"resolution", {drawing.options.resolution.width, drawing.options.resolution.height}},
             {"frames", measurements.frame_ms.size()},
             {"frame_ms", summary_of(measurements.frame_ms)},
             {"draws", last.draws},
             {"state_changes", last.state_changes},
             {"triangles", last.triangles},
             {"objects_drawn", last.objects_drawn},
             {"objects_culled", last.objects_culled}};
  drawing.subject.add_stats(stats);
  // A driver's name for its device need not be UTF-8.
  return stats.dump(2, ' ', false, Json::error_handler_t::replace) + "\n";
}

}  // namespace daedal::app
