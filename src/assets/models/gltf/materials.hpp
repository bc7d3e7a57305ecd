// Reads the glTF materials that a scene uses, with their textures.
#pragma once

#include "assets/models/gltf/buffers.hpp"
#include "assets/models/texture_table.hpp"

namespace daedal::gltf {

class MaterialReader {
 public:
  MaterialReader(const Document& document, TextureTable& textures,
                 std::vector<ModelFile::Material>& materials)
      : document_(document), textures_(textures), materials_(materials) {}

  // The `ModelFile::Part::material` for a primitive's `material`, which may be absent.
  std::optional<std::uint32_t> material_for(const Json& link);

 private:
  ModelFile::Material read_material(const Json& material);
  std::uint32_t read_texture(const Json& link, ColorSpace color_space);
  std::uint32_t image_for(const Json& link);
  std::uint32_t read_image(const Json& image);
  [[nodiscard]] UvMapping read_mapping(const Json& use) const;

  const Document& document_;
  TextureTable& textures_;
  std::vector<ModelFile::Material>& materials_;
  // From positions in the file.
  std::map<std::optional<std::uint32_t>, std::uint32_t> material_numbers_;
  std::map<std::uint32_t, std::uint32_t> image_numbers_;
};

}  // namespace daedal::gltf
