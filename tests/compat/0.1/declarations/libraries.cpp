// Uses each declaration of the maze, terrain and path libraries. See any.hpp.
#include <daedal/heightmap.hpp>
#include <daedal/maze.hpp>
#include <daedal/maze_layout.hpp>
#include <daedal/maze_solver.hpp>
#include <daedal/maze_worlds.hpp>
#include <daedal/path_map.hpp>
#include <daedal/path_picture.hpp>
#include <daedal/path_scenario.hpp>
#include <daedal/path_search.hpp>
#include <daedal/terrain.hpp>

#include "any.hpp"

namespace compat::of_maze {

using namespace daedal;
using namespace daedal::maze;

void use_maze() {
  gives<int>(max_tessellation);
  gives<std::vector<std::string>>(theme_names());
  names({CameraMode::self, CameraMode::sky, CameraMode::free, CameraMode::chase});
  gives<TextureFiles>({.wall = any<std::filesystem::path>(),
                       .floor = any<std::filesystem::path>(),
                       .roof = any<std::filesystem::path>(),
                       .sky = any<std::filesystem::path>()});
  gives<GameDesc>({.size = any<Size>(),
                   .seed = any<std::uint64_t>(),
                   .maze = any<std::optional<Maze>>(),
                   .camera = any<CameraMode>(),
                   .solver = any<std::string_view>(),
                   .theme = any<std::string_view>(),
                   .tessellation = any<int>(),
                   .textures = any<TextureFiles>(),
                   .adverts = any<std::filesystem::path>(),
                   .character = any<std::filesystem::path>(),
                   .own_solver = any<SolverFactory>()});
  gives<FrameDesc>({.size = any<Size>(),
                    .blend = any<float>(),
                    .camera = any<std::optional<Camera>>(),
                    .view_angle = any<float>(),
                    .portal_culling = any<bool>(),
                    .background = any<std::optional<glm::vec3>>(),
                    .shadows = any<std::optional<bool>>(),
                    .solver_notes = any<std::optional<bool>>()});
  gives<CellMaterials>(
      {.floor = any<Material>(), .walls = any<Material>(), .roof = any<Material>()});
  gives<GameStatus>({.solved = any<std::uint64_t>(),
                     .cell = any<Cell>(),
                     .shortest_path = any<int>(),
                     .theme = any<std::string_view>(),
                     .camera = any<CameraMode>(),
                     .autopilot = any<bool>(),
                     .paused = any<bool>(),
                     .position = any<glm::dvec2>(),
                     .heading = any<float>()});
  gives<Game>(Game(any<Engine&>()));
  gives<Game>(Game(any<Engine&>(), any<const GameDesc&>()));
  gives<Game>(Game(any<Game>()));
  any<Game&>() = any<Game>();
  any<Game&>().handle(any<const Input&>());
  any<Game&>().advance(any<double>());
  gives<View>(any<Game&>().prepare_frame());
  gives<View>(any<Game&>().prepare_frame(any<const FrameDesc&>()));
  gives<Scene&>(any<Game&>().scene());
  gives<const Maze&>(any<const Game&>().maze());
  gives<GameStatus>(any<const Game&>().status());
  gives<int>(any<Game&>().moves_to_goal());
  any<Game&>().set_cell_materials(any<Cell>(), any<const CellMaterials&>());
}

void use_maze_layout() {
  gives<int>(max_side);
  gives<Cell>({.x = any<int>(), .y = any<int>()});
  gives<bool>(any<const Cell&>() == any<const Cell&>());
  names({Direction::north, Direction::east, Direction::south, Direction::west});
  gives<Cell>(neighbor(any<Cell>(), any<Direction>()));
  gives<Maze>(Maze(any<Size>()));
  gives<Maze>(Maze::generate(any<Size>(), any<std::uint64_t>()));
  gives<Maze>(Maze::load(any<const std::filesystem::path&>()));
  gives<Maze>(Maze::load(any<const Files&>(), any<const std::filesystem::path&>()));
  gives<Maze>(Maze::decode(any<std::string_view>()));
  gives<Maze>(Maze::decode(any<std::string_view>(), any<std::string_view>()));
  any<const Maze&>().save(any<const std::filesystem::path&>());
  gives<std::string>(any<const Maze&>().encode());
  gives<Size>(any<const Maze&>().size());
  gives<bool>(any<const Maze&>().contains(any<Cell>()));
  gives<bool>(any<const Maze&>().has_wall(any<Cell>(), any<Direction>()));
  gives<Cell>(any<const Maze&>().start());
  gives<std::span<const Cell>>(any<const Maze&>().goals());
  gives<bool>(any<const Maze&>().is_goal(any<Cell>()));
  gives<int>(any<const Maze&>().shortest_path());
  any<Maze&>().set_wall(any<Cell>(), any<Direction>(), any<bool>());
  any<Maze&>().set_start(any<Cell>());
  any<Maze&>().set_goals(any<std::span<const Cell>>());
  gives<bool>(any<const Maze&>() == any<const Maze&>());
}

void use_maze_solver() {
  names({CellState::unknown, CellState::frontier, CellState::visited});
  gives<CellNote>({.state = any<CellState>(), .route = any<std::optional<Direction>>()});
  gives<std::optional<Direction>>(any<Solver&>().next_move(any<Cell>(), any<Direction>()));
  any<Solver&>().forget();
  gives<CellNote>(any<const Solver&>().note(any<Cell>()));
  gives<std::vector<std::string>>(solver_names());
  gives<SolverFactory>(find_solver(any<std::string_view>()));
}

void use_maze_worlds() {
  gives<int>(max_world_side);
  gives<Worlds>(Worlds(any<Engine&>(), any<std::size_t>()));
  gives<Worlds>(Worlds(any<Worlds>()));
  any<Worlds&>() = any<Worlds>();
  any<Worlds&>().set_maze(any<std::size_t>(), any<const Maze&>());
  any<Worlds&>().set_maze(any<std::size_t>(), any<const Maze&>(), any<std::string_view>());
  gives<BatchView>(
      any<Worlds&>().prepare_frame(any<std::size_t>(), any<const Camera&>(), any<Size>()));
  gives<std::size_t>(any<const Worlds&>().count());
  gives<const Maze&>(any<const Worlds&>().maze(any<std::size_t>()));
  gives<Scene&>(any<Worlds&>().scene(any<std::size_t>()));
}

}  // namespace compat::of_maze

