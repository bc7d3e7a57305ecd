// The forms that micromouse maze files come in.
#pragma once

#include <daedal/maze_layout.hpp>
#include <string_view>

#include "text/text_file.hpp"

namespace daedal::maze {

using text::Line;
using text::LineReader;
using text::trimmed;

// A drawing: rows of posts and walls, with rows of cells between them, north on top.
bool starts_drawing(std::string_view line);
// `lines` is about to give the drawing's first line.
Maze read_drawing(LineReader lines);

// A table: one `x y N E S W` row a cell.
bool starts_table(std::string_view line);
// `lines` is about to give the table's first row.
Maze read_table(LineReader lines);

// Binary: a byte a cell, column by column, with N = 1, E = 2, S = 4 and W = 8.
// `is_walled_binary` tells whether bytes have such a maze's length and all its outer walls.
bool is_walled_binary(std::string_view bytes);
Maze read_binary(std::string_view bytes, std::string_view file_name);

}  // namespace daedal::maze
