// Joins the ground, the sky, the water and what is scattered.
#include <daedal/terrain.hpp>

#include "terrain/checks.hpp"
#include "terrain/chunks/ground.hpp"
#include "terrain/limits.hpp"
#include "terrain/look/alpine.hpp"
#include "terrain/look/daylight.hpp"
#include "terrain/look/water.hpp"
#include "terrain/scatter.hpp"

namespace daedal::terrain {
namespace {

constexpr float max_reach_in_spacings = 256;

void check_zone(const Zone& zone, const std::string& owner) {
  check_range(owner + "heights", zone.heights);
  check_between(owner + "raggedness", zone.raggedness, 0, max_metres);
  check_range(owner + "slopes", zone.slopes);
  check_between(owner + "coverage", zone.coverage, 0, 1);
}

void check_layer(const Layer& layer, const std::string& owner) {
  for (int channel = 0; channel < 3; ++channel) {
    check_between(owner + "color", layer.color[channel], 0, 100);
  }
  check_between(owner + "texture_size", layer.texture_size, min_spacing, max_metres);
  check_between(owner + "bumpiness", layer.bumpiness, 0, 1);
  check_zone(layer.zone, owner);
}

void check_scatter(const Scatter& scatter, const Bounds& land, const std::string& owner) {
  if (!scatter.mesh) fail(ErrorKind::invalid_handle, "{}mesh is null", owner);
  // Plots are counted in floats.
  const float least_spacing = std::max(land.max.x, land.max.z) / float(1 << 23);
  check_between(owner + "spacing", scatter.spacing, least_spacing, max_metres);
  check_between(owner + "reach", scatter.reach, 0, max_reach_in_spacings * scatter.spacing);
  check_range(owner + "scales", scatter.scales, {0, max_metres});
  check_between(owner + "lean", scatter.lean, 0, 1);
  check_zone(scatter.zone, owner);
}

void check_desc(const TerrainDesc& desc, const Bounds& land) {
  check_between("a terrain's pixel_error", desc.pixel_error, min_pixel_error, max_pixel_error);
  check_between("a terrain's water_level", desc.water_level.value_or(0), -max_metres, max_metres);
  if (desc.layers.size() > max_layers) {
    fail(ErrorKind::limit, "a terrain has {} layers; the limit is {}", desc.layers.size(),
         max_layers);
  }
  for (std::size_t number = 0; number < desc.layers.size(); ++number) {
    check_layer(desc.layers[number], fmt::format("layer {}'s ", number));
  }
  for (std::size_t number = 0; number < desc.scatters.size(); ++number) {
    check_scatter(desc.scatters[number], land, fmt::format("scatter {}'s ", number));
  }
  const Sky sky = desc.sky.value_or(Sky{});
  check_between("the sky's sun_azimuth", sky.sun_azimuth, -4 * pi, 4 * pi);
  check_between("the sky's sun_elevation", sky.sun_elevation, 0, pi / 2);
  check_between("the sky's haze", sky.haze, 0, 100);
  check_between("the sky's clouds", sky.clouds, 0, 1);
}

void check_frame(const Camera& camera, Size size) {
  if (size.width < 1 || size.height < 1) {
    fail(ErrorKind::invalid_argument, "a picture cannot be {}x{}", size.width, size.height);
  }
  constexpr float farthest = 1e15F;
  for (int axis = 0; axis < 3; ++axis) {
    check_between("a camera's position", camera.position[axis], -farthest, farthest);
  }
  check_between("a camera's orthographic_height", camera.orthographic_height, 0, farthest);
  if (camera.orthographic_height > 0) return;
  check_between("a camera's view_angle", camera.view_angle, 1e-6F, pi - 1e-3F);
}

}  // namespace

class TerrainState {
 public:
  TerrainState(Engine& engine, Scene& scene, Heightmap its_heightmap, const Grid& grid,
               const TerrainDesc& desc, std::span<const Layer> layers)
      : heightmap(std::move(its_heightmap)),
        holdings(engine, scene),
        water_level_(desc.water_level.value_or(-infinity)),
        paint_(desc.painted_map, layers),
        surface_(desc.material ? nullptr
                               : std::make_unique<Surface>(holdings, heightmap, layers, paint_)),
        ground_(holdings, grid, surface_.get(), desc) {
    std::vector<Scatter> scatters = desc.scatters;
    if (desc.alpine_scatters) {
      const std::vector<Scatter> own = alpine_scatters(holdings, heightmap, desc.water_level);
      scatters.insert(scatters.end(), own.begin(), own.end());
    }
    Random seeds(desc.seed);
    for (const Scatter& scatter : scatters) {
      fields_.emplace_back(holdings, ScatterField::Land{heightmap, paint_, water_level_}, scatter,
                           static_cast<std::uint32_t>(seeds.next()));
    }
    if (desc.water_level) {
      water_ = add_water(holdings, heightmap, water_level_);
      bounds_.include(water_->bounds);
    }
    if (desc.sky) daylight_.emplace(holdings, *desc.sky, heightmap.bounds());
  }

