#include "resources/irradiance.hpp"

namespace daedal {
namespace {

// With this much, no light at all gives a negative value.
constexpr float most_damping = 0.25F;
constexpr int damping_steps = 16;

// Means over the sphere, for each channel.
struct LightMoments {
  glm::vec3 mean{0.0F};
  // Of the difference from that mean, times x, y, z, xy, yz, zx, xx and zz. Taking the mean out
  // first leaves an even light exactly even.
  std::array<glm::dvec3, 8> higher{};
};

LightMoments moments_of(const OctahedralMap& light) {
  glm::dvec4 total(0.0);
  light.for_each_texel([&](glm::ivec2 texel, const glm::vec3& /*direction*/, double solid_angle) {
    total += glm::dvec4(light.at(texel), 1) * solid_angle;
  });
  LightMoments moments{total / total.w};
  light.for_each_texel([&](glm::ivec2 texel, const glm::dvec3& to, double solid_angle) {
    const glm::dvec3 excess = glm::dvec3(light.at(texel) - moments.mean) * (solid_angle / total.w);
    const std::array terms{to.x,        to.y,        to.z,        to.x * to.y,
                           to.y * to.z, to.z * to.x, to.x * to.x, to.z * to.z};
    for (std::size_t i = 0; i < terms.size(); ++i) moments.higher[i] += excess * terms[i];
  });
  return moments;
}

Irradiance damped_irradiance(const LightMoments& moments, double damping) {
  // A cosine lobe keeps 2/3 of the first band and 1/4 of the second.
  const double linear = 2 * (1 - damping);
  const double square = 15.0 / 8 * (1 - 2 * damping);
  const auto& [x, y, z, xy, yz, zx, xx, zz] = moments.higher;
  const glm::dvec3 yy = -xx - zz;
  return {glm::dvec3(moments.mean) + square * yy,
          linear * x,
          linear * y,
          linear * z,
          2 * square * xy,
          2 * square * yz,
          2 * square * zx,
          square * (xx - yy),
          square * (zz - yy)};
}

bool rings(const Irradiance& irradiance, const OctahedralMap& matte) {
  glm::vec3 darkest(infinity);
  glm::vec3 darkest_fitted(infinity);
  matte.for_each_texel([&](glm::ivec2 texel, const glm::vec3& normal, float /*solid_angle*/) {
    darkest = glm::min(darkest, matte.at(texel));
    darkest_fitted = glm::min(darkest_fitted, irradiance_at(irradiance, normal));
  });
  return glm::any(glm::lessThan(darkest_fitted, darkest * 0.75F));
}

}  // namespace

Irradiance fit_irradiance(const OctahedralMap& light, const OctahedralMap& matte) {
  const LightMoments moments = moments_of(light);
  Irradiance irradiance = damped_irradiance(moments, 0);
  for (int step = 1; step <= damping_steps && rings(irradiance, matte); ++step) {
    irradiance = damped_irradiance(moments, most_damping * float(step) / damping_steps);
  }
  return irradiance;
}

glm::vec3 irradiance_at(const Irradiance& irradiance, const glm::vec3& normal) {
  const float x = normal.x;
  const float y = normal.y;
  const float z = normal.z;
  const std::array terms{1.0F, x, y, z, x * y, y * z, z * x, x * x, z * z};
  glm::vec3 sum(0.0F);
  for (std::size_t i = 0; i < terms.size(); ++i) sum += irradiance[i] * terms[i];
  return sum;
}

}  // namespace daedal
