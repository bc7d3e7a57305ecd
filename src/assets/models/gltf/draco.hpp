// Primitives that KHR_draco_mesh_compression has packed.
#pragma once

#include <deque>

#include "assets/models/gltf/accessor.hpp"

namespace draco {
class Mesh;
}

namespace daedal::gltf {

class DracoPrimitive {
 public:
  // Decodes what the extension's object names.
  DracoPrimitive(const Document& document, const Json& extension);
  DracoPrimitive(const DracoPrimitive&) = delete;
  DracoPrimitive& operator=(const DracoPrimitive&) = delete;
  ~DracoPrimitive();

  // Three for each triangle. They are not checked.
  [[nodiscard]] std::vector<std::uint32_t> indices() const;
  // The attribute with this glTF name, if it is among the packed ones. It lasts as long as this.
  std::optional<Elements> attribute(std::string_view name);

 private:
  const Document& document_;
  Json extension_;
  std::unique_ptr<draco::Mesh> mesh_;
  std::deque<std::string> unpacked_;
};

}  // namespace daedal::gltf
