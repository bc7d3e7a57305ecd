// The game: it routes input to the simulation and the cameras, and has the world show them.
#include <algorithm>
#include <cmath>
#include <daedal/maze.hpp>
#include <glm/geometric.hpp>
#include <utility>

#include "maze/fail.hpp"
#include "maze/play/chase.hpp"
#include "maze/play/goal_distance.hpp"
#include "maze/play/orbit.hpp"
#include "maze/play/simulation.hpp"
#include "maze/world/world.hpp"
#include "toolkit/directions.hpp"

namespace daedal::maze {
namespace {

constexpr double longest_step = 1e7;  // Seconds; about four months.
constexpr float close_near_plane = 0.02F;
// The circle around the walker that the sky camera shows of a maze too large to show whole.
constexpr double followed_radius = 12.0;

// Everything that is interpolated between ticks.
struct Moment {
  double seconds = 0.0;  // Of play, without pauses.
  Pose walker;
  Orbit orbit;
  FreeLook flyer;
};

Moment between(const Moment& from, const Moment& to, float blend) {
  return {blended(from.seconds, to.seconds, double{blend}),
          blended(from.walker, to.walker, blend),
          blended(from.orbit, to.orbit, blend),
          {.position = blended(from.flyer.position, to.flyer.position, blend),
           .heading = blended_angle(from.flyer.heading, to.flyer.heading, blend),
           .pitch = blended(from.flyer.pitch, to.flyer.pitch, blend)}};
}

FreeLook eyes_of(const Pose& walker) {
  return {to_world(walker.position, eye_height), walker.heading, walker.pitch};
}

// Placed as a camera without roll is.
FreeLook flyer_at(const Camera& camera) {
  const glm::vec3 right = camera.rotation * glm::vec3(1, 0, 0);
  return {.position = camera.position,
          .heading = arc_tangent(right.z, right.x),
          .pitch = toolkit::pitch_of(toolkit::forward_of(camera.rotation))};
}

// Between the walls only near shadows show, and those should be sharp. From above, all do.
float shadow_distance_from(const Camera& camera) {
  constexpr float between_walls = 10.0F;
  if (camera.orthographic_height > 0) return infinity;
  return between_walls * std::max(1.0F, camera.position.y / wall_height);
}

void check(const FrameDesc& frame) {
  if (frame.size.width < 1 || frame.size.height < 1) {
    fail(ErrorKind::invalid_argument, "a frame of {}x{} pixels has no shape", frame.size.width,
         frame.size.height);
  }
  if (!(frame.blend >= 0 && frame.blend <= 1)) {
    fail(ErrorKind::invalid_argument, "a frame's blend must be from 0 to 1, not {}", frame.blend);
  }
  if (!(frame.view_angle >= 0 && frame.view_angle < pi)) {
    fail(ErrorKind::invalid_argument, "a view angle must be from 0 to below pi, not {}",
         frame.view_angle);
  }
}

}  // namespace

class GameState {
 public:
  GameState(Engine& engine, const GameDesc& desc)
      : simulation(desc), world(engine, simulation, desc) {
    jump_to_walker();
    // A free camera that begins above the maze has something to see, whatever the walker faces.
    if (desc.camera == CameraMode::free) camera_mode = CameraMode::sky;
    choose_camera(desc.camera);
  }

  void handle(const Input& input) {
    if (input.pressed[Key::m]) choose_camera(CameraMode::self);
    if (input.pressed[Key::c]) choose_camera(CameraMode::chase);
    if (input.pressed[Key::k]) choose_camera(CameraMode::sky);
    if (input.pressed[Key::f]) choose_camera(CameraMode::free);
    if (input.pressed[Key::p]) paused = !paused;
    if (input.pressed[Key::space]) simulation.set_autopilot(!simulation.autopilot());
    if (input.pressed[Key::n]) simulation.begin_next_maze();
    if (input.pressed[Key::space] || input.pressed[Key::n]) jump_to_walker();
    pending_.held = input.held;
    pending_.mouse_motion += input.mouse_motion;
    pending_.wheel += input.wheel;
  }

  // The input steers whatever the user is looking through.
  void advance(double seconds) {
    const Input input = std::exchange(pending_, {.held = pending_.held});
    before_ = now_;
    if (camera_mode == CameraMode::sky) now_.orbit.update(input, seconds);
    if (camera_mode == CameraMode::free) now_.flyer.update(input, seconds);
    if (paused) return;

    const std::uint64_t restarts = simulation.restarts();
    const bool steers = camera_mode == CameraMode::self || camera_mode == CameraMode::chase;
    simulation.advance(seconds, steers ? input : Input{});
    now_.seconds += seconds;
    now_.walker = simulation.pose();
    if (simulation.restarts() != restarts) jump_to_walker();
  }

