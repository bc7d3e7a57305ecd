// The scenes that are measured. Each is pinned: changing one changes what its figures mean.
#pragma once

#include <daedal/daedal.hpp>
#include <filesystem>
#include <functional>
#include <memory>
#include <string>
#include <vector>

namespace daedal::bench {

// A workload's scene in one engine.
class Stage {
 public:
  Stage() = default;
  Stage(const Stage&) = delete;
  Stage& operator=(const Stage&) = delete;
  virtual ~Stage() = default;

  virtual Scene& scene() = 0;
  // Moves on to the next frame. It is timed with the drawing, as a game's tick would be.
  virtual View next_frame() = 0;
};

struct Workload {
  std::string name;
  Size size;
  int frames = 0;
  // Makes a stage that stands before the first frame.
  std::function<std::unique_ptr<Stage>(Engine&)> make_stage;
  // The sample file that it needs, if any.
  std::filesystem::path file{};
  // The same frames without some feature, if what counts is the time that it adds.
  std::shared_ptr<const Workload> baseline{};
};

// Sample files are looked for in `data`.
std::vector<Workload> all_workloads(const std::filesystem::path& data);

}  // namespace daedal::bench
