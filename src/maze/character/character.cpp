#include "maze/character/character.hpp"

#include "maze/character/mouse.hpp"

namespace daedal::maze {
namespace {

// Seconds over which one gait gives way to another.
constexpr double gait_window = 0.12;
// From these speeds on, in metres and radians a second, the gait is all stride or all turn.
constexpr double full_stride_speed = 1.2;
constexpr double full_turn_speed = 2.5;

float gait_weight(double change, double full_speed) {
  return ramp(0, 1, static_cast<float>(std::abs(change) / (gait_window * full_speed)));
}

// A soft, dark disc. It grounds the figure where the walls keep the sun off.
NodeDesc contact_shade(Engine& engine, toolkit::OwnedResources& owned) {
  constexpr float radius = 0.19F;
  constexpr float lift = 1.0F / 128;  // Above the marks on the floor.
  constexpr std::array<glm::vec3, 4> corners{{{-radius, lift, -radius},
                                              {-radius, lift, radius},
                                              {radius, lift, -radius},
                                              {radius, lift, radius}}};
  constexpr std::array<glm::vec2, 4> uvs{{{0, 0}, {0, 1}, {1, 0}, {1, 1}}};
  Image disc = paint_square(32, [](glm::vec2 at) {
    return to_pixel(Color(0), 0.7F * ramp(0.48F, 0.12F, glm::length(at - 0.5F)));
  });
  const Texture texture = owned.keep(engine.create(std::move(disc)));
  return {.mesh = owned.keep(engine.create(
              MeshDesc{.positions = corners, .uvs = uvs, .topology = Topology::triangle_strip})),
          .material = owned.keep(engine.create(MaterialDesc{
              .base_color_texture = texture, .unlit = true, .alpha_mode = AlphaMode::blend})),
          .shadows = {.casts = false, .receives = false}};
}

}  // namespace

Character::Character(Engine& engine, Scene& scene, const std::filesystem::path& file)
    : engine_(&engine),
      scene_(&scene),
      owned_(engine),
      file_name_(file.string()),
      stand_(scene.add({.visible = false})) {
  if (file.empty()) {
    const Mesh mesh = owned_.keep(engine.create(mouse::body().desc()));
    const Material material = owned_.keep(engine.create(MaterialDesc{.specular = 0}));
    const Model model = owned_.keep(engine.create(mouse::model({mesh, material})));
    casting_ = cast_mouse(engine.describe(model));
    place(model);
  } else {
    loaded_ = engine.load_model(file);
    cast_from_file();
  }
  NodeDesc shade = contact_shade(engine, owned_);
  shade.parent = stand_;
  scene.add(shade);
}

// All its parts show as one in the id picture, with the id that the first figure got.
void Character::place(Model model) {
  const Node figure = scene_->add(model, stand_);
  scene_->set_id(figure, scene_->id(figure_ ? figure_ : figure));
  if (figure_) scene_->destroy(figure_);
  figure_ = figure;
}

void Character::cast_from_file() {
  times_reloaded_ = engine_->times_reloaded(loaded_);
  // Its lights would not shrink with it.
  ModelDesc unlit = engine_->describe(loaded_);
  for (ModelNode& node : unlit.nodes) node.light.reset();
  unlit.name.clear();
  auto owner = std::make_unique<toolkit::OwnedResources>(*engine_);
  const Model model = owner->keep(engine_->create(std::move(unlit)));
  casting_ = cast_stranger(*engine_, model, file_name_);
  place(model);
  stranger_ = std::move(owner);
}

void Character::follow_file() {
  if (!loaded_ || engine_->times_reloaded(loaded_) == times_reloaded_) return;
  try {
    cast_from_file();
  } catch (const Error&) {
    // The file has nothing to show now, so the figure before it stays.
  }
}

void Character::show(const Simulation& simulation, double seconds_ago, double seconds,
                     float setback) {
  follow_file();
  const Footing now = simulation.trail().at(seconds_ago);
  const Footing before = simulation.trail().at(seconds_ago + gait_window);
  const auto heading = static_cast<float>(std::remainder(now.heading, 2.0 * pi));
  scene_->set_visible(stand_, true);
  scene_->set_transform(stand_, {to_world(now.position, 0), heading_and_pitch(heading + pi, 0)});

  // With no clip for standing, the figure stops in mid-stride.
  const double strides = now.walked / casting_.stride_metres;
  const float striding =
      casting_.idle ? gait_weight(now.walked - before.walked, full_stride_speed) : 1;
  const auto plays_in = [](const std::optional<Role>& role, double time) {
    return role && role->duration > 0 ? time / role->duration : 0;
  };
  mix_in(casting_.idle, plays_in(casting_.idle, seconds), 1);
  mix_in(casting_.turn, now.heading / (pi / 2),
         gait_weight(now.heading - before.heading, full_turn_speed));
  mix_in(casting_.stride, strides, striding);
  const double cheered = std::max(simulation.seconds_at_goal() - seconds_ago, 0.0);
  mix_in(casting_.cheer, plays_in(casting_.cheer, cheered),
         ramp(0, 1, static_cast<float>(cheered / gait_window)));

  Transform fit = casting_.fit;
  fit.position -= casting_.stride_drift * (striding * float(strides - std::floor(strides)));
  fit.position.z -= setback;
  scene_->set_transform(figure_, fit);
}

void Character::hide() { scene_->set_visible(stand_, false); }

void Character::mix_in(const std::optional<Role>& role, double plays, float weight) {
  if (!role || weight == 0) return;
  const double start = (plays - std::floor(plays)) * role->duration;
  scene_->play(figure_, role->clip, {.speed = 0, .start = start, .weight = weight});
}

}  // namespace daedal::maze
