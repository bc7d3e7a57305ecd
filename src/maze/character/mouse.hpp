// The maze's own character: a mouse in a jacket, who stands on y = 0 and faces +Z.
#pragma once

#include <array>
#include <daedal/model.hpp>
#include <string_view>

#include "maze/character/sculpture.hpp"

namespace daedal::maze::mouse {

// Positions in the skeleton, the skin and the model's nodes. Each left joint, at +X, is followed by
// its right twin.
enum Joint : std::uint16_t {
  hips,
  chest,
  head,
  scarf,
  tail,
  tail_middle,
  tail_tip,
  ear,
  upper_arm = ear + 2,
  forearm = upper_arm + 2,
  thigh = forearm + 2,
  shin = thigh + 2,
  foot = shin + 2,
  joint_count = foot + 2,
};

struct Bone {
  std::string_view name;
  std::uint16_t parent = hips;
  glm::vec3 place{0.0F};  // In the model, at rest, where no joint is turned.
};

inline constexpr std::array<Bone, joint_count> skeleton{{
    {"hips", hips, {0, 0.225F, 0}},
    {"chest", hips, {0, 0.26F, 0}},
    {"head", chest, {0, 0.385F, 0}},
    {"scarf", chest, {0.035F, 0.38F, -0.045F}},
    {"tail", hips, {0, 0.22F, -0.055F}},
    {"tail middle", tail, {0, 0.185F, -0.135F}},
    {"tail tip", tail_middle, {0, 0.215F, -0.205F}},
    {"left ear", head, {0.05F, 0.51F, -0.01F}},
    {"right ear", head, {-0.05F, 0.51F, -0.01F}},
    {"left upper arm", chest, {0.052F, 0.345F, 0}},
    {"right upper arm", chest, {-0.052F, 0.345F, 0}},
    {"left forearm", upper_arm, {0.094F, 0.292F, 0}},
    {"right forearm", upper_arm + 1, {-0.094F, 0.292F, 0}},
    {"left thigh", hips, {0.042F, 0.215F, 0}},
    {"right thigh", hips, {-0.042F, 0.215F, 0}},
    {"left shin", thigh, {0.042F, 0.125F, 0}},
    {"right shin", thigh + 1, {-0.042F, 0.125F, 0}},
    {"left foot", shin, {0.042F, 0.035F, 0}},
    {"right foot", shin + 1, {-0.042F, 0.035F, 0}},
}};

// How far one play of the clip "Run" takes it, in metres. "Turn" goes with a quarter turn to the
// right, and played backwards with one to the left. Planted feet then stay where they are.
inline constexpr float run_cycle_length = 0.8F;

Sculpture body();
// "Idle", "Run", "Turn" and "Cheer".
std::vector<Clip> clips();
// The mesh must come from `body()`.
ModelDesc model(const ModelPart& part);

}  // namespace daedal::maze::mouse
