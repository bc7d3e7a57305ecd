#include "scene/animator.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "scene/keyframes.hpp"

namespace daedal {

Animator::Animator(const Rig& rig)
    : rig_(&rig), values_(rig.rest), outgoing_values_(rig.rest), is_driven_(rig.tracks.size()) {
  driven_.reserve(rig.tracks.size());
}

void Animator::play(std::optional<std::uint32_t> clip, const PlayDesc& desc) {
  // A mix of two clips stands still as it shows, and the new clip starts from there.
  outgoing_ = is_mixing() ? Playback{} : current_;
  outgoing_values_ = values_;
  fade_seconds_ = desc.fade;
  faded_seconds_ = 0;
  weight_ = desc.weight;
  current_ = {.clip = clip, .speed = desc.speed, .loop = desc.loop};
  set_time(current_, desc.start);
  drive_current_tracks();
  drives_faded_tracks_ = true;
}

void Animator::resume(const Animator& other, const Rig& its_rig) {
  const Playback& playing = other.current_;
  if (!playing.clip) return;
  const std::string& name = its_rig.desc.clips[*playing.clip].name;
  const std::vector<Clip>& clips = rig_->desc.clips;
  // Clips need no names, so the position comes first.
  std::uint32_t clip = *playing.clip;
  if (clip >= clips.size() || clips[clip].name != name) {
    clip = static_cast<std::uint32_t>(std::ranges::find(clips, name, &Clip::name) - clips.begin());
  }
  if (clip == clips.size()) return;
  play(clip,
       {.loop = playing.loop, .speed = static_cast<float>(playing.speed), .start = playing.time});
}

void Animator::seek(double time) { set_time(current_, time); }

bool Animator::advance(double seconds) {
  const double before = current_.time;
  set_time(current_, current_.time + seconds * current_.speed);
  if (!is_mixing()) return current_.time != before;
  set_time(outgoing_, outgoing_.time + seconds * outgoing_.speed);
  faded_seconds_ += std::fabs(seconds);
  return true;
}

void Animator::set_time(Playback& playback, double time) const {
  if (!playback.clip) return;
  const double duration = rig_->clips[*playback.clip].duration;
  if (playback.loop && duration > 0 && std::isfinite(time)) {
    time = std::fmod(time, duration);  // Exact on every machine.
    if (time < 0) time += duration;
  }
  playback.time = std::clamp(time, 0.0, duration);
}

void Animator::sample(const Playback& playback, std::span<float> values) const {
  if (!playback.clip) return;
  const std::vector<Channel>& channels = rig_->desc.clips[*playback.clip].channels;
  const std::vector<std::uint32_t>& tracks = rig_->clips[*playback.clip].tracks;
  for (std::size_t channel = 0; channel < channels.size(); ++channel) {
    sample_channel(channels[channel], playback.time,
                   values.subspan(rig_->tracks[tracks[channel]].offset));
  }
}

void Animator::update_values() {
  if (drives_faded_tracks_) values_ = rig_->rest;
  sample(current_, values_);
  if (!is_mixing()) return;
  sample(outgoing_, outgoing_values_);
  const double faded = faded_seconds_ < fade_seconds_ ? faded_seconds_ / fade_seconds_ : 1;
  const float share = weight_ * static_cast<float>(faded);
  for (const std::uint32_t number : driven_) {
    const Track& track = rig_->tracks[number];
    const std::span<float> value = std::span(values_).subspan(track.offset, track.width);
    mix_values(track.property, std::span(outgoing_values_).subspan(track.offset, track.width),
               value, share, value);
  }
}

void Animator::drive_current_tracks() {
  if (!current_.clip) return;
  for (const std::uint32_t track : rig_->clips[*current_.clip].tracks) {
    if (!is_driven_[track]) driven_.push_back(track);
    is_driven_[track] = true;
  }
}

void Animator::release_faded_tracks() {
  if (!std::exchange(drives_faded_tracks_, false)) return;
  for (const std::uint32_t track : driven_) is_driven_[track] = false;
  driven_.clear();
  drive_current_tracks();
}

}  // namespace daedal
