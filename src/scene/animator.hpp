// Plays and cross-fades one placed model's clips. It knows numbers, and no nodes.
#pragma once

#include <optional>
#include <span>
#include <vector>

#include "resources/rig.hpp"

namespace daedal {

// Only its constructor allocates.
class Animator {
 public:
  // The rig must outlive it.
  explicit Animator(const Rig& rig);

  // No clip is the rest pose.
  void play(std::optional<std::uint32_t> clip, const PlayDesc& desc);
  // Plays on from where an animator of another rig is, if there is a clip of the same name.
  void resume(const Animator& other, const Rig& its_rig);
  void seek(double time);
  // Returns whether any value may have changed.
  bool advance(double seconds);

  // Brings the values up to date, and calls `visit(track, value)` for each track that a clip
  // drives or has just let go of. The others are left to the user.
  template <typename Visit>
  void evaluate(const Visit& visit) {
    update_values();
    for (const std::uint32_t track : driven_) visit(rig_->tracks[track], value(track));
    if (!is_mixing()) release_faded_tracks();
  }

  [[nodiscard]] std::span<const float> value(std::uint32_t track) const {
    return std::span(values_).subspan(rig_->tracks[track].offset, rig_->tracks[track].width);
  }

 private:
  struct Playback {
    std::optional<std::uint32_t> clip;
    double time = 0;  // Within the clip.
    double speed = 1;
    bool loop = true;
  };

  [[nodiscard]] bool is_mixing() const { return faded_seconds_ < fade_seconds_ || weight_ < 1; }
  void set_time(Playback& playback, double time) const;
  void sample(const Playback& playback, std::span<float> values) const;
  void update_values();
  void drive_current_tracks();
  void release_faded_tracks();

  const Rig* rig_;
  Playback current_;
  Playback outgoing_;  // Runs on while it is mixed in.
  double fade_seconds_ = 0;
  double faded_seconds_ = 0;
  float weight_ = 1;
  // These are laid out like `Rig::rest`.
  std::vector<float> values_;
  std::vector<float> outgoing_values_;
  // The tracks of the current clip, and of those that it is taking over from.
  std::vector<std::uint32_t> driven_;
  std::vector<bool> is_driven_;
  bool drives_faded_tracks_ = false;
};

}  // namespace daedal
