// The values between an animation's keys, with the same bits on every machine.
#pragma once

#include <daedal/model.hpp>
#include <span>

namespace daedal {

// The rotation with these x, y, z and w at unit length; no turn at all if they name none.
glm::quat unit_rotation(std::span<const float> numbers);

// Writes the value that is `share` of the way from one to another. All three have one size, and
// `result` may be one of the others.
void mix_values(AnimatedProperty property, std::span<const float> from, std::span<const float> to,
                float share, std::span<float> result);

// Writes a checked channel's value to the start of `result`. The first and last keys hold.
void sample_channel(const Channel& channel, double time, std::span<float> result);

}  // namespace daedal
