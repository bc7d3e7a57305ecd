// The list of themes.
#include "maze/art/theme.hpp"

#include <array>
#include <daedal/maze.hpp>

#include "maze/names.hpp"

namespace daedal::maze {

std::span<const Theme> themes() {
  static const std::array all{brick_theme(), garden_theme(), temple_theme(), neon_theme(),
                              mirrors_theme()};
  return all;
}

std::size_t find_theme(std::string_view name) { return find_by_name(themes(), name, "theme"); }

std::vector<std::string> theme_names() { return names_in(themes()); }

}  // namespace daedal::maze
