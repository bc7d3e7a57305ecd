// The cells' labels, as a mesh of letters that lie on the floor.
#pragma once

#include <daedal/image.hpp>
#include <daedal/mesh.hpp>
#include <vector>

#include "micromouse/markings.hpp"

namespace daedal::micromouse {

// White, with the letters in alpha.
Image paint_alphabet();

// Its texture is `paint_alphabet`. It keeps its memory when cleared.
class CellText {
 public:
  void clear();
  // In up to two rows of five letters, as large as fits.
  void add(Cell cell, const Label& label, float height, const glm::vec4& color);

  // Valid until the next change.
  [[nodiscard]] MeshDesc desc() const;

 private:
  void add_letter(char letter, glm::vec2 middle, float side, float height, const glm::vec4& color);

  std::vector<glm::vec3> positions_;
  std::vector<glm::vec3> normals_;
  std::vector<glm::vec2> uvs_;
  std::vector<glm::vec4> tangents_;
  std::vector<glm::vec4> colors_;
  std::vector<std::uint32_t> indices_;
};

}  // namespace daedal::micromouse
