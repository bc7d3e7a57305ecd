// daedal terrain: a flight over a heightmap, or over generated land.
#include <fmt/core.h>

#include <cmath>
#include <daedal/terrain.hpp>
#include <memory>
#include <nlohmann/json.hpp>

#include "command.hpp"
#include "display/keys.hpp"
#include "subject.hpp"
#include "terrain/limits.hpp"
#include "terrain/look/daylight.hpp"
#include "values.hpp"

namespace daedal::app {
namespace {

using terrain::Travel;

struct TerrainOptions {
  DrawOptions draw;
  std::filesystem::path file;
  terrain::HeightmapOptions heights;
  std::filesystem::path painted_map;
  Travel travel = Travel::tour;
  terrain::Sky sky;
  std::optional<bool> scatter;
  // The rest; `describe_terrain` fills in the above.
  terrain::TerrainDesc desc;
};

Choices<Travel> ways_to_travel() {
  return {{"tour", Travel::tour}, {"fly", Travel::fly}, {"walk", Travel::walk}};
}

std::string travel_name(Travel travel, const Translator& words) {
  if (travel == Travel::tour) return words.translate_in("way to travel", "tour");
  return travel == Travel::fly ? words.translate_in("way to travel", "fly")
                               : words.translate_in("way to travel", "walk");
}

class TerrainSubject : public Subject {
 public:
  TerrainSubject(Engine& engine, const terrain::Heightmap& heightmap,
                 const terrain::TerrainDesc& desc, const TerrainOptions& options)
      : scene_(engine),
        terrain_(engine, scene_, heightmap, desc),
        explorer_(heightmap, desc.water_level),
        ambient_light_(terrain::ambient_light_of(options.sky)) {
    // A camera that the flags place stays exactly there until someone steers it.
    explorer_.update({}, options.draw.timeline.start);
    explorer_.set_travel(options.travel);
    if (options.draw.camera.replaces_camera()) {
      placed_ = place_camera(options.draw.camera, explorer_.camera(), heightmap.bounds());
      explorer_.move_to(*placed_);
      if (options.travel == Travel::walk) {
        CameraOptions grounded = options.draw.camera;
        grounded.position = explorer_.camera().position;
        placed_ = place_camera(grounded, explorer_.camera(), heightmap.bounds());
        explorer_.move_to(*placed_);
      }
    }
    before_ = explorer_.camera();
    time_ = options.draw.timeline.start;
  }

