// How the mouse moves. Each clip is a formula of its phase, from 0 to 1, sampled into keys.
#include "maze/character/mouse.hpp"

namespace daedal::maze::mouse {
namespace {

constexpr int keys_a_clip = 48;

struct Posture {
  Posture() { turns.fill({1, 0, 0, 0}); }

  float rise = 0.0F;  // Of the hips, in metres.
  std::array<glm::quat, joint_count> turns;
};

// Positive angles bow forwards, turn to the left, and lean to the right.
glm::quat bowed(float angle) { return rotation_about({1, 0, 0}, angle); }
glm::quat swivelled(float angle) { return rotation_about({0, 1, 0}, angle); }
glm::quat tilted(float angle) { return rotation_about({0, 0, 1}, angle); }

float wave(float cycles) { return sine(2 * pi * cycles); }

// Bends a leg so that its ankle is at `ankle`, with the foot swivelled and its toes dipped.
void place_foot(Posture& posture, int twin, const glm::vec3& ankle, float swivel, float dip) {
  const glm::vec3 hip = skeleton[thigh + twin].place + glm::vec3(0, posture.rise, 0);
  const glm::vec3 leg = swivelled(-swivel) * (ankle - hip);
  // Thigh and shin are equally long, and bend equally far from the straight line.
  const float half = glm::length(leg) / 2;
  const float bone = skeleton[thigh].place.y - skeleton[shin].place.y;
  const float bend = arc_tangent(std::sqrt(std::max(bone * bone - half * half, 0.0F)), half);
  const float swing = arc_tangent(-leg.z, glm::length(glm::vec2(leg)));
  const glm::quat upper =
      swivelled(swivel) * tilted(arc_tangent(leg.x, -leg.y)) * bowed(swing - bend);
  posture.turns[thigh + twin] = upper;
  posture.turns[shin + twin] = bowed(2 * bend);
  posture.turns[foot + twin] =
      glm::conjugate(upper * bowed(2 * bend)) * swivelled(swivel) * bowed(dip);
}

void swing_arm(Posture& posture, int twin, float forwards, float outwards, float elbow) {
  posture.turns[upper_arm + twin] = bowed(-forwards) * tilted(twin == 0 ? outwards : -outwards);
  posture.turns[forearm + twin] = bowed(-elbow);
}

// A wave runs down the tail.
void swish_tail(Posture& posture, float cycles, float swing) {
  for (int link = 0; link < 3; ++link) {
    posture.turns[tail + link] = swivelled(swing * wave(cycles - 0.15F * float(link)));
  }
}

void flap_ears(Posture& posture, float backwards) {
  posture.turns[ear] = bowed(-backwards);
  posture.turns[ear + 1] = bowed(-backwards);
}

Posture idling(float phase) {
  Posture posture;
  posture.rise = -0.008F + 0.003F * wave(2 * phase);
  posture.turns[head] = swivelled(0.4F * wave(phase)) * bowed(-0.08F);
  for (int twin = 0; twin < 2; ++twin) {
    place_foot(posture, twin, skeleton[foot + twin].place, 0, 0);
    swing_arm(posture, twin, 0, 0.04F * wave(2 * phase), 0.35F);
  }
  swish_tail(posture, 2 * phase, 0.25F);
  return posture;
}

Posture running(float phase) {
  constexpr float planted_share = 0.25F;
  constexpr float half_stance = run_cycle_length * planted_share / 2;
  Posture posture;
  // Lowest while a foot is planted, and highest in the leap between.
  posture.rise = -0.033F - 0.014F * wave(2 * phase);
  posture.turns[chest] = bowed(0.24F) * swivelled(0.2F * wave(phase - 0.1F));
  posture.turns[head] = swivelled(-0.16F * wave(phase - 0.1F)) * bowed(-0.24F);
  posture.turns[scarf] = bowed(0.3F + 0.3F * wave(2 * phase - 0.2F));
  flap_ears(posture, 0.2F + 0.16F * wave(2 * phase - 0.15F));
  swish_tail(posture, phase, 0.3F);
  for (int twin = 0; twin < 2; ++twin) {
    const float own = fraction_of(phase + 0.5F * float(twin));
    const float flown = std::max(own - planted_share, 0.0F) / (1 - planted_share);
    const float arc = sine(pi * flown);
    const float ahead = own < planted_share
                            ? half_stance - own * run_cycle_length
                            : -half_stance * cosine(pi * flown) - 0.04F * wave(flown);
    const glm::vec3 offset(0, arc * (0.105F - 0.07F * flown), ahead);
    place_foot(posture, twin, skeleton[foot + twin].place + offset, 0, arc * (1.7F - 2.3F * flown));
    swing_arm(posture, twin, 0.85F * wave(own - 0.15F) - 0.1F, 0.05F, 1.3F);
  }
  return posture;
}

Posture turning(float phase) {
  Posture posture;
  posture.rise = -0.014F;
  for (int twin = 0; twin < 2; ++twin) {
    // For half the time a foot stays behind as the body turns; then it steps ahead.
    const float own = fraction_of(phase + 0.5F * float(twin));
    const float swivel = pi / 2 * (0.25F - std::abs(own - 0.5F));
    const glm::vec3 lift(0, 0.035F * std::max(-wave(own), 0.0F), 0);
    place_foot(posture, twin, swivelled(swivel) * skeleton[foot + twin].place + lift, swivel, 0);
    swing_arm(posture, twin, 0.2F * wave(own), 0.2F, 0.8F);
  }
  posture.turns[chest] = bowed(0.08F) * tilted(-0.06F * wave(phase));
  swish_tail(posture, phase, 0.2F);
  return posture;
}

// One hop, with its arms in the air.
Posture cheering(float phase) {
  Posture posture;
  posture.rise = 0.03F - 0.065F * wave(phase + 0.25F);
  const glm::vec3 lift(0, std::max(posture.rise + 0.01F, 0.0F) * 1.2F, 0);
  posture.turns[head] = bowed(-0.3F);
  flap_ears(posture, 0.3F * wave(phase));
  swish_tail(posture, phase, 0.4F);
  for (int twin = 0; twin < 2; ++twin) {
    place_foot(posture, twin, skeleton[foot + twin].place + lift, 0, 5 * lift.y);
    swing_arm(posture, twin, 0.3F, 1.45F - 0.3F * wave(phase + 0.25F), 0.3F);
  }
  return posture;
}

Clip sampled_clip(std::string name, float seconds, Posture (*posture_at)(float)) {
  Clip clip{.name = std::move(name)};
  for (std::uint32_t joint = 0; joint < joint_count; ++joint) {
    clip.channels.push_back({.node = joint, .property = AnimatedProperty::rotation});
  }
  clip.channels.push_back({.node = hips, .property = AnimatedProperty::position});
  for (int key = 0; key <= keys_a_clip; ++key) {
    const Posture posture = posture_at(float(key % keys_a_clip) / keys_a_clip);
    for (Channel& channel : clip.channels) {
      channel.times.push_back(seconds * float(key) / keys_a_clip);
      std::vector<float>& values = channel.values;
      if (channel.property == AnimatedProperty::position) {
        values.insert(values.end(), {0, skeleton[hips].place.y + posture.rise, 0});
      } else {
        const glm::quat& turn = posture.turns[channel.node];
        values.insert(values.end(), {turn.x, turn.y, turn.z, turn.w});
      }
    }
  }
  return clip;
}

}  // namespace

std::vector<Clip> clips() {
  return {sampled_clip("Idle", 4, idling), sampled_clip("Run", 0.5F, running),
          sampled_clip("Turn", 0.5F, turning), sampled_clip("Cheer", 0.5F, cheering)};
}

}  // namespace daedal::maze::mouse
