// A mesh as back ends see it: checked, complete, and always an indexed list.
#pragma once

#include <cstdint>
#include <daedal/mesh.hpp>
#include <vector>

#include "resources/device_copy.hpp"
#include "resources/index_list.hpp"

namespace daedal {

// The value is the number of vertices in one.
enum class Primitive : std::uint8_t { point = 1, line = 2, triangle = 3 };

// The indices that one material draws.
struct MeshPart {
  std::uint32_t first_index = 0;
  std::uint32_t index_count = 0;
  std::uint32_t material_slot = 0;
  Bounds bounds;
  // If it is triangles in one plane, the unit vector that they face; else zero.
  glm::vec3 flat_normal{0.0F};
  bool has_own_normals = false;  // It is flat, but its vertices' normals say otherwise.
};

// Each list is empty, or has one entry a position and changes something that the mesh has.
struct MeshMorph {
  std::vector<glm::vec3> positions;
  std::vector<glm::vec3> normals;
  std::vector<glm::vec3> tangents;
  Bounds reach;  // Around `positions`.
};

struct MeshResource {
  // Checks `desc` and only then takes it over, reusing the memory that the mesh has.
  // `lender` is the mesh that its `indices_from` names.
  void assign(const MeshDesc& desc, const MeshResource* lender = nullptr);
  void drop_copies() const {
    copies = {};
    for (const MeshResource& form : coarser) form.drop_copies();
  }

  // These count from `pivot`, which is 0 unless the mesh is rigid and far from its own origin.
  // Bounds do not.
  std::vector<glm::vec3> positions;
  glm::vec3 pivot{0.0F};
  std::vector<glm::vec3> normals;     // Triangles always have them.
  std::vector<glm::vec2> uvs;         // May be empty.
  std::vector<glm::vec4> tangents;    // Triangles with uvs always have them.
  std::vector<glm::vec4> colors;      // May be empty.
  std::vector<glm::vec2> second_uvs;  // May be empty; never without `uvs`.
  // Set after set, each with one entry a position. A vertex's weights add up to 1.
  std::vector<glm::u16vec4> joints;
  std::vector<glm::vec4> weights;
  std::uint32_t joint_count = 0;     // Above every number in `joints`.
  std::vector<Bounds> joint_bounds;  // Around the vertices that each of those moves.
  std::vector<MeshMorph> morph_targets;
  IndexList indices;
  std::vector<MeshPart> parts;  // None is empty.
  Primitive primitive = Primitive::triangle;
  Bounds bounds;
  bool dynamic = false;
  std::uint64_t version = 0;  // From 1.
  mutable DeviceCopies copies;

  // Its levels of detail, each a mesh to back ends, with the same parts and bounds.
  std::vector<MeshResource> coarser;
  std::uint32_t level = 0;  // 0 unless it is one of those.
  float error = 0;          // About how far its surface lies from the whole mesh's.
};

}  // namespace daedal
