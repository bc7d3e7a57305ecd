// daedal terrain: a flight over a heightmap, or over generated land.
#include <fmt/core.h>

#include <algorithm>
#include <daedal/terrain.hpp>
#include <memory>

#include "command.hpp"
#include "display/keys.hpp"
#include "terrain/limits.hpp"
#include "terrain_viewer.hpp"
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
  return {
      "Terrain",
      {
          {"FILE", "", "A heightmap: an image, an SRTM .hgt tile, or 16-bit .raw or .r16",
           [&](Text text) { options.file = parse_path(text); }},
          {"--seed", "N", "Decides generated land, and where trees stand (314159)",
           [&](Text text) { desc.seed = parse_seed(text); }},
          {"--size", "WxH", "Samples of generated land (1025x1025), or of a raw file (square)",
           [&](Text text) { heights.size = parse_samples(text); }},
          {"--spacing", "METRES", "Between samples (a tile's true one; files 30, generated 20)",
           [&](Text text) { heights.spacing = parse_float(text, 1e-3, terrain::max_metres); }},
          {"--height-range", "MIN,MAX", "The metres of black and white, or of generated land",
           [&](Text text) { heights.height_range = parse_height_range(text); }},
          {"--big-endian", "", "A raw file has each sample's high byte first",
           [&](Text) { heights.big_endian = true; }},
          {"--water", "LEVEL", "Flood it up to this height (no water)",
           [&](Text text) {
             desc.water_level = parse_float(text, -terrain::max_metres, terrain::max_metres);
           }},
          {"--pixel-error", "N", "How far the drawn ground may lie from the true one (3)",
           [&](Text text) { desc.pixel_error = parse_float(text, 0.1, terrain::max_pixel_error); }},
          {"--paint", "FILE", "An image whose colours choose the ground; see below",
           [&](Text text) { options.painted_map = parse_path(text); }},
          {"--scatter", "", "Add firs and boulders (on generated land, and in a window)",
           [&](Text) { options.scatter = true; }},
          {"--no-scatter", "", "Leave them out", [&](Text) { options.scatter = false; }},
          {"--sun", "AZIMUTH,ELEVATION", "Degrees clockwise from north, and up (264,26)",
           [&](Text text) { take_sun(text, options.sky); }},
          {"--haze", "N", "0 is clear air (1)",
           [&](Text text) { options.sky.haze = parse_float(text, 0, 100); }},
          choice_flag("--camera", ways_to_travel(), options.travel),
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
  const std::string model = options.file.empty() ? "terrain" : model_name(options.file);
  check(options.draw, std::span(&model, 1), std::array{options.file, options.painted_map});

  const terrain::Heightmap heightmap = heightmap_of(options);
  terrain::TerrainDesc desc = describe_terrain(options);
  Engine engine = start_engine(options.draw);
  // The layers are an effect too, and a material has only one.
  if (!options.draw.effect.file.empty()) {
    desc.material =
        engine.create(MaterialDesc{.base_color = {0.3F, 0.3F, 0.28F, 1}, .specular = 0});
  }
  TerrainViewer viewer(engine, heightmap, desc, options.travel, options.draw);
  show({"terrain", model, options.draw, engine, viewer});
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
