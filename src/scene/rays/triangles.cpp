#include "scene/rays/triangles.hpp"

#include <algorithm>

namespace daedal {
namespace {

std::span<const std::uint32_t> indices_of(const MeshResource& mesh, const MeshPart& part) {
  return {mesh.indices.data() + part.first_index, part.index_count};
}

}  // namespace

bool Triangles::has_triangles_of(const MeshResource& mesh, std::size_t vertex_count) const {
  if (positions_.size() != vertex_count + 1 || firsts_.size() != mesh.parts.size() + 1)
    return false;
  for (std::size_t part = 0; part < mesh.parts.size(); ++part) {
    const std::span held(&indices_[3 * firsts_[part]], 3 * (firsts_[part + 1] - firsts_[part]));
    if (!std::ranges::equal(held, indices_of(mesh, mesh.parts[part]))) return false;
  }
  return true;
}

void Triangles::copy_triangles(const MeshResource& mesh) {
  indices_.clear();
  parts_.clear();
  firsts_.assign(1, 0);
  for (std::uint32_t part = 0; part < mesh.parts.size(); ++part) {
    const std::span<const std::uint32_t> indices = indices_of(mesh, mesh.parts[part]);
    indices_.insert(indices_.end(), indices.begin(), indices.end());
    parts_.resize(indices_.size() / 3, part);
    firsts_.push_back(static_cast<std::uint32_t>(parts_.size()));
  }
}

bool Triangles::assign(RTCDevice device, const MeshResource& mesh,
                       std::span<const glm::vec3> positions, bool will_change) {
  const bool only_moves = refits_ && has_triangles_of(mesh, positions.size());
  positions_.resize(positions.size() + 1);
  std::ranges::copy(positions, positions_.begin());
  if (only_moves) {
    rtcUpdateGeometryBuffer(geometry(), RTC_BUFFER_TYPE_VERTEX, 0);
  } else {
    copy_triangles(mesh);
    refits_ = will_change;
    geometry_.reset(rtcNewGeometry(device, RTC_GEOMETRY_TYPE_TRIANGLE));
    rtcSetSharedGeometryBuffer(geometry(), RTC_BUFFER_TYPE_VERTEX, 0, RTC_FORMAT_FLOAT3,
                               positions_.data(), 0, sizeof(glm::vec3), positions.size());
    rtcSetSharedGeometryBuffer(geometry(), RTC_BUFFER_TYPE_INDEX, 0, RTC_FORMAT_UINT3,
                               indices_.data(), 0, 3 * sizeof(std::uint32_t), parts_.size());
    if (refits_) rtcSetGeometryBuildQuality(geometry(), RTC_BUILD_QUALITY_REFIT);
  }
  rtcCommitGeometry(geometry());
  return !only_moves;
}

}  // namespace daedal
