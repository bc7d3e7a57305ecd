#include "resources/panorama.hpp"

#include <algorithm>

namespace daedal {
namespace {

// Samples along one of the panorama's axes: one a pixel, or a whole number of them if the pixels
// are too large for every texel to get some.
struct PanoramaAxis {
  PanoramaAxis(int pixel_count, int least_samples)
      : pixels(pixel_count), samples((least_samples + pixels - 1) / pixels * pixels) {}

  // From 0 to 1.
  [[nodiscard]] float fraction_at(int sample) const {
    return (float(sample) + 0.5F) / float(samples);
  }
  // The pixel before a sample, from -1 on, and the share of the one after it.
  [[nodiscard]] std::pair<int, float> between(int sample) const {
    const double place = (sample + 0.5) * pixels / samples - 0.5;
    return {static_cast<int>(std::floor(place)), static_cast<float>(place - std::floor(place))};
  }

  int pixels;
  int samples;
};

struct PanoramaColumn {
  glm::vec2 heading;  // x and z.
  int left;
  int right;
  float share;
};

std::vector<PanoramaColumn> panorama_columns(const PanoramaAxis& axis) {
  std::vector<PanoramaColumn> columns;
  for (int sample = 0; sample < axis.samples; ++sample) {
    const float angle = (2 * axis.fraction_at(sample) - 1) * pi;
    const auto [left, share] = axis.between(sample);
    columns.push_back({{sine(angle), -cosine(angle)},
                       (left + axis.pixels) % axis.pixels,
                       (left + 1) % axis.pixels,
                       share});
  }
  return columns;
}

void read_panorama_row(const Panorama& panorama, int y, std::span<glm::vec3> row) {
  panorama.read(std::clamp(y, 0, panorama.size.height - 1) * row.size(), row);
  const auto fit = [](float light) { return light > 0 ? std::min(light, max_panorama_light) : 0; };
  for (glm::vec3& light : row) light = {fit(light.r), fit(light.g), fit(light.b)};
}

// Unlike `glm::mix`, it gives back exactly what is the same at both ends.
glm::vec3 light_between(const glm::vec3& from, const glm::vec3& to, float share) {
  return from + (to - from) * share;
}

// Weighted sums of light, with the weight last, on a map's texels.
class LightSums {
 public:
  explicit LightSums(int side) : map_(side), sums_(map_.texels.size(), glm::dvec4(0.0)) {}

  // Shares it between the four nearest texels.
  void add(const glm::vec3& direction, const glm::vec3& light, double weight) {
    const glm::vec2 place = map_.place_of(direction);
    const glm::ivec2 corner = glm::min(glm::ivec2(place), map_.side - 1);
    const glm::dvec2 share(place - glm::vec2(corner));
    const glm::dvec4 whole = glm::dvec4(light, 1) * weight;
    const std::size_t upper = map_.index_of(corner);
    const std::size_t lower = upper + map_.side + 1;
    sums_[upper] += whole * ((1 - share.x) * (1 - share.y));
    sums_[upper + 1] += whole * (share.x * (1 - share.y));
    sums_[lower] += whole * ((1 - share.x) * share.y);
    sums_[lower + 1] += whole * (share.x * share.y);
  }

  OctahedralMap take_means() {
    map_.for_each_texel([this](glm::ivec2 texel, const glm::vec3& /*direction*/, float /*angle*/) {
      const glm::ivec2 twin = map_.first_twin_of(texel);
      if (twin != texel) at(twin) += at(texel);
    });
    map_.for_each_texel([this](glm::ivec2 texel, const glm::vec3& /*direction*/, float /*angle*/) {
      const glm::dvec4& sum = at(map_.first_twin_of(texel));
      map_.at(texel) = sum / sum.w;
    });
    return std::move(map_);
  }

 private:
  glm::dvec4& at(glm::ivec2 texel) { return sums_[map_.index_of(texel)]; }

  OctahedralMap map_;
  std::vector<glm::dvec4> sums_;
};

}  // namespace

OctahedralMap to_octahedral(const Panorama& panorama, int side) {
  const PanoramaAxis down(panorama.size.height, 2 * side);
  const std::vector<PanoramaColumn> columns = panorama_columns({panorama.size.width, 4 * side});
  std::vector<glm::vec3> row(panorama.size.width);
  std::vector<glm::vec3> next_row(row.size());
  LightSums sums(side);
  for (int sample = 0; sample < down.samples; ++sample) {
    const auto [above, share] = down.between(sample);
    read_panorama_row(panorama, above, row);
    if (share > 0) {
      read_panorama_row(panorama, above + 1, next_row);
      for (std::size_t x = 0; x < row.size(); ++x)
        row[x] = light_between(row[x], next_row[x], share);
    }
    const float up = cosine(down.fraction_at(sample) * pi);
    const float outwards = sine(down.fraction_at(sample) * pi);
    for (const PanoramaColumn& column : columns) {
      sums.add({column.heading.x * outwards, up, column.heading.y * outwards},
               light_between(row[column.left], row[column.right], column.share), outwards);
    }
  }
  return sums.take_means();
}

}  // namespace daedal
