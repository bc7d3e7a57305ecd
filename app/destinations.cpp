// Listing the files that a run will write, and finding clashes among them.
#include "destinations.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <set>

#include "platform/console.hpp"
#include "platform/staged_file.hpp"

namespace daedal::app {
namespace {

namespace fs = std::filesystem;

// Sequences that clash do so early, so a long one need not be listed in full.
constexpr int max_listed_frames = 128;

// The same for every path that leads to one file.
fs::path identity_of(const fs::path& path) {
  if (path == "-") return path;
  std::error_code error;
  const fs::path canonical = fs::weakly_canonical(fs::absolute(path, error), error);
  return error ? path.lexically_normal() : canonical;
}

class Destinations {
 public:
  Destinations(const Files& files, int last_frame, bool has_several_models)
      : files_(files), last_frame_(last_frame), has_several_models_(has_several_models) {}

  // A layer may stand in for a file on disk, which then must not be lost either.
  void protect(const fs::path& input) {
    const std::string origin = files_.origin(input);
    inputs_.insert(identity_of(origin));
    std::error_code ignored;
    if (inputs_.insert(identity_of(input)).second && is_regular_file(input, ignored)) {
      warn(fmt::format("using {}; write ./{} for the file here", origin, input.string()));
    }
  }

  void add(const FilePattern& pattern, std::string_view model) {
    if (pattern.is_standard_output()) return claim("-");
    const int earlier_frames = pattern.is_numbered() ? std::min(last_frame_, max_listed_frames) : 0;
    for (int frame = 0; frame < earlier_frames; ++frame) claim(pattern.expand(frame, model));
    claim(pattern.expand(last_frame_, model));
    to_try_.push_back(pattern.expand(last_frame_, model));
    if (earlier_frames > 0) to_try_.push_back(pattern.expand(0, model));
  }

  void try_writing() const {
    for (const fs::path& path : to_try_) check_writable(path);
  }

 private:
  void claim(const fs::path& path) {
    if (path == "/dev/null") return;
    const fs::path identity = identity_of(path);
    if (inputs_.contains(identity)) {
      throw UsageError(fmt::format("a result would replace the input '{}'", path.string()));
    }
    if (claimed_.insert(identity).second) return;
    const char* advice = "; put {model} in the name, and give files whose names differ";
    throw UsageError(fmt::format("two results would both go to '{}'{}", path.string(),
                                 has_several_models_ ? advice : ""));
  }

  const Files& files_;
  int last_frame_;
  bool has_several_models_;
  std::set<fs::path> inputs_;
  std::set<fs::path> claimed_;
  std::vector<fs::path> to_try_;
};

}  // namespace

void check_destinations(const DrawOptions& options, std::span<const std::string> models,
                        std::span<const fs::path> inputs) {
  const int last_frame = options.timeline.frame_count() - 1;
  Destinations destinations(options.packs.files(), last_frame, models.size() > 1);
  for (const fs::path& input : inputs) destinations.protect(input);
  for (const fs::path& pack : options.packs.paths) destinations.protect(absolute(pack));
  destinations.protect(options.effect.file);
  for (const auto& [name, setting] : options.effect.settings) destinations.protect(setting.file);
  for (const std::string& model : models) {
    if (options.reference) destinations.protect("." / options.reference->expand(last_frame, model));
  }

  const std::optional<FilePattern> pictures = options.output;
  for (const auto& binary : {pictures, options.depth, options.ids, options.normals}) {
    if (!binary) continue;
    if (binary->is_standard_output() && standard_output_is_terminal()) {
      throw UsageError(fmt::format("{} would print a binary file on the terminal; redirect it",
                                   binary->expand(0, "").string()));
    }
    for (const std::string& model : models) destinations.add(*binary, model);
  }
  for (const auto& summary : {options.stats, options.save}) {
    if (!summary) continue;
    for (const std::string& model : models) destinations.add(*summary, model);
  }
  destinations.try_writing();
}

}  // namespace daedal::app
