// Which faces a chunk of the maze is made of.
#include "maze/world/architecture.hpp"

#include <glm/geometric.hpp>

namespace daedal::maze {
namespace {

constexpr glm::vec3 east{1, 0, 0};
constexpr glm::vec3 north{0, 0, -1};

// Metres.
constexpr float coping_overhang = 1.0F / 256;  // It hides the seam between a wall and its top.
constexpr float foundation_depth = 0.5F;
constexpr float mark_width = 0.75F;
constexpr float decal_gap = 1.0F / 256;
constexpr glm::vec2 largest_advert{0.625F, 0.4375F};
constexpr float advert_height = 0.5625F;  // Of its middle.
constexpr float frame_width = 1.0F / 64;
constexpr float frame_depth = 1.0F / 64;

// Each chunk picks this many sides of cells. Those that are walls get an advert.
constexpr int advert_sites = 3;

// A chunk as it is, or with all that any could have.
enum class Extent { actual, largest };

class Builder {
 public:
  Builder(const Blueprint& blueprint, Cell chunk, Extent extent, ChunkFaces& faces)
      : plan_(blueprint),
        openings_(blueprint.seed),
        chunk_(chunk),
        extent_(extent),
        body_(faces.body),
        roof_(faces.roof) {
    body_.clear();
    roof_.clear();
  }

  void add_chunk() { add_cells(cells_of(chunk_, chunk_, plan_.maze.size())); }

  void add_cells(const Area& area) {
    for (int y = area.first.y; y <= area.last.y; ++y) {
      for (int x = area.first.x; x <= area.last.x; ++x) add_cell({x, y});
    }
  }

  // For a side on which a wall stands.
  [[nodiscard]] Opening opening_at(Cell cell, Direction direction) const {
    if (!plan_.look.glazing) return Opening::none;
    if (extent_ == Extent::largest) return Openings::possible_at(cell, direction);
    return openings_.at(cell, direction);
  }

  void add_advert(Cell cell, Direction direction, const Advert& advert) {
    const Side side = side_of(cell, direction);
    const float height = std::min(largest_advert.y, largest_advert.x / advert.aspect);
    const glm::vec2 picture(height * advert.aspect, height);
    const float front = wall_half_thickness + frame_depth;
    const auto add_front = [&](glm::vec2 size, float in_front, Material material) {
      body_.push_back({side.at(-size.x / 2, advert_height - size.y / 2, in_front),
                       side.right * size.x, upwards * size.y, material});
    };
    add_front(picture, front + decal_gap, advert.picture);
    add_front(picture + 2 * frame_width, front, plan_.furnishings.frame);

    // The frame's four edges run back to the wall.
    const Face frame = body_.back();
    const glm::vec3 back = side.inwards * -frame_depth;
    body_.push_back({frame.corner, frame.up, back, frame.material});
    body_.push_back({frame.corner, back, frame.across, frame.material});
    body_.push_back({frame.corner + frame.across, back, frame.up, frame.material});
    body_.push_back({frame.corner + frame.up, frame.across, back, frame.material});
  }

 private:
  // The south-west one, on the floor.
  [[nodiscard]] glm::vec3 corner_of(Cell cell) const {
    return to_world({cell.x - chunk_.x, cell.y - chunk_.y}, 0);
  }

  [[nodiscard]] Side side_of(Cell cell, Direction direction) const {
    const glm::vec3 outwards = to_world(step_of(direction), 0);
    return {corner_of(cell) + (east + north + outwards) * 0.5F,
            to_world(step_of(turned(direction, 1)), 0), -outwards};
  }

  // Whether a post stands between two adjacent sides of a cell. Only outside the maze can it not.
  [[nodiscard]] bool has_post(Cell cell, Direction first, Direction second) const {
    const Cell beyond = neighbor(neighbor(cell, first), second);
    const Cell post{std::max(cell.x, beyond.x), std::max(cell.y, beyond.y)};
    return Area{{0, 0}, {plan_.maze.size().width, plan_.maze.size().height}}.contains(post);
  }

