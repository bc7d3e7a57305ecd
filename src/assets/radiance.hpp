// Radiance `.hdr` files. stb_image would take a truncated one for whole.
#pragma once

#include <daedal/image.hpp>
#include <daedal/math.hpp>
#include <string_view>
#include <vector>

namespace daedal {

// In rows from the top left. Each pixel's alpha is the exponent of its other three bytes.
struct RadianceImage {
  Size size;
  std::vector<Pixel> pixels;
};

bool is_radiance(std::string_view bytes);
// Errors call the file `name`.
RadianceImage decode_radiance(std::string_view bytes, std::string_view name);

glm::vec3 light_of_rgbe(Pixel pixel);

}  // namespace daedal
