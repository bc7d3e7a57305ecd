// A mesh cut into small pieces, each of which is culled and set up as one job.
#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <vector>

#include "render/cpu/block.hpp"
#include "resources/mesh.hpp"

namespace daedal::cpu {

inline constexpr int max_meshlet_primitives = 128;
inline constexpr int max_meshlet_vertices = 256;
// Vectors read past a meshlet's last vertex or primitive, by less than this.
inline constexpr int meshlet_padding = max_lanes;

// A primitive's vertices, counted from its meshlet's first. The unused ones are 0.
using Corners = std::array<std::uint8_t, 4>;

struct Meshlet {
  std::uint32_t first_vertex = 0;
  std::uint32_t first_primitive = 0;
  int vertex_count = 0;
  int primitive_count = 0;

  glm::vec3 centre{0.0F};
  float radius = 0;
  // Every face's normal is within an angle of the axis, whose sine this is; above 1 if none holds.
  glm::vec3 cone_axis{0.0F};
  float cone_sine = 2;
};

// Each meshlet has its own run of vertices, and each attribute is one 16-byte load.
struct VertexArrays {
  const glm::vec4* positions_and_u;
  const glm::vec4* normals_and_v;
  const glm::vec4* tangents;  // These three only if the mesh has them.
  const glm::vec4* colors;
  const glm::vec4* second_uvs;
};

// One vertex in the order of skinning, in which those with the same joints and weights follow each
// other. Each run of `skinning_run` vertices is ordered on its own.
struct SkinningStep {
  std::uint16_t vertex;  // From the run's first.
  bool has_new_joints;
};
inline constexpr std::size_t skinning_run = 2048;

struct MeshletSet {
  [[nodiscard]] VertexArrays vertices() const {
    return {positions_and_u.data(), normals_and_v.data(), tangents.data(), colors.data(),
            second_uvs.data()};
  }
  [[nodiscard]] std::span<const Meshlet> of_part(std::uint32_t part) const {
    return std::span(meshlets).subspan(part_starts[part],
                                       part_starts[part + 1] - part_starts[part]);
  }

  std::vector<Meshlet> meshlets;
  std::vector<std::uint32_t> part_starts;  // With one more for the end.
  std::vector<Corners> corners;
  std::vector<glm::vec4> positions_and_u;
  std::vector<glm::vec4> normals_and_v;
  std::vector<glm::vec4> tangents;
  std::vector<glm::vec4> colors;
  std::vector<glm::vec4> second_uvs;
  std::vector<std::uint32_t> sources;        // Each vertex's number in a mesh that can be posed.
  std::vector<SkinningStep> skinning_order;  // Empty without joints.
  std::uint64_t version = 0;                 // Of the mesh.
};

enum class PrimitiveOrder {
  any,    // Large meshes are regrouped into compact patches, which cull and rasterise faster.
  given,  // Blending needs this.
};

class MeshletBuilder {
 public:
  // Builds them on first use and after a change, and keeps them with the mesh.
  const MeshletSet& meshlets_of(const MeshResource& mesh, PrimitiveOrder order);

 private:
  struct Centroid {
    glm::vec3 point;
    std::uint32_t primitive;
  };

  void build(const MeshResource& mesh, bool regroup, MeshletSet& set);
  static void split_into_patches(std::span<Centroid> centroids);
  void add_primitive(const MeshResource& mesh, std::span<const std::uint32_t> vertices,
                     MeshletSet& set);
  void close_meshlet(const MeshResource& mesh, MeshletSet& set);

  std::vector<Centroid> centroids_;
  // The meshlet being filled, its vertices in the mesh, and a table from those back to their place.
  Meshlet open_;
  std::array<std::uint32_t, max_meshlet_vertices> open_vertices_{};
  std::array<std::int16_t, 4 * max_meshlet_vertices> places_{};
};

}  // namespace daedal::cpu
