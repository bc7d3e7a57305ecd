// How to describe geometry.
#pragma once

#include <cstddef>
#include <cstdint>
#include <daedal/handle.hpp>
#include <daedal/math.hpp>
#include <glm/ext/vector_uint4_sized.hpp>
#include <span>
#include <string_view>

namespace daedal {

/// The most vertices, and the most indices, in one mesh.
inline constexpr std::size_t max_mesh_elements = std::size_t{1} << 28;

/// How vertices join. Lines are one pixel wide, and points one pixel square.
enum class Topology { triangles, triangle_strip, lines, line_strip, points };

/// A run of indices (of vertices, in a mesh without indices) that is drawn with one material.
struct MeshGroup {
  std::uint32_t first = 0;
  std::uint32_t count = 0;
  std::uint32_t material = 0;  ///< A position in the node's `materials`.
};

/// What is added to a mesh's vertices, times a weight. Each is empty or has one entry a position.
struct MorphTarget {
  std::span<const glm::vec3> positions{};
  std::span<const glm::vec3> normals{};
  std::span<const glm::vec3> tangents{};
};

/// Geometry, which the engine copies. Each attribute is empty or has one entry a position.
struct MeshDesc {
  /// Metres. A triangle's front is the side from which its corners run counter-clockwise.
  std::span<const glm::vec3> positions{};
  /// Unit length. Without them triangles get the mean of the faces at each vertex, and lines and
  /// points are unlit.
  std::span<const glm::vec3> normals{};
  /// (0, 0) is a texture's top left corner. Without them materials show no textures.
  std::span<const glm::vec2> uvs{};
  /// Along increasing u; `w` is +1 or -1, as in glTF. Without them they are derived from `uvs`.
  std::span<const glm::vec4> tangents{};
  /// Linear RGBA, which multiplies the material's colour.
  std::span<const glm::vec4> colors{};
  /// Give this, `indices16` or neither. In strips, an index with all bits set starts a new strip.
  std::span<const std::uint32_t> indices{};
  std::span<const std::uint16_t> indices16{};
  Topology topology = Topology::triangles;
  /// Without groups the whole mesh uses the node's first material.
  std::span<const MeshGroup> groups{};
  /// Set it for geometry that is rewritten every frame: it then streams through a ring buffer.
  bool dynamic = false;
  /// For textures whose `UvMapping::uv_set` is 1.
  std::span<const glm::vec2> second_uvs{};
  /// The four joints of a model's skin that move each vertex, and their shares, which are scaled
  /// to add up to 1. For more than four, append further sets of one entry a position.
  std::span<const glm::u16vec4> joints{};
  std::span<const glm::vec4> weights{};
  std::span<const MorphTarget> morph_targets{};
  /// For `Resources::find`; may be empty. Updates keep the first name.
  std::string_view name{};
  /// In place of indices, topology and groups: those that this mesh has now, in the same memory,
  /// on a GPU too. It must have as many vertices, and may change or go afterwards.
  Mesh indices_from{};
  /// Also makes simpler forms of the mesh, for `View::detail_error`. Each update makes them anew,
  /// which is slow and allocates.
  bool levels_of_detail = false;
};

}  // namespace daedal
