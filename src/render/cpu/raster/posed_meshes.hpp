// Bends skinned and morphed meshes, once a frame for all of its views.
#pragma once

#include <cstdint>
#include <vector>

#include "core/arena.hpp"
#include "core/thread_pool.hpp"
#include "frame/snapshot.hpp"
#include "render/cpu/raster/meshlets.hpp"

namespace daedal::cpu {

class PosedMeshes {
 public:
  // Forgets the last frame's vertices, and notes what this one needs.
  void begin_frame(const FrameSnapshot& frame);
  // Where a draw's vertices are. Posed ones are there once `bend_waiting` has run.
  VertexArrays vertices_of(const Draw& draw, const MeshletSet& set);
  void bend_waiting(ThreadPool& threads);

 private:
  struct Posed {
    [[nodiscard]] VertexArrays vertices() const {
      return {positions_and_u, normals_and_v, tangents, set->colors.data(), set->second_uvs.data()};
    }

    const Draw* draw;
    const MeshletSet* set;
    const glm::mat4* joints;  // Whole vectors are quicker to blend than the pose's own matrices.
    glm::vec4* positions_and_u;
    glm::vec4* normals_and_v;
    glm::vec4* tangents;  // Null unless a normal map needs them.
  };

  struct Row {
    const Posed* posed = nullptr;
    bool needs_tangents = false;
  };

  // Some vertices of one mesh.
  struct Job {
    const Posed* posed;
    std::size_t first;
    std::size_t end;
  };

  const Posed& add(const Draw& draw, const MeshletSet& set, bool with_tangents);
  static void warm_up(const Job& job);
  static void morph(const Job& job);
  static void skin(const Job& job, VertexArrays from);

  Arena arena_;
  std::vector<Row> by_instance_;
  std::vector<Job> waiting_;
};

}  // namespace daedal::cpu