namespace compat::of_path {

using namespace daedal;
using namespace daedal::path;

void use_path_map() {
  gives<int>(max_side);
  gives<Point>({.x = any<int>(), .y = any<int>()});
  gives<bool>(any<const Point&>() == any<const Point&>());
  names({Connectivity::four, Connectivity::eight});
  gives<Grid>({.size = any<Size>(),
               .costs = any<std::vector<std::uint8_t>>(),
               .connectivity = any<Connectivity>(),
               .water = any<std::vector<bool>>()});
  gives<MapOptions>({.connectivity = any<Connectivity>(), .swamp_cost = any<std::uint8_t>()});
  gives<Move>({.to = any<Point>(), .cost = any<double>()});
  gives<Moves>({.items = any<std::array<Move, 8>>(), .count = any<std::size_t>()});
  gives<const Move*>(any<const Moves&>().begin());
  gives<const Move*>(any<const Moves&>().end());
  gives<Map>(Map(any<Grid>()));
  gives<Map>(Map(any<const maze::Maze&>()));
  gives<Map>(Map::load(any<const std::filesystem::path&>()));
  gives<Map>(Map::load(any<const std::filesystem::path&>(), any<const MapOptions&>()));
  gives<Map>(Map::load(any<const Files&>(), any<const std::filesystem::path&>()));
  gives<Map>(Map::load(any<const Files&>(), any<const std::filesystem::path&>(),
                       any<const MapOptions&>()));
  gives<Map>(Map::decode(any<std::string_view>()));
  gives<Map>(
      Map::decode(any<std::string_view>(), any<std::string_view>(), any<const MapOptions&>()));
  gives<Size>(any<const Map&>().size());
  gives<const Grid&>(any<const Map&>().grid());
  gives<const maze::Maze*>(any<const Map&>().maze());
  gives<bool>(any<const Map&>().contains(any<Point>()));
  gives<bool>(any<const Map&>().is_open(any<Point>()));
  gives<Moves>(any<const Map&>().moves(any<Point>()));
  gives<bool>(any<const Map&>().connects(any<Point>(), any<Point>()));
  gives<std::optional<double>>(any<const Map&>().path_cost(any<std::span<const Point>>()));
  gives<std::optional<double>>(any<const Map&>().line_cost(any<Point>(), any<Point>()));
  gives<std::vector<Point>>(smooth(any<const Map&>(), any<std::span<const Point>>()));
}

void use_path_picture() {
  gives<Trace>({.start = any<Point>(),
                .goal = any<Point>(),
                .events = any<std::vector<Event>>(),
                .result = any<Result>(),
                .waypoints = any<std::vector<Point>>()});
  gives<Trace>(record(any<Searcher&>(), any<Point>(), any<Point>()));
  gives<Image>(draw(any<const Map&>(), any<const Trace&>()));
  gives<Image>(draw(any<const Map&>(), any<const Trace&>(), any<int>()));
}

void use_path_scenario() {
  gives<Query>({.start = any<Point>(),
                .goal = any<Point>(),
                .cost = any<std::optional<double>>(),
                .tolerance = any<double>()});
  gives<std::vector<Query>>(load_scenario(any<const std::filesystem::path&>(), any<const Map&>()));
  gives<std::vector<Query>>(
      load_scenario(any<const Files&>(), any<const std::filesystem::path&>(), any<const Map&>()));
  gives<std::vector<Query>>(decode_scenario(any<std::string_view>(), any<const Map&>()));
  gives<std::vector<Query>>(
      decode_scenario(any<std::string_view>(), any<const Map&>(), any<std::string_view>()));
  names({Verdict::ok, Verdict::longer, Verdict::shorter, Verdict::missing, Verdict::invalid});
  gives<Trial>({.query = any<Query>(),
                .verdict = any<Verdict>(),
                .cost = any<double>(),
                .moves = any<std::size_t>(),
                .expanded = any<std::size_t>(),
                .generated = any<std::size_t>(),
                .nanoseconds = any<std::int64_t>()});
  gives<Report>({.algorithm = any<std::string>(),
                 .optimal = any<bool>(),
                 .trials = any<std::vector<Trial>>()});
  gives<bool>(any<const Report&>().fails(any<const Trial&>()));
  gives<bool>(any<const Report&>().passed());
  gives<std::string>(any<const Report&>().table(any<std::string_view>()));
  gives<std::string>(any<const Report&>().summary());
  gives<Report>(run_scenario(any<Searcher&>(), any<std::span<const Query>>()));
  gives<Report>(run_scenario(any<Searcher&>(), any<std::span<const Query>>(),
                             any<const std::function<void(std::size_t)>&>()));
}

void use_path_search() {
  names(
      {Algorithm::bfs, Algorithm::dijkstra, Algorithm::astar, Algorithm::jps, Algorithm::jps_plus});
  names({Heuristic::automatic, Heuristic::octile, Heuristic::manhattan, Heuristic::euclidean,
         Heuristic::chebyshev});
  gives<double>(max_weight);
  gives<SearcherDesc>(
      {.algorithm = any<Algorithm>(), .heuristic = any<Heuristic>(), .weight = any<double>()});
  gives<Result>({.path = any<std::vector<Point>>(),
                 .cost = any<double>(),
                 .expanded = any<std::size_t>(),
                 .generated = any<std::size_t>()});
  gives<bool>(any<const Result&>().found());
  names({Event::Kind::generated, Event::Kind::expanded});
  gives<Event>({.kind = any<Event::Kind>(), .cell = any<Point>(), .parent = any<Point>()});
  gives<bool>(any<const Event&>() == any<const Event&>());
  gives<const Map&>(any<const Search&>().map());
  gives<Point>(any<const Search&>().start());
  gives<Point>(any<const Search&>().goal());
  gives<bool>(any<const Search&>().is_finished());
  any<Search&>().report(any<const Event&>());
  any<Search&>().finish(any<std::span<const Point>>());
  gives<std::string>(any<const Strategy&>().name());
  gives<bool>(any<const Strategy&>().is_optimal());
  any<Strategy&>().begin(any<Search&>());
  any<Strategy&>().step(any<Search&>());
  any<Strategy&>().run(any<Search&>());
  gives<Searcher>(Searcher(any<const Map&>()));
  gives<Searcher>(Searcher(any<const Map&>(), any<const SearcherDesc&>()));
  gives<Searcher>(Searcher(any<const Map&>(), any<std::unique_ptr<Strategy>>()));
  gives<const Result&>(any<Searcher&>().find(any<Point>(), any<Point>()));
  any<Searcher&>().begin(any<Point>(), any<Point>());
  gives<bool>(any<Searcher&>().step());
  gives<bool>(any<const Searcher&>().is_finished());
  gives<const Result&>(any<const Searcher&>().result());
  gives<Observer>(any<Searcher&>().set_observer(any<Observer>()));
  gives<const Map&>(any<const Searcher&>().map());
  gives<std::string>(any<const Searcher&>().name());
  gives<bool>(any<const Searcher&>().is_optimal());
}

}  // namespace compat::of_path

