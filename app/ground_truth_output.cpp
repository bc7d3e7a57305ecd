#include "ground_truth_output.hpp"

#include <daedal/npy.hpp>

namespace daedal::app {

void write_ground_truth(const GroundTruth& truth, const DrawOptions& options, int frame,
                        std::string_view model) {
  const bool is_last = frame == options.timeline.frame_count() - 1;
  const auto write = [&](const std::optional<FilePattern>& file, const auto& values) {
    if (!file || !(is_last || file->is_numbered())) return;
    write_result(file->expand(frame, model), encode_npy(values, options.resolution));
  };
  write(options.depth, truth.depth);
  write(options.ids, truth.ids);
  write(options.normals, truth.normals);
}

}  // namespace daedal::app