  View prepare_frame(const Camera& camera, Size size) {
    check_frame(camera, size);
    stats = ground_.update(camera.position, PixelSize(camera, size));
    for (ScatterField& field : fields_) stats.scattered += field.update(camera.position);
    if (water_) lift_water(camera.position.y);

    View view{.camera = camera};
    fit_planes(view.camera);
    if (daylight_) daylight_->shine_on(view);
    return view;
  }

  Heightmap heightmap;
  Holdings holdings;
  TerrainStats stats;

 private:
  // Ground at exactly the water's level, as an SRTM tile's sea is, must not fight it for depth.
  void lift_water(float camera_height) {
    const glm::vec3 end = heightmap.bounds().max;
    const float lift =
        1e-6F * std::max(end.x, end.z) + 1e-4F * std::max(camera_height - water_level_, 0.0F);
    holdings.scene.set_transform(water_->node, {.position = {0, lift, 0}});
  }

  // The near plane stays the camera's own unless that is far from the ground, where a driver with
  // a 24-bit depth buffer would let the water flicker.
  void fit_planes(Camera& camera) const {
    const glm::vec3 eye = camera.position;
    const float farthest = glm::length(glm::max(bounds_.max - eye, eye - bounds_.min));
    camera.far_plane = std::max(camera.far_plane, 1.1F * farthest);
    if (camera.orthographic_height > 0) return;
    const float altitude = eye.y - std::max(heightmap.height_at(eye.x, eye.z), water_level_);
    camera.near_plane = std::max(camera.near_plane, altitude / 1000);
  }

  Bounds bounds_ = heightmap.bounds();  // With the water.
  float water_level_;
  Paint paint_;
  std::unique_ptr<Surface> surface_;
  Ground ground_;
  std::vector<ScatterField> fields_;
  std::optional<Water> water_;
  std::optional<Daylight> daylight_;
};

Terrain::Terrain(Engine& engine, Scene& scene, Heightmap heightmap, const TerrainDesc& desc) {
  check_desc(desc, heightmap.bounds());
  const std::vector<Layer> own = desc.layers.empty() && !desc.material
                                     ? alpine_layers(heightmap, desc.water_level)
                                     : std::vector<Layer>();
  const Grid& grid = *heightmap.grid_;
  state_ = std::make_unique<TerrainState>(engine, scene, std::move(heightmap), grid, desc,
                                          own.empty() ? desc.layers : own);
}

Terrain::Terrain(Terrain&& other) noexcept = default;
Terrain& Terrain::operator=(Terrain&& other) noexcept = default;
Terrain::~Terrain() = default;

View Terrain::prepare_frame(const Camera& camera, Size size) {
  return state_->prepare_frame(camera, size);
}

Node Terrain::node() const { return state_->holdings.root; }
const Heightmap& Terrain::heightmap() const { return state_->heightmap; }
TerrainStats Terrain::stats() const { return state_->stats; }

}  // namespace daedal::terrain