namespace compat::of_terrain {

using namespace daedal;
using namespace daedal::terrain;

void use_heightmap() {
  gives<int>(max_side);
  gives<Range>({.min = any<float>(), .max = any<float>()});
  gives<HeightmapDesc>(
      {.heights = any<std::span<const float>>(), .size = any<Size>(), .spacing = any<glm::vec2>()});
  gives<HeightmapOptions>({.spacing = any<std::optional<float>>(),
                           .height_range = any<std::optional<Range>>(),
                           .size = any<std::optional<Size>>(),
                           .big_endian = any<bool>()});
  gives<LandDesc>({.size = any<Size>(),
                   .spacing = any<float>(),
                   .height_range = any<std::optional<Range>>(),
                   .seed = any<std::uint64_t>()});
  gives<GroundHit>(
      {.distance = any<float>(), .point = any<glm::vec3>(), .normal = any<glm::vec3>()});
  gives<Heightmap>(Heightmap(any<const HeightmapDesc&>()));
  gives<Heightmap>(Heightmap::load(any<const std::filesystem::path&>()));
  gives<Heightmap>(
      Heightmap::load(any<const std::filesystem::path&>(), any<const HeightmapOptions&>()));
  gives<Heightmap>(Heightmap::load(any<const Files&>(), any<const std::filesystem::path&>()));
  gives<Heightmap>(Heightmap::load(any<const Files&>(), any<const std::filesystem::path&>(),
                                   any<const HeightmapOptions&>()));
  gives<Heightmap>(Heightmap::decode(any<std::string_view>(), any<std::string_view>()));
  gives<Heightmap>(Heightmap::decode(any<std::string_view>(), any<std::string_view>(),
                                     any<const HeightmapOptions&>()));
  gives<Heightmap>(Heightmap::generate());
  gives<Heightmap>(Heightmap::generate(any<const LandDesc&>()));
  gives<Size>(any<const Heightmap&>().size());
  gives<glm::vec2>(any<const Heightmap&>().spacing());
  gives<std::span<const float>>(any<const Heightmap&>().heights());
  gives<Bounds>(any<const Heightmap&>().bounds());
  gives<float>(any<const Heightmap&>().height_at(any<float>(), any<float>()));
  gives<glm::vec3>(any<const Heightmap&>().normal_at(any<float>(), any<float>()));
  gives<std::optional<GroundHit>>(any<const Heightmap&>().cast(any<const Ray&>()));
}

void use_terrain() {
  gives<int>(max_layers);
  gives<float>(min_pixel_error);
  gives<float>(max_pixel_error);
  gives<Zone>({.heights = any<Range>(),
               .raggedness = any<float>(),
               .slopes = any<Range>(),
               .coverage = any<float>()});
  gives<Layer>({.color = any<glm::vec3>(),
                .texture = any<Image>(),
                .texture_size = any<float>(),
                .zone = any<Zone>(),
                .bumpiness = any<float>(),
                .paint = any<std::optional<Pixel>>()});
  gives<Scatter>({.mesh = any<Mesh>(),
                  .material = any<Material>(),
                  .zone = any<Zone>(),
                  .spacing = any<float>(),
                  .reach = any<float>(),
                  .scales = any<Range>(),
                  .lean = any<float>()});
  gives<Sky>({.sun_azimuth = any<float>(),
              .sun_elevation = any<float>(),
              .shadows = any<bool>(),
              .haze = any<float>(),
              .clouds = any<float>()});
  gives<TerrainDesc>({.pixel_error = any<float>(),
                      .layers = any<std::vector<Layer>>(),
                      .painted_map = any<Image>(),
                      .scatters = any<std::vector<Scatter>>(),
                      .alpine_scatters = any<bool>(),
                      .water_level = any<std::optional<float>>(),
                      .sky = any<std::optional<Sky>>(),
                      .seed = any<std::uint64_t>(),
                      .material = any<Material>()});
  gives<std::vector<Layer>>(alpine_layers(any<const Heightmap&>()));
  gives<std::vector<Layer>>(alpine_layers(any<const Heightmap&>(), any<std::optional<float>>()));
  gives<TerrainStats>({.chunks = any<std::size_t>(),
                       .chunks_built = any<std::size_t>(),
                       .scattered = any<std::size_t>(),
                       .pixel_error = any<float>()});
  gives<Terrain>(Terrain(any<Engine&>(), any<Scene&>(), any<Heightmap>()));
  gives<Terrain>(
      Terrain(any<Engine&>(), any<Scene&>(), any<Heightmap>(), any<const TerrainDesc&>()));
  gives<Terrain>(Terrain(any<Terrain>()));
  any<Terrain&>() = any<Terrain>();
  gives<View>(any<Terrain&>().prepare_frame(any<const Camera&>(), any<Size>()));
  gives<Node>(any<const Terrain&>().node());
  gives<const Heightmap&>(any<const Terrain&>().heightmap());
  gives<TerrainStats>(any<const Terrain&>().stats());
  names({Travel::tour, Travel::fly, Travel::walk});
  gives<Explorer>(Explorer(any<Heightmap>()));
  gives<Explorer>(Explorer(any<Heightmap>(), any<std::optional<float>>()));
  any<Explorer&>().set_travel(any<Travel>());
  any<Explorer&>().move_to(any<const Camera&>());
  any<Explorer&>().update(any<const Input&>(), any<double>());
  gives<Travel>(any<const Explorer&>().travel());
  gives<Camera>(any<const Explorer&>().camera());
}

}  // namespace compat::of_terrain
