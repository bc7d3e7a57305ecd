// Land of any size in a scene, with its sky, water and trees. Link `daedal::terrain`.
#pragma once

#include <cstddef>
#include <cstdint>
#include <daedal/engine.hpp>
#include <daedal/heightmap.hpp>
#include <daedal/input.hpp>
#include <daedal/scene.hpp>
#include <memory>
#include <optional>
#include <vector>

namespace daedal::terrain {

/// The most layers on one terrain.
inline constexpr int max_layers = 16;
/// The limits of `TerrainDesc::pixel_error`.
inline constexpr float min_pixel_error = 0.1F;
inline constexpr float max_pixel_error = 100.0F;

/// A part of the ground. The default one is all of it.
struct Zone {
  /// Metres.
  Range heights{};
  /// About how many metres those limits wander up and down.
  float raggedness = 0.0F;
  /// Radians from level.
  Range slopes{};
  /// About what share of that it holds, in patches: from 0 to 1.
  float coverage = 1.0F;
};

/// A kind of ground. It covers the layers before it, and the first one lies under everything.
struct Layer {
  /// Linear. It multiplies the texture.
  glm::vec3 color{1.0F};
  /// An sRGB picture that repeats; may be empty.
  Image texture{};
  /// Metres after which it does.
  float texture_size = 8.0F;
  /// Where it lies.
  Zone zone{};
  /// How rough it looks between the samples, from 0 to 1.
  float bumpiness = 0.3F;
  /// It also lies wherever `TerrainDesc::painted_map` has this colour.
  std::optional<Pixel> paint{};
};

/// Many copies of a mesh that stand on the ground near the camera, each a node.
struct Scatter {
  /// With its foot at the origin. Both stay yours to destroy, after the terrain.
  Mesh mesh{};
  Material material{};
  /// Where they stand.
  Zone zone{};
  /// The mean metres between neighbours.
  float spacing = 10.0F;
  /// Metres from the camera by which they have thinned out to nothing; up to 256 spacings.
  float reach = 400.0F;
  /// Each is scaled by a random factor from this range.
  Range scales{0.7F, 1.3F};
  /// From 0, upright, to 1, square to the ground.
  float lean = 0.0F;
};

/// A clear day.
struct Sky {
  /// The sun's direction in radians: clockwise from north, which is -Z, and up from level.
  float sun_azimuth = 4.6F;
  float sun_elevation = 0.45F;
  /// Whether the sun casts any.
  bool shadows = true;
  /// 0 is perfectly clear air, and 1 lets the far side of the terrain just show.
  float haze = 1.0F;
  /// From 0 to 1.
  float clouds = 0.4F;
};

/// What lies on, over and around a heightmap.
struct TerrainDesc {
  /// How many pixels the drawn ground may lie from the heightmap's, in the middle of the picture.
  float pixel_error = 3.0F;
  /// Without any it gets `alpine_layers`.
  std::vector<Layer> layers{};
  /// Stretched over the whole terrain, with row 0 at z = 0; may be empty. Where it has a layer's
  /// `paint`, that layer shows by the pixel's alpha, and nothing is scattered.
  Image painted_map{};
  /// Your own things to stand on it.
  std::vector<Scatter> scatters{};
  /// Scatters the built-in firs and boulders too.
  bool alpine_scatters = false;
  /// The height of a sea over the whole terrain, which around an island reaches the horizon.
  std::optional<float> water_level{};
  /// It adds a sun, and the first frame sets the scene's environment. Without one, the lighting is
  /// yours.
  std::optional<Sky> sky = Sky{};
  /// Decides where scattered things stand.
  std::uint64_t seed = 314159;
  /// If set, the ground has this material in place of the layers, and the normals of its vertices.
  /// It has no uvs. The material stays yours to destroy, after the terrain.
  Material material{};
};

/// Meadow, forest, tundra, scree, rock and snow at heights that suit this land; with water, sand.
std::vector<Layer> alpine_layers(const Heightmap& heightmap,
                                 std::optional<float> water_level = std::nullopt);

/// What is in the scene after the last `Terrain::prepare_frame`, in view or not.
struct TerrainStats {
  /// Squares of ground, each one mesh.
  std::size_t chunks = 0;
  /// Those of them whose mesh had to be written.
  std::size_t chunks_built = 0;
  /// Things that stand on them.
  std::size_t scattered = 0;
  /// The error that is kept to. It is more than was asked for if that takes over 4096 chunks.
  float pixel_error = 0.0F;
};

/// Keeps a scene filled with a heightmap's ground. The scene and the engine must outlive it, and
/// not be moved meanwhile. It belongs to their thread.
class Terrain {
 public:
  /// Throws for a value out of range, and `ErrorKind::unavailable` for layers in a build without
  /// effects.
  Terrain(Engine& engine, Scene& scene, Heightmap heightmap, const TerrainDesc& desc = {});
  Terrain(Terrain&& other) noexcept;
  Terrain& operator=(Terrain&& other) noexcept;
  /// Takes its nodes and resources away.
  ~Terrain();

  /// Fits the detail all around to a camera and a picture's size. It returns a view from there,
  /// with the sky's haze, and with near and far planes that hold the whole terrain. Call it before
  /// each `render`; the scene's queries, too, meet only the ground that it last made.
  View prepare_frame(const Camera& camera, Size size);

  /// Everything lies under this node. Hide it or change its shadows, but do not move it. The id
  /// that it has when a frame is prepared is the ground's.
  [[nodiscard]] Node node() const;
  /// For the ground's height, normal and rays.
  [[nodiscard]] const Heightmap& heightmap() const;
  /// Of the last `prepare_frame`.
  [[nodiscard]] TerrainStats stats() const;

 private:
  std::unique_ptr<class TerrainState> state_;
};

/// How an explorer gets about.
enum class Travel {
  tour,  ///< Flies round the highest ground by itself.
  fly,   ///< Steered as a `FreeLook` is, faster the higher it is, and never into the ground.
  walk,  ///< Steered likewise, on foot.
};

/// A camera for a terrain. It needs no engine.
class Explorer {
 public:
  /// It starts at the beginning of the tour, and treats water as ground.
  explicit Explorer(Heightmap heightmap, std::optional<float> water_level = std::nullopt);

  /// Carries on from where it is; the tour does from where it was left. A walker that comes
  /// down from the tour faces the most open view.
  void set_travel(Travel travel);
  /// Leaves the tour for a camera's place and direction.
  void move_to(const Camera& camera);
  /// Lets time pass with this input. The tour does not depend on how time is cut up.
  void update(const Input& input, double seconds);

  /// How it gets about now.
  [[nodiscard]] Travel travel() const { return travel_; }
  /// For `Terrain::prepare_frame`.
  [[nodiscard]] Camera camera() const { return look_.camera(); }

 private:
  [[nodiscard]] float floor_at(float x, float z) const;
  void look_along(const glm::vec3& way);
  void follow_tour();
  void keep_above_ground();

  Heightmap heightmap_;
  float water_level_;
  std::vector<glm::vec3> route_;
  glm::vec3 center_{0.0F};
  Travel travel_ = Travel::tour;
  double tour_time_ = 0.0;
  FreeLook look_;
};

}  // namespace daedal::terrain
