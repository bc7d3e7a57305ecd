#include "terrain_viewer.hpp"

#include <cmath>
#include <nlohmann/json.hpp>

#include "terrain/look/daylight.hpp"

namespace daedal::app {
namespace {

using terrain::Travel;

std::string travel_name(Travel travel, const Translator& words) {
  if (travel == Travel::tour) return words.translate_in("way to travel", "tour");
  return travel == Travel::fly ? words.translate_in("way to travel", "fly")
                               : words.translate_in("way to travel", "walk");
}

}  // namespace

TerrainViewer::TerrainViewer(Engine& engine, const terrain::Heightmap& heightmap,
                             const terrain::TerrainDesc& desc, Travel travel,
                             const DrawOptions& options)
    : scene_(engine),
      terrain_(engine, scene_, heightmap, desc),
      explorer_(heightmap, desc.water_level),
      ambient_light_(desc.sky ? terrain::ambient_light_of(*desc.sky) : Environment{}),
      time_(options.timeline.start) {
  explorer_.update({}, time_);
  explorer_.set_travel(travel);
  if (options.camera.replaces_camera()) {
    place(options.camera);
    if (travel == Travel::walk) {
      // The walker has dropped to the ground, and must aim again from there.
      CameraOptions grounded = options.camera;
      grounded.position = explorer_.camera().position;
      place(grounded);
    }
  }
  before_ = explorer_.camera();
}

void TerrainViewer::handle(const Input& input) {
  input_.held = input.held;
  input_.mouse_motion += input.mouse_motion;
  const auto travel_on = [&](Key key, Travel travel) {
    if (!input.pressed[key]) return;
    explorer_.set_travel(travel);
    before_ = explorer_.camera();
    placed_.reset();
  };
  for (const Key key : {Key::w, Key::a, Key::s, Key::d, Key::e, Key::q, Key::left, Key::right,
                        Key::up, Key::down}) {
    travel_on(key, explorer_.travel() == Travel::walk ? Travel::walk : Travel::fly);
  }
  travel_on(Key::t, Travel::tour);
  travel_on(Key::f, Travel::fly);
  travel_on(Key::g, Travel::walk);
}

void TerrainViewer::advance(double seconds) {
  before_ = explorer_.camera();
  explorer_.update(input_, seconds);
  input_.mouse_motion = {};
  time_ += seconds;
  last_step_ = seconds;
}

View TerrainViewer::prepare_frame(const DrawOptions& options, Size size, float blend) {
  Camera camera = placed_.value_or(explorer_.camera());
  if (!placed_ && blend < 1) {
    const Transform between = interpolate({before_.position, before_.rotation},
                                          {camera.position, camera.rotation}, blend);
    camera.position = between.position;
    camera.rotation = between.rotation;
  }
  camera.view_angle = options.camera.view_angle.value_or(camera.view_angle);
  scene_.set_time(time_ - (1 - blend) * last_step_);
  View view = terrain_.prepare_frame(camera, size);
  if (options.background) {
    scene_.set_environment(ambient_light_);
    view.fog.color = view.background = from_srgb(*options.background);
  }
  return view;
}

float TerrainViewer::size_in_metres() const { return terrain_.heightmap().spacing().x * 100; }

bool TerrainViewer::uses_mouse_look() const {
  return !placed_ && explorer_.travel() != Travel::tour;
}

Readout TerrainViewer::readout(const Translator& words) {
  const long height = std::lround(explorer_.camera().position.y);
  return {{travel_name(explorer_.travel(), words),
           // TRANSLATORS: the camera's altitude, in metres.
           words.translate("{height} m up", {{"height", height}})}};
}

void TerrainViewer::add_stats(nlohmann::ordered_json& stats) const {
  const terrain::Heightmap& heightmap = terrain_.heightmap();
  stats["terrain"] = {{"width", heightmap.size().width},
                      {"height", heightmap.size().height},
                      {"spacing", {heightmap.spacing().x, heightmap.spacing().y}},
                      {"height_range", {heightmap.bounds().min.y, heightmap.bounds().max.y}},
                      {"chunks", terrain_.stats().chunks},
                      {"scattered", terrain_.stats().scattered},
                      {"pixel_error", terrain_.stats().pixel_error}};
}

void TerrainViewer::place(const CameraOptions& wanted) {
  placed_ = place_camera(wanted, explorer_.camera(), terrain_.heightmap().bounds());
  explorer_.move_to(*placed_);
}

}  // namespace daedal::app
