#include "micromouse/cell_text.hpp"

#include "maze/art/lettering.hpp"
#include "maze/art/paint.hpp"
#include "maze/grid.hpp"

namespace daedal::micromouse {
namespace {

// The alphabet is a square of square tiles, from the space on, row by row from the bottom.
constexpr int tiles_a_side = 10;
constexpr int alphabet_pixels = 640;
// As shares of a tile: a capital's height, which is also the distance between letters.
constexpr float capital_share = 0.5F;

constexpr std::size_t letters_a_row = 5;
// Metres.
constexpr float widest_row = 0.82F;
constexpr float tallest_capital = 0.3F;
constexpr float tallest_capital_of_two_rows = 0.2F;

}  // namespace

Image paint_alphabet() {
  return maze::paint_square(alphabet_pixels, [](glm::vec2 at) {
    const glm::vec2 tile = glm::floor(at * float{tiles_a_side});
    const auto letter = static_cast<char>(std::min(' ' + int(tile.y * tiles_a_side + tile.x), 127));
    // With tiles this wide, the edge that `lettering` softens is about a pixel.
    constexpr float zoom = 0.2F;
    const float ink = maze::lettering(at * (zoom * tiles_a_side), {&letter, 1},
                                      (tile + 0.5F) * zoom, capital_share * zoom);
    return maze::to_pixel(maze::Color(1), ink);
  });
}

void CellText::add(Cell cell, const Label& label, float height, const glm::vec4& color) {
  const std::string_view text(label.data(), std::ranges::find(label, '\0') - label.begin());
  if (text.empty()) return;
  const bool has_two_rows = text.size() > letters_a_row;
  const float pitch = std::min(has_two_rows ? tallest_capital_of_two_rows : tallest_capital,
                               widest_row / float(std::min(text.size(), letters_a_row)));
  const float side = pitch / capital_share;
  glm::vec2 row_middle =
      glm::vec2(maze::center_of(cell)) + glm::vec2(0, has_two_rows ? side / 2 : 0);
  for (std::size_t first = 0; first < text.size(); first += letters_a_row) {
    const std::string_view row = text.substr(first, letters_a_row);
    for (std::size_t i = 0; i < row.size(); ++i) {
      const float offset = (float(i) - float(row.size() - 1) / 2) * pitch;
      add_letter(row[i], row_middle + glm::vec2(offset, 0), side, height, color);
    }
    row_middle.y -= side;
  }
}

// The quad is the middle half of the tile, so that neighbours do not overlap.
void CellText::add_letter(char letter, glm::vec2 middle, float side, float height,
                          const glm::vec4& color) {
  const int number = letter - ' ';
  const glm::vec2 tile(number % tiles_a_side, number / tiles_a_side);
  for (const glm::vec2 corner : {glm::vec2(-1, -1), {1, -1}, {1, 1}, {-1, 1}}) {
    const glm::vec2 offset = corner * glm::vec2(capital_share, 1) / 2.0F;
    const glm::vec2 in_alphabet = (tile + 0.5F + offset) / float{tiles_a_side};
    lists_.positions.push_back(maze::to_world(middle + offset * side, height));
    lists_.normals.emplace_back(0, 1, 0);
    lists_.uvs.emplace_back(in_alphabet.x, 1 - in_alphabet.y);
    lists_.tangents.emplace_back(1, 0, 0, 1);
    lists_.colors.push_back(color);
  }
  lists_.close_face(4);
}

}  // namespace daedal::micromouse