  [[nodiscard]] CellMaterials materials_of(Cell cell) const {
    const CellMaterials& theme = plan_.look.materials;
    if (!plan_.maze.contains(cell)) return theme;
    const auto found = plan_.own_materials.find(cell_index(plan_.maze.size(), cell));
    if (found == plan_.own_materials.end()) return theme;
    const CellMaterials& own = found->second;
    return {own.floor ? own.floor : theme.floor, own.walls ? own.walls : theme.walls,
            own.roof ? own.roof : theme.roof};
  }

  void add_cell(Cell cell) {
    const CellMaterials materials = materials_of(cell);
    for (const Direction direction : all_directions) add_side(cell, direction, materials.walls);
    add_tops(cell);
    for (const Direction across : {Direction::west, Direction::east}) {
      for (const Direction along : {Direction::south, Direction::north}) {
        if (has_post(cell, across, along)) add_floor_quarter(cell, across, along, materials.floor);
      }
    }
    if (!plan_.maze.contains(cell)) return;
    roof_.push_back({corner_of(cell) + north + upwards * wall_height, east, -north, materials.roof,
                     Patch{}, plan_.tessellation});
    if (plan_.look.glazing) {
      body_.push_back(
          {corner_of(cell) + upwards * water_level, east, north, plan_.look.glazing->water});
    }
    if (plan_.maze.is_goal(cell)) {
      add_mark(cell, plan_.look.marks.goal);
    } else if (cell == plan_.maze.start()) {
      add_mark(cell, plan_.look.marks.start);
    }
  }

  // A wall runs on into its posts, so that no crack can open between them.
  void add_side(Cell cell, Direction direction, Material material) {
    const Side side = side_of(cell, direction);
    const auto add_strip = [&](float from, float to, float in_front, int pieces) {
      body_.push_back({side.at(from - 0.5F, 0, in_front), side.right * (to - from),
                       upwards * wall_height, material, Patch{{from, 0}, {to, 1}}, pieces});
    };
    if (wall_stands(plan_.maze, cell, direction)) {
      const Opening opening = opening_at(cell, direction);
      if (opening != Opening::none) add_arch(side, material, plan_.look.glazing->trim, body_);
      if (opening == Opening::mirror) add_mirror(side, *plan_.look.glazing, body_);
      if (opening == Opening::pane && is_near_side(direction)) add_pane(cell, direction);
      if (opening == Opening::none || extent_ == Extent::largest) {
        add_strip(0, 1, wall_half_thickness, plan_.tessellation);
      }
    }
    if (has_post(cell, direction, turned(direction, -1))) {
      add_strip(0, post_half_width, post_half_width, 1);
    }
    if (has_post(cell, direction, turned(direction, 1))) {
      add_strip(1 - post_half_width, 1, post_half_width, 1);
    }
  }

  void add_pane(Cell cell, Direction direction) {
    const Glazing& glazing = *plan_.look.glazing;
    const Side side = side_of(cell, direction);
    Random luck = openings_.luck_at(cell, direction);
    luck.next();  // That one put the pane here.
    const bool is_largest = extent_ == Extent::largest;
    const bool is_clear = luck.below(3) == 0;
    const std::size_t first_color = is_largest ? cell.x + cell.y : luck.next() % 1024;
    if (is_clear || is_largest) add_clear_pane(side, glazing, body_);
    if (!is_clear || is_largest) add_stained_pane(side, glazing, first_color, body_);
  }

  // Of the post in the south-west corner, and of the two walls that start there.
  void add_tops(Cell cell) {
    if (!has_post(cell, Direction::south, Direction::west)) return;
    const Material material = plan_.look.materials.walls;
    const glm::vec3 post = corner_of(cell) + upwards * wall_height;
    constexpr float half = post_half_width;
    body_.push_back({post - (east + north) * half, east * (2 * half), north * (2 * half), material,
                     Patch{{-half, capital_bottom}, {half, 1}}});

    const auto add_coping = [&](const glm::vec3& along, const glm::vec3& left) {
      constexpr float reach = wall_half_thickness + coping_overhang;
      body_.push_back({post + along * half - left * reach, along * (1 - 2 * half),
                       left * (2 * reach), material, Patch{{half, coping_bottom}, {1 - half, 1}}});
    };
    if (wall_stands(plan_.maze, cell, Direction::south)) add_coping(east, north);
    if (wall_stands(plan_.maze, cell, Direction::west)) add_coping(north, -east);
  }

