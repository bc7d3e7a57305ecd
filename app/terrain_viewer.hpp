// The subject of `daedal terrain`: the land, and a camera that tours, flies or walks over it.
#pragma once

#include <daedal/terrain.hpp>
#include <optional>

#include "subject.hpp"

namespace daedal::app {

class TerrainViewer : public Subject {
 public:
  // It starts at the timeline's start.
  TerrainViewer(Engine& engine, const terrain::Heightmap& heightmap,
                const terrain::TerrainDesc& desc, terrain::Travel travel,
                const DrawOptions& options);

  void handle(const Input& input) override;
  void advance(double seconds) override;
  View prepare_frame(const DrawOptions& options, Size size, float blend) override;
  Scene& scene() override { return scene_; }
  [[nodiscard]] float size_in_metres() const override;
  [[nodiscard]] bool uses_mouse_look() const override;
  Readout readout(const Translator& words) override;
  void add_stats(nlohmann::ordered_json& stats) const override;

 private:
  void place(const CameraOptions& wanted);

  Scene scene_;
  terrain::Terrain terrain_;
  terrain::Explorer explorer_;
  Environment ambient_light_;  // For when a background hides the sky.
  // A camera that the flags place stays exactly there until someone steers it.
  std::optional<Camera> placed_;
  Camera before_;  // The last `advance`.
  Input input_;
  double time_;
  double last_step_ = 0;
};

}  // namespace daedal::app
