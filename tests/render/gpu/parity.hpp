// Draws one scene with `native` and with each GPU back end, and demands that they agree.
#pragma once

#include <functional>
#include <string>

#include "render/gpu/stage.hpp"

namespace daedal::test {

// Odd, and more than two light tiles each way.
inline constexpr Size small_picture{161, 131};

struct ParityDesc {
  std::string name{};  // Tells a test's scenes apart.
  Size size = small_picture;
  double least_agreement = 40;  // Decibels.
  bool on_hybrid = false;       // For a scene with shadows or a target's texture.
};

// `build` gets a stage that looks at the origin in perspective, from a little above and to the
// right. A failure leaves both pictures in the current folder.
void expect_parity(const std::function<void(Stage&)>& build, const ParityDesc& desc = {});

void add_sun(Stage& stage, float intensity = pi, bool casts_shadows = false);
// A small map with a different colour each way, and a few bright lamps.
void add_environment_map(Stage& stage);
Texture normal_map(Stage& stage);

Transform at(float x, float y, float z, float scale = 1);
// Lays `rectangle()` flat at y = -1.
Transform floor_of_radius(float radius);

glm::vec3 random_vector(Random& random, float low, float high);
std::vector<glm::vec4> random_colors(std::size_t count);

}  // namespace daedal::test
