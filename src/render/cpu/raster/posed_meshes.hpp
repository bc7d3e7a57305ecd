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
  // Forgets the last frame's vertices.
  void begin_frame(std::size_t instance_count);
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
    glm::vec4* tangents;
  };

  struct Row {
    std::uint64_t frame = 0;
    const Posed* posed = nullptr;
  };

  // Some vertices of one mesh.
  struct Job {
    const Posed* posed;
    std::size_t first;
    std::size_t end;
  };

  const Posed& add(const Draw& draw, const MeshletSet& set);
  static void morph(const Job& job);
  static void skin(const Job& job, VertexArrays from);

  Arena arena_;
  std::vector<Row> by_instance_;
  std::vector<Job> waiting_;
  std::size_t instance_count_ = 0;
  std::uint64_t frame_ = 0;
};

}  // namespace daedal::cpu
