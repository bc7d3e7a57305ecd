// The shape of a piece of land. None of it needs an engine. Link `daedal::terrain`.
#pragma once

#include <cstdint>
#include <daedal/files.hpp>
#include <daedal/image.hpp>
#include <daedal/math.hpp>
#include <daedal/ray.hpp>
#include <filesystem>
#include <memory>
#include <optional>
#include <span>
#include <string_view>

namespace daedal::terrain {

/// The most samples along a side. The fewest are 2.
inline constexpr int max_side = 16385;

/// The numbers between two others. The default one holds all.
struct Range {
  float min = -infinity;
  float max = infinity;
};

/// Heights in memory, which are copied.
struct HeightmapDesc {
  /// Metres, in rows; up to 1000 km either way. A NaN is a void, which is filled from its
  /// surroundings.
  std::span<const float> heights{};
  /// In samples.
  Size size{};
  /// Metres between columns, and between rows: from 1 mm to 1000 km.
  glm::vec2 spacing{1.0F};
};

/// What a file does not say of itself.
struct HeightmapOptions {
  /// Metres between samples. Without it an `.hgt` tile has its true spacing, and others 30.
  std::optional<float> spacing{};
  /// The heights of black and white, or of a raw file's 0 and 65535. Without it they are 0 and a
  /// tenth of the longer side.
  std::optional<Range> height_range{};
  /// Of a raw file. Without it the file must be square.
  std::optional<Size> size{};
  /// Whether a raw file has each sample's high byte first.
  bool big_endian = false;
};

/// Mountains that rivers have cut, low at the edges.
struct LandDesc {
  /// In samples.
  Size size{1025, 1025};
  /// Metres between samples.
  float spacing = 20.0F;
  /// Of the lowest and the highest sample. Without it they are 0 and a tenth of the longer side.
  std::optional<Range> height_range{};
  /// From 513 samples a side, one seed gives the same mountains at every size.
  std::uint64_t seed = 314159;
};

/// Where a ray meets the ground.
struct GroundHit {
  /// Metres from the ray's origin.
  float distance = 0.0F;
  /// In the world.
  glm::vec3 point{0.0F};
  /// As `Heightmap::normal_at` gives it.
  glm::vec3 normal{0.0F, 1.0F, 0.0F};
};

/// A grid of heights. Sample (column, row) lies at x = column * spacing, z = row * spacing, and two
/// triangles span each cell. It never changes; copies share the samples, across threads too.
class Heightmap {
 public:
  /// Throws unless there is a height for each sample, and all is within the limits.
  explicit Heightmap(const HeightmapDesc& desc);
  /// Reads an image, an SRTM `.hgt` tile, or unsigned 16-bit samples in a `.raw` or `.r16` file.
  static Heightmap load(const std::filesystem::path& path, const HeightmapOptions& options = {});
  /// The same through layers, such as an engine's.
  static Heightmap load(const Files& files, const std::filesystem::path& name,
                        const HeightmapOptions& options = {});
  /// The same from a file's bytes and its name.
  static Heightmap decode(std::string_view bytes, std::string_view name,
                          const HeightmapOptions& options = {});
  /// Makes land from seeded noise, the same on every machine.
  static Heightmap generate(const LandDesc& desc = {});

  /// In samples.
  [[nodiscard]] Size size() const;
  /// Metres between columns, and between rows.
  [[nodiscard]] glm::vec2 spacing() const;
  /// Every sample, in rows.
  [[nodiscard]] std::span<const float> heights() const;
  /// The box around the ground. Its least corner has x = 0 and z = 0.
  [[nodiscard]] Bounds bounds() const;

  /// The ground's height. A point beyond the edge gets that of the nearest point on it.
  [[nodiscard]] float height_at(float x, float z) const;
  /// Its unit normal, which changes smoothly from sample to sample.
  [[nodiscard]] glm::vec3 normal_at(float x, float z) const;
  /// Where a ray first meets the ground, from above or below.
  [[nodiscard]] std::optional<GroundHit> cast(const Ray& ray) const;

 private:
  friend class Terrain;
  explicit Heightmap(std::shared_ptr<const class Grid> grid);
  std::shared_ptr<const Grid> grid_;
};

}  // namespace daedal::terrain
