// The cells' labels, as a mesh of letters that lie on the floor.
#pragma once

#include <daedal/image.hpp>
#include <daedal/mesh.hpp>

#include "micromouse/markings.hpp"
#include "toolkit/mesh_lists.hpp"

namespace daedal::micromouse {

// White, with the letters in alpha.
Image paint_alphabet();

// Its texture is `paint_alphabet`. It keeps its memory when cleared.
class CellText {
 public:
  void clear() { lists_.clear(); }
  // In up to two rows of five letters, as large as fits.
  void add(Cell cell, const Label& label, float height, const glm::vec4& color);

  // Valid until the next change.
  [[nodiscard]] MeshDesc desc() const { return lists_.desc(); }

 private:
  void add_letter(char letter, glm::vec2 middle, float side, float height, const glm::vec4& color);

  toolkit::MeshLists lists_;
};

}  // namespace daedal::micromouse
