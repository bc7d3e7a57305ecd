#include "scene/rays/shape.hpp"

#include <algorithm>

namespace daedal {

bool Shape::has_triangles_of(const MeshResource& mesh, std::size_t vertex_count) const {
  const auto same_run = [](const MeshPart& one, const MeshPart& other) {
    return one.first_index == other.first_index && one.index_count == other.index_count;
  };
  return positions_.size() == vertex_count + 1 && std::ranges::equal(indices_, mesh.indices) &&
         std::ranges::equal(parts_, mesh.parts, same_run);
}

void Shape::assign(const MeshResource& mesh, std::span<const glm::vec3> positions,
                   bool will_change) {
  const bool only_moves = has_triangles_of(mesh, positions.size());
  positions_.resize(positions.size() + 1);
  std::ranges::copy(positions, positions_.begin());
  if (only_moves && refits_) {
    for (unsigned part = 0; part < parts_.size(); ++part) {
      RTCGeometry geometry = rtcGetGeometry(scene(), part);
      rtcUpdateGeometryBuffer(geometry, RTC_BUFFER_TYPE_VERTEX, 0);
      rtcCommitGeometry(geometry);
    }
  } else {
    indices_.assign(mesh.indices.begin(), mesh.indices.end());
    parts_ = mesh.parts;
    refits_ = will_change;
    rebuild();
  }
  rtcCommitScene(scene());
}

void Shape::rebuild() {
  constexpr std::size_t triangle_bytes = 3 * sizeof(std::uint32_t);
  scene_ = embree::make_scene(device_, refits_);
  for (unsigned number = 0; number < parts_.size(); ++number) {
    const MeshPart& part = parts_[number];
    const embree::Geometry geometry(rtcNewGeometry(device_, RTC_GEOMETRY_TYPE_TRIANGLE));
    rtcSetSharedGeometryBuffer(geometry.get(), RTC_BUFFER_TYPE_VERTEX, 0, RTC_FORMAT_FLOAT3,
                               positions_.data(), 0, sizeof(glm::vec3), positions_.size() - 1);
    rtcSetSharedGeometryBuffer(geometry.get(), RTC_BUFFER_TYPE_INDEX, 0, RTC_FORMAT_UINT3,
                               &indices_[part.first_index], 0, triangle_bytes,
                               part.index_count / 3);
    if (refits_) rtcSetGeometryBuildQuality(geometry.get(), RTC_BUILD_QUALITY_REFIT);
    rtcCommitGeometry(geometry.get());
    rtcAttachGeometryByID(scene(), geometry.get(), number);
  }
}

}  // namespace daedal
