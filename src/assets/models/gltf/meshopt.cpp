#include "assets/models/gltf/meshopt.hpp"

#include <meshoptimizer.h>

#include <algorithm>
#include <array>
#include <bit>
#include <cmath>
#include <cstring>
#include <glm/geometric.hpp>
#include <limits>
#include <numbers>

#include "assets/models/gltf/meshopt_attributes.hpp"
#include "text/strings.hpp"

namespace daedal::gltf {
namespace {

// The nearest whole number, with 1 as the greatest that fits. What is no number gives 0.
template <typename Component>
Component to_signed_normalized(float value) {
  if (std::isnan(value)) return 0;
  const float scaled = std::clamp(value, -1.0F, 1.0F) * std::numeric_limits<Component>::max();
  return static_cast<Component>(scaled + std::copysign(0.5F, scaled));
}

// From a place on an unfolded octahedron, and the number that stands for 1, to a unit vector.
// meshoptimizer's own versions of this filter and the next round differently on each processor.
template <typename Component>
void undo_octahedral_filter(std::string& bytes) {
  std::array<Component, 4> vector{};
  for (std::size_t at = 0; at < bytes.size(); at += sizeof vector) {
    std::memcpy(vector.data(), &bytes[at], sizeof vector);
    glm::vec3 point(vector[0], vector[1], vector[2]);
    point.z -= std::abs(point.x) + std::abs(point.y);
    const float fold = std::max(-point.z, 0.0F);
    point.x -= std::copysign(fold, point.x);
    point.y -= std::copysign(fold, point.y);
    point /= glm::length(point);
    for (int k = 0; k < 3; ++k) vector[k] = to_signed_normalized<Component>(point[k]);
    std::memcpy(&bytes[at], vector.data(), sizeof vector);
  }
}

// From a unit quaternion's three least components to all four. The last number holds the place of
// the greatest in its two lowest bits, and with those set it stands for 1 / sqrt(2).
void undo_quaternion_filter(std::string& bytes) {
  std::array<std::int16_t, 4> rotation{};
  for (std::size_t at = 0; at < bytes.size(); at += sizeof rotation) {
    std::memcpy(rotation.data(), &bytes[at], sizeof rotation);
    const int place = rotation[3] & 3;
    const float unit = std::numbers::sqrt2_v<float> * static_cast<float>(rotation[3] | 3);
    const glm::vec3 least = glm::vec3(rotation[0], rotation[1], rotation[2]) / unit;
    const glm::vec4 all(std::sqrt(std::max(1 - glm::dot(least, least), 0.0F)), least);
    for (int k = 0; k < 4; ++k) {
      rotation[(place + k) % 4] = to_signed_normalized<std::int16_t>(all[k]);
    }
    std::memcpy(&bytes[at], rotation.data(), sizeof rotation);
  }
}

// From YCoCg, at the precision that alpha's highest bit marks, to RGBA.
template <typename Component>
void undo_color_filter(std::string& bytes) {
  constexpr std::int64_t full = std::numeric_limits<Component>::max();
  const auto with_sign = [](int bits) { return bits > full / 2 ? bits - int{full} - 1 : bits; };
  std::array<Component, 4> color{};
  for (std::size_t at = 0; at < bytes.size(); at += sizeof color) {
    std::memcpy(color.data(), &bytes[at], sizeof color);
    const int one = (1 << std::bit_width(color[3] | 1U)) - 1;
    const int luma = color[0];
    const int orange = with_sign(color[1]);
    const int green = with_sign(color[2]);
    const int alpha = (color[3] & (one >> 1)) << 1 | (color[3] & 1);
    const auto widened = [one](int value) {
      return static_cast<Component>((std::clamp(value, 0, one) * full + one / 2) / one);
    };
    color = {widened(luma + orange - green), widened(luma + green), widened(luma - orange - green),
             widened(alpha)};
    std::memcpy(&bytes[at], color.data(), sizeof color);
  }
}

void undo_meshopt_filter(const Json& filter, std::string& bytes, std::size_t stride) {
  const std::string_view name = filter.text_or("NONE");
  if (name == "OCTAHEDRAL" && stride == 4) {
    undo_octahedral_filter<std::int8_t>(bytes);
  } else if (name == "OCTAHEDRAL" && stride == 8) {
    undo_octahedral_filter<std::int16_t>(bytes);
  } else if (name == "QUATERNION" && stride == 8) {
    undo_quaternion_filter(bytes);
  } else if (name == "EXPONENTIAL" && stride % 4 == 0) {
    meshopt_decodeFilterExp(bytes.data(), bytes.size() / stride, stride);
  } else if (name == "COLOR" && stride == 4) {
    undo_color_filter<std::uint8_t>(bytes);
  } else if (name == "COLOR" && stride == 8) {
    undo_color_filter<std::uint16_t>(bytes);
  } else if (name != "NONE") {
    filter.refuse("there is no filter {} for a stride of {}", text::excerpt_of(name), stride);
  }
}

}  // namespace

Json meshopt_extension_of(const Json& owner) {
  Json extension = owner.extension("KHR_meshopt_compression");
  return extension ? extension : owner.extension("EXT_meshopt_compression");
}

std::string decode_meshopt(const Json& extension, std::string_view packed, ModelSource& source) {
  const std::string_view mode = extension["mode"].text();
  const std::uint64_t count = extension["count"].whole();
  const std::uint64_t stride = extension["byteStride"].whole();
  const bool fits_attributes = stride >= 4 && stride <= 256 && stride % 4 == 0;
  const bool fits_indices = stride == 2 || stride == 4;
  if (!(mode == "ATTRIBUTES" && fits_attributes) && !(mode == "INDICES" && fits_indices) &&
      !(mode == "TRIANGLES" && fits_indices && count % 3 == 0)) {
    extension.refuse("there is no mode {} for {} elements with a stride of {}",
                     text::excerpt_of(mode), count, stride);
  }
  // At best, two bits stand for a block of 256 bytes.
  constexpr std::uint64_t best_ratio = 1024;
  if (count * stride > packed.size() * best_ratio) {
    extension.refuse("{} bytes cannot hold {} elements", packed.size(), count);
  }
  source.reserve_memory(count * stride, extension.place());

  std::string bytes(count * stride, '\0');
  using Decoder = int(void*, std::size_t, std::size_t, const unsigned char*, std::size_t);
  const auto decode_with = [&](Decoder* decoder) {
    const auto* input = reinterpret_cast<const unsigned char*>(packed.data());
    return decoder(bytes.data(), count, stride, input, packed.size()) == 0;
  };
  bool decoded = false;
  if (mode == "TRIANGLES") {
    decoded = decode_with(meshopt_decodeIndexBuffer);
  } else if (mode == "INDICES") {
    decoded = decode_with(meshopt_decodeIndexSequence);
  } else if (is_attribute_stream_version_1(packed)) {
    decoded = decode_attribute_stream_version_1(packed, stride, bytes);
  } else {
    decoded = decode_with(meshopt_decodeVertexBuffer);
  }
  if (!decoded) extension.refuse("the compressed data is damaged");
  undo_meshopt_filter(extension["filter"], bytes, stride);
  return bytes;
}

}  // namespace daedal::gltf
