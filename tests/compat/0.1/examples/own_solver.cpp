// Plugs a solver into the maze, and writes a picture of how far it has got after a minute.
#include <daedal/daedal.hpp>
#include <daedal/maze.hpp>
#include <map>

namespace {

using namespace daedal::maze;

// Always goes to the neighbour that it has been to least often.
class LeastTrodden : public Solver {
 public:
  explicit LeastTrodden(const Maze& maze) : maze_(maze) {}

  std::optional<Direction> next_move(Cell cell, Direction /*facing*/) override {
    ++visits_[{cell.x, cell.y}];
    std::optional<Direction> best;
    for (const Direction way :
         {Direction::north, Direction::east, Direction::south, Direction::west}) {
      if (maze_.has_wall(cell, way)) continue;
      if (!best || visits(neighbor(cell, way)) < visits(neighbor(cell, *best))) best = way;
    }
    return best;
  }

  void forget() override { visits_.clear(); }

  [[nodiscard]] CellNote note(Cell cell) const override {
    return {.state = visits(cell) > 0 ? CellState::visited : CellState::unknown};
  }

 private:
  [[nodiscard]] int visits(Cell cell) const {
    const auto found = visits_.find({cell.x, cell.y});
    return found == visits_.end() ? 0 : found->second;
  }

  const Maze& maze_;
  std::map<std::pair<int, int>, int> visits_;
};

}  // namespace

int main() {
  daedal::Engine engine;
  Game game(engine, {.camera = CameraMode::sky, .own_solver = [](const Maze& maze, std::uint64_t) {
                       return std::make_unique<LeastTrodden>(maze);
                     }});
  game.advance(60);
  const daedal::Size size{1280, 720};
  const daedal::View view = game.prepare_frame({.size = size});
  engine.render_image(game.scene(), view, size).save("own_solver.png");
}
