#include "maze/world/cell_kit.hpp"

namespace daedal::maze {

CellKit::CellKit(Engine& engine, Look look, const Furnishings& furnishings) : owned_(engine) {
  look.glazing.reset();  // Its openings differ from wall to wall.
  const OwnMaterials none;
  ChunkFaces faces;
  FaceMesh mesh;
  const auto add_piece = [&](const Maze& maze, Cell cell) {
    lay_out_cell({maze, look, furnishings, none}, cell, faces);
    faces.body.insert(faces.body.end(), faces.roof.begin(), faces.roof.end());
    mesh.build(faces.body);
    pieces_.at(kind_of(maze, cell)) = {owned_.keep(engine.create(mesh.desc())),
                                       {mesh.materials().begin(), mesh.materials().end()}};
  };

  constexpr Cell middle{1, 1};
  Maze around({3, 3});
  for (std::size_t kind = 0; kind < inner_kinds; ++kind) {
    for (const Direction side : all_directions) {
      around.set_wall(middle, side, (kind >> static_cast<unsigned>(side) & 1U) != 0);
    }
    around.set_start(kind / wall_sets == 1 ? middle : Cell{});
    around.set_goals(std::span(&middle, kind / wall_sets == 2 ? 1 : 0));
    add_piece(around, middle);
  }
  const Maze single({1, 1});
  for (int place = 0; place < 9; ++place) {
    const Cell cell{place % 3 - 1, place / 3 - 1};
    if (!single.contains(cell)) add_piece(single, cell);
  }
}

std::size_t CellKit::kind_of(const Maze& maze, Cell cell) {
  if (!maze.contains(cell)) {
    const auto third = [](int place, int side) { return int{place >= 0} + int{place >= side}; };
    return inner_kinds + third(cell.x, maze.size().width) + 3 * third(cell.y, maze.size().height);
  }
  std::size_t kind = maze.is_goal(cell) ? 2 * wall_sets : cell == maze.start() ? wall_sets : 0;
  for (const Direction side : all_directions) {
    if (maze.has_wall(cell, side)) kind += 1U << static_cast<unsigned>(side);
  }
  return kind;
}

}  // namespace daedal::maze
