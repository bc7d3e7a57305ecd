// The meshes of the chunks in sight. Those that have been out of sight longest are built over.
#pragma once

#include <cstdint>
#include <daedal/scene.hpp>
#include <optional>
#include <vector>

#include "maze/world/architecture.hpp"

namespace daedal::maze {

// A frame is `begin_frame`, `show` for each chunk, then `end_frame`. It allocates only when more
// chunks are in sight at once than ever before.
class ChunkPool {
 public:
  // Every blueprint given later must have a maze of this one's size, and its tessellation.
  ChunkPool(Engine& engine, Scene& scene, const Blueprint& blueprint);

  // Call it for each new look, whose chunks may be larger than any before.
  void make_room_for(const Blueprint& blueprint);
  // Has a chunk, or all of them, built anew when next shown.
  void invalidate(Cell chunk);
  void invalidate_all();

  void begin_frame(bool with_roofs);
  // Showing a chunk twice does no harm.
  void show(const Blueprint& blueprint, Cell chunk);
  // Hides the rest.
  void end_frame();

 private:
  struct Part {
    Mesh mesh;
    Node node;
  };

  struct Slot {
    Part body;
    Part roof;
    std::optional<Cell> chunk{};
    std::uint64_t last_shown = 0;  // A frame number.
  };

  using SlotIndex = std::uint16_t;
  static constexpr SlotIndex no_slot = 0xFFFF;

  SlotIndex& slot_of(Cell chunk);
  SlotIndex add_slot();
  SlotIndex vacate_slot();
  void fill(const Part& part, const std::vector<Face>& faces, Cell chunk);

  Engine* engine_;
  Scene* scene_;
  toolkit::OwnedResources owned_;

  Size chunk_counts_;
  std::vector<SlotIndex> slots_by_chunk_;
  std::vector<Slot> slots_;
  std::vector<SlotIndex> shown_;
  std::vector<SlotIndex> shown_before_;
  std::uint64_t frame_ = 0;
  bool with_roofs_ = true;

  // A mesh that has held these takes any chunk without allocating.
  FaceMesh largest_body_;
  FaceMesh largest_roof_;
  std::size_t most_faces_ = 0;

  ChunkFaces faces_;
  FaceMesh mesh_;
};

}  // namespace daedal::maze
