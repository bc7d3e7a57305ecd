#include "resources/target.hpp"

namespace daedal {

bool TargetResource::matches(const TargetDesc& desc) const {
  return image.size() == desc.size && desc.depth != truth.depth.empty() &&
         desc.ids != truth.ids.empty() && desc.normals != truth.normals.empty();
}

void TargetResource::assign(const TargetDesc& desc) {
  const bool resized = image.pixels().empty() || image.size() != desc.size;
  Image blank = resized ? Image(desc.size) : Image();
  const std::size_t pixels = (resized ? blank : image).pixels().size();
  truth = {std::vector<float>(desc.depth ? pixels : 0),
           std::vector<std::uint32_t>(desc.ids ? pixels : 0),
           std::vector<glm::vec3>(desc.normals ? pixels : 0, glm::vec3(0.0F))};
  if (resized) {
    image = std::move(blank);
    last_frame.reset();
  }
  image_is_current = true;
  truth_is_current = true;
  ++version;
}

}  // namespace daedal