  // Outside the maze these make a ledge half a cell wide.
  void add_floor_quarter(Cell cell, Direction across, Direction along, Material material) {
    const glm::vec2 offset(across == Direction::east ? 0.5F : 0,
                           along == Direction::north ? 0.5F : 0);
    Patch patch{offset, offset + 0.5F};
    if (plan_.look.floor_is_quartered && material == plan_.look.materials.floor) {
      // Which of the texture's two by two cells has this quarter with the same walls.
      const glm::vec2 shown(wall_stands(plan_.maze, cell, across) == (across == Direction::east),
                            wall_stands(plan_.maze, cell, along) == (along == Direction::north));
      patch = {(shown + patch.min) / 2.0F, (shown + patch.max) / 2.0F};
    }
    const glm::vec3 corner = corner_of(cell) + east * offset.x + north * offset.y;
    body_.push_back(
        {corner, east * 0.5F, north * 0.5F, material, patch, (plan_.tessellation + 1) / 2});

    const glm::vec3 middle = corner + (east + north) * 0.25F;
    if (!has_post(cell, opposite(across), along)) add_foundation(middle, opposite(across));
    if (!has_post(cell, across, opposite(along))) add_foundation(middle, opposite(along));
  }

  // Under the outer edge of the ledge's quarter around `middle`.
  void add_foundation(const glm::vec3& middle, Direction facing) {
    const glm::vec3 outwards = to_world(step_of(facing), 0);
    const glm::vec3 right = glm::cross(upwards, outwards);
    body_.push_back({middle + (outwards - right) * 0.25F - upwards * foundation_depth, right * 0.5F,
                     upwards * foundation_depth, plan_.look.materials.walls,
                     Patch{{0.25F, 1 - foundation_depth}, {0.75F, 1}}});
  }

  void add_mark(Cell cell, Material material) {
    const glm::vec3 margin = (east + north) * ((1 - mark_width) / 2) + upwards * decal_gap;
    body_.push_back({corner_of(cell) + margin, east * mark_width, north * mark_width, material});
  }

  const Blueprint& plan_;
  Openings openings_;
  Cell chunk_;
  Extent extent_;
  std::vector<Face>& body_;
  std::vector<Face>& roof_;
};

}  // namespace

void lay_out_chunk(const Blueprint& blueprint, Cell chunk, ChunkFaces& faces) {
  Builder builder(blueprint, chunk, Extent::actual, faces);
  builder.add_chunk();
  const std::vector<Advert>& adverts = blueprint.furnishings.adverts;
  Random random(Random(blueprint.seed).next() + cell_index(blueprint.maze.size(), chunk));
  for (int site = 0; site < advert_sites; ++site) {
    // Each site has a row to itself, so that no two adverts hang on one wall.
    const Cell cell{chunk.x + static_cast<int>(random.below(chunk_side)), chunk.y + site};
    const Direction side = all_directions[random.below(4)];
    const Advert& advert = adverts[random.below(static_cast<std::uint32_t>(adverts.size()))];
    if (blueprint.maze.contains(cell) && blueprint.maze.has_wall(cell, side) &&
        builder.opening_at(cell, side) == Opening::none) {
      builder.add_advert(cell, side, advert);
    }
  }
}

void lay_out_cell(const Blueprint& blueprint, Cell cell, ChunkFaces& faces) {
  Builder(blueprint, cell, Extent::actual, faces).add_cells({cell, cell});
}

void lay_out_largest_chunk(const Blueprint& blueprint, ChunkFaces& faces) {
  // A maze of one chunk, with every wall standing and a mark in every cell.
  Maze closed({chunk_side, chunk_side});
  std::vector<Cell> goals;
  for (int i = 1; i < chunk_side * chunk_side; ++i)
    goals.push_back({i % chunk_side, i / chunk_side});
  closed.set_goals(goals);

  const OwnMaterials none;
  const Blueprint plan{closed, blueprint.look, blueprint.furnishings,
                       none,   blueprint.seed, blueprint.tessellation};
  Builder builder(plan, {}, Extent::largest, faces);
  builder.add_chunk();
  const std::vector<Advert>& adverts = blueprint.furnishings.adverts;
  for (int site = 0; site < advert_sites; ++site) {
    builder.add_advert({0, site}, Direction::west, adverts[site % adverts.size()]);
  }
}

}  // namespace daedal::maze