  void handle(const Input& input) override {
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

  void advance(double seconds) override {
    before_ = explorer_.camera();
    explorer_.update(input_, seconds);
    input_.mouse_motion = {};
    time_ += seconds;
    last_step_ = seconds;
  }

  View prepare_frame(const DrawOptions& options, Size size, float blend) override {
    Camera camera = placed_.value_or(explorer_.camera());
    if (!placed_ && blend < 1) {
      const glm::quat& turn = camera.rotation;
      const float side = glm::dot(before_.rotation, turn) < 0 ? -1 : 1;
      camera.position = glm::mix(before_.position, camera.position, blend);
      camera.rotation = glm::normalize(before_.rotation * (side * (1 - blend)) + turn * blend);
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

  Scene& scene() override { return scene_; }
  [[nodiscard]] float size_in_metres() const override {
    return terrain_.heightmap().spacing().x * 100;
  }
  [[nodiscard]] bool uses_mouse_look() const override {
    return !placed_ && explorer_.travel() != Travel::tour;
  }

  Readout readout(const Translator& words) override {
    const long height = std::lround(explorer_.camera().position.y);
    return {{travel_name(explorer_.travel(), words),
             // TRANSLATORS: the camera's altitude, in metres.
             words.translate("{height} m up", {{"height", height}})}};
  }

  void add_stats(nlohmann::ordered_json& stats) const override {
    const terrain::Heightmap& heightmap = terrain_.heightmap();
    stats["terrain"] = {{"width", heightmap.size().width},
                        {"height", heightmap.size().height},
                        {"spacing", {heightmap.spacing().x, heightmap.spacing().y}},
                        {"height_range", {heightmap.bounds().min.y, heightmap.bounds().max.y}},
                        {"chunks", terrain_.stats().chunks},
                        {"scattered", terrain_.stats().scattered},
                        {"pixel_error", terrain_.stats().pixel_error}};
  }

 private:
  Scene scene_;
  terrain::Terrain terrain_;
  terrain::Explorer explorer_;
  Environment ambient_light_;  // For when a background hides the sky.
  std::optional<Camera> placed_;
  Camera before_;  // The last `advance`.
  Input input_;
  double time_ = 0;
  double last_step_ = 0;
};

float parse_float(std::string_view text, float low, float high) {
  return static_cast<float>(parse_number(text, low, high));
}

terrain::Range parse_height_range(std::string_view text) {
  const std::vector<double> ends = parse_list(text, 2, -terrain::max_metres, terrain::max_metres);
  if (ends[0] > ends[1]) throw UsageError("expected the lower height first");
  return {float(ends[0]), float(ends[1])};
}

Size parse_samples(std::string_view text) {
  const Size size = parse_size(text, terrain::max_side);
  if (std::min(size.width, size.height) < 2) throw UsageError("expected at least 2 samples a side");
  return size;
}

void take_sun(std::string_view text, terrain::Sky& sky) {
  const std::vector<double> degrees = parse_list(text, 2, -360, 360);
  if (degrees[1] < 0 || degrees[1] > 90) throw UsageError("expected an elevation from 0 to 90");
  sky.sun_azimuth = radians(float(degrees[0]));
  sky.sun_elevation = std::min(radians(float(degrees[1])), pi / 2);
}

FlagGroup terrain_flags(TerrainOptions& options) {
  using Text = std::string_view;
  terrain::HeightmapOptions& heights = options.heights;
  terrain::TerrainDesc& desc = options.desc;
  return {"Terrain",
          {
              {"FILE", "", "A heightmap: an image, an SRTM .hgt tile, or 16-bit .raw or .r16",
               [&](Text text) { options.file = parse_path(text); }},
              {"--seed", "N", "Decides generated land, and where trees stand (314159)",
               [&](Text text) { desc.seed = parse_seed(text); }},
              {"--size", "WxH", "Samples of generated land (1025x1025), or of a raw file (square)",
               [&](Text text) { heights.size = parse_samples(text); }},
              {"--spacing", "METRES", "Between samples (a tile's true one; files 30, generated 20)",
               [&](Text text) {
                 heights.spacing = float(parse_number(text, 1e-3, terrain::max_metres));
               }},
              {"--height-range", "MIN,MAX", "The metres of black and white, or of generated land",
               [&](Text text) { heights.height_range = parse_height_range(text); }},
              {"--big-endian", "", "A raw file has each sample's high byte first",
               [&](Text) { heights.big_endian = true; }},
              {"--water", "LEVEL", "Flood it up to this height (no water)",
               [&](Text text) {
                 desc.water_level = parse_float(text, -terrain::max_metres, terrain::max_metres);
               }},
              {"--pixel-error", "N", "How far the drawn ground may lie from the true one (3)",
               [&](Text text) {
                 desc.pixel_error = float(parse_number(text, 0.1, terrain::max_pixel_error));
               }},
              {"--paint", "FILE", "An image whose colours choose the ground; see below",
               [&](Text text) { options.painted_map = parse_path(text); }},
              {"--scatter", "", "Add firs and boulders (on generated land, and in a window)",
               [&](Text) { options.scatter = true; }},
              {"--no-scatter", "", "Leave them out", [&](Text) { options.scatter = false; }},
              {"--sun", "AZIMUTH,ELEVATION", "Degrees clockwise from north, and up (264,26)",
               [&](Text text) { take_sun(text, options.sky); }},
              {"--haze", "N", "0 is clear air (1)",
               [&](Text text) { options.sky.haze = parse_float(text, 0, 100); }},
              {"--camera", "NAME", ways_to_travel().list() + " (tour)",
               [&](Text text) { options.travel = ways_to_travel().parse(text); }},
          }};
}

terrain::Heightmap heightmap_of(const TerrainOptions& options) {
  const terrain::HeightmapOptions& given = options.heights;
  if (!options.file.empty())
    return terrain::Heightmap::load(options.draw.packs.files(), options.file, given);
  terrain::LandDesc land{.height_range = given.height_range, .seed = options.desc.seed};
  land.size = given.size.value_or(land.size);
  land.spacing = given.spacing.value_or(land.spacing);
  return terrain::Heightmap::generate(land);
}

terrain::TerrainDesc describe_terrain(const TerrainOptions& options) {
  terrain::TerrainDesc desc = options.desc;
  // Depth that is written from measured heights should hold nothing else.
  desc.alpine_scatters =
      options.scatter.value_or(options.file.empty() || options.draw.wants_window());
  desc.sky = options.sky;
  desc.sky->shadows = options.draw.shadows.value_or(true);
  if (!options.painted_map.empty())
    desc.painted_map = Image::load(options.draw.packs.files(), options.painted_map);
  return desc;
}

void run_terrain(const TerrainOptions& options) {
  if (options.heights.big_endian && options.file.empty()) {
    throw UsageError("--big-endian is for a raw file");
  }
  const std::string model = options.file.empty() ? "terrain" : options.file.stem().string();
  check(options.draw, std::span(&model, 1), std::array{options.file, options.painted_map});

  const terrain::Heightmap heightmap = heightmap_of(options);
  terrain::TerrainDesc desc = describe_terrain(options);
  Engine engine = start_engine(options.draw);
  // The layers are an effect too, and a material has only one.
  if (!options.draw.effect.file.empty()) {
    desc.material =
        engine.create(MaterialDesc{.base_color = {0.3F, 0.3F, 0.28F, 1}, .specular = 0});
  }
  TerrainSubject subject(engine, heightmap, desc, options);
  show({"terrain", model, options.draw, engine, subject});
}

constexpr const char* terrain_notes =
    R"(Sample (column, row) lies at x = column * spacing, z = row * spacing; north is -Z.
In --paint, green is meadow, olive tundra, teal forest, silver scree, red rock, white snow and
yellow sand, as HTML names them. Other colours, and transparency, leave the ground as it is.

Without --output or --stats it opens a window. Its keys:
{}
Examples:
  daedal terrain N42E001.hgt --frames 300 --output flight.mp4
  daedal terrain alps.png --spacing 93 --height-range 454,4810 --water 1200)";

}  // namespace

Command terrain_command() {
  const auto options = std::make_shared<TerrainOptions>();
  return {.name = "terrain",
          .summary = "Fly over a heightmap, or over generated land",
          .groups = with_draw_flags(terrain_flags(*options), options->draw),
          .notes = fmt::format(terrain_notes, key_table("terrain")),
          .run = [options] { run_terrain(*options); }};
}

}  // namespace daedal::app