  View prepare_frame(const FrameDesc& frame) {
    const Moment moment = between(before_, now_, frame.blend);
    const float view_angle = frame.view_angle > 0 ? frame.view_angle : Camera{}.view_angle;
    aspect_ = float(frame.size.width) / float(frame.size.height);
    const Camera camera = frame.camera ? *frame.camera : own_camera(moment, view_angle);
    const bool is_own_view = !frame.camera && camera_mode == CameraMode::self;
    world.prepare(
        {.camera = camera,
         .aspect = aspect_,
         .walker = moment.walker,
         .seconds = moment.seconds,
         .seconds_ago = age_of(moment),
         .portal_culling = frame.portal_culling,
         .shows_sky = !frame.background,
         .shadows = frame.shadows.value_or(!is_own_view || themes()[world.theme()].is_glazed),
         .is_own_view = is_own_view,
         .shows_notes = frame.solver_notes.value_or(camera_mode == CameraMode::sky)});
    world.scene().set_time(moment.seconds);
    return {.camera = camera,
            .background = frame.background.value_or(glm::vec3(0.0F)),
            .shadow_distance = shadow_distance_from(camera)};
  }

  Simulation simulation;
  World world;
  GoalDistance goal_distance;
  CameraMode camera_mode = CameraMode::self;
  bool paused = false;

 private:
  // So that no frame shows the walker on its way through walls to a new place.
  void jump_to_walker() { before_.walker = now_.walker = simulation.pose(); }

  // The free camera takes over from where the last one was.
  void choose_camera(CameraMode mode) {
    if (mode == CameraMode::free && camera_mode != CameraMode::free) {
      before_.flyer = now_.flyer = flyer_at(own_camera(now_, Camera{}.view_angle));
    }
    camera_mode = mode;
  }

  [[nodiscard]] double age_of(const Moment& moment) const {
    return std::max(now_.seconds - moment.seconds, 0.0);
  }

  [[nodiscard]] Subject sky_subject(const Pose& walker) const {
    const auto [width, height] = simulation.maze().size();
    if (std::max(width, height) > world.widest_view()) {
      return {walker.position, followed_radius, walker.position};
    }
    const PlanPoint center = PlanPoint(width, height) / 2.0;
    return {center, glm::length(center + 0.5) + 0.5, walker.position};
  }

  [[nodiscard]] Camera own_camera(const Moment& moment, float view_angle) const {
    if (camera_mode == CameraMode::sky) {
      return moment.orbit.camera(sky_subject(moment.walker), view_angle, aspect_);
    }
    if (camera_mode == CameraMode::chase) {
      return chase_camera(simulation, age_of(moment), view_angle, aspect_);
    }
    const FreeLook look = camera_mode == CameraMode::free ? moment.flyer : eyes_of(moment.walker);
    Camera camera = look.camera();
    camera.view_angle = view_angle;
    camera.near_plane = std::max(close_near_plane, (camera.position.y - wall_height) / 32);
    camera.far_plane = infinity;
    return camera;
  }

  Input pending_;
  Moment before_;  // The last `advance`.
  Moment now_;
  float aspect_ = 16.0F / 9.0F;  // Of the last frame.
};

Game::Game(Engine& engine, const GameDesc& desc)
    : state_(std::make_unique<GameState>(engine, desc)) {}
Game::Game(Game&& other) noexcept = default;
Game& Game::operator=(Game&& other) noexcept = default;
Game::~Game() = default;

void Game::handle(const Input& input) {
  if (!std::isfinite(input.mouse_motion.x + input.mouse_motion.y + input.wheel)) {
    fail(ErrorKind::invalid_argument, "the mouse's motion must be finite");
  }
  state_->handle(input);
}

void Game::advance(double seconds) {
  if (!(seconds >= 0 && seconds <= longest_step)) {
    fail(ErrorKind::invalid_argument, "the maze can advance by 0 to {} seconds at once, not {}",
         longest_step, seconds);
  }
  state_->advance(seconds);
}

View Game::prepare_frame(const FrameDesc& frame) {
  check(frame);
  return state_->prepare_frame(frame);
}

Scene& Game::scene() { return state_->world.scene(); }

const Maze& Game::maze() const { return state_->simulation.maze(); }

GameStatus Game::status() const {
  const Simulation& simulation = state_->simulation;
  return {.solved = simulation.solved(),
          .cell = cell_at(simulation.pose().position),
          .shortest_path = simulation.shortest_path(),
          .theme = themes()[state_->world.theme()].name,
          .camera = state_->camera_mode,
          .autopilot = simulation.autopilot(),
          .paused = state_->paused,
          .position = simulation.pose().position,
          .heading = simulation.pose().heading};
}

int Game::moves_to_goal() { return state_->goal_distance.of_walker(state_->simulation); }

void Game::set_cell_materials(Cell cell, const CellMaterials& materials) {
  state_->world.set_cell_materials(cell, materials);
}

}  // namespace daedal::maze
