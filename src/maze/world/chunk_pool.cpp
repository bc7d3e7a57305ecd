// The meshes of the chunks in sight. Those that have been out of sight longest are built over.
#include "maze/world/chunk_pool.hpp"

#include <algorithm>

namespace daedal::maze {
namespace {

// Enough for a whole contest maze; or, where chunks are heavy, for all that a walker sees at once.
std::size_t initial_slots(int tessellation) { return tessellation <= 4 ? 64 : 16; }

Size count_chunks(Size maze) {
  return {(maze.width + chunk_side - 1) / chunk_side, (maze.height + chunk_side - 1) / chunk_side};
}

}  // namespace

ChunkPool::ChunkPool(Engine& engine, Scene& scene, const Blueprint& blueprint)
    : engine_(&engine),
      scene_(&scene),
      owned_(engine),
      chunk_counts_(count_chunks(blueprint.maze.size())),
      slots_by_chunk_(cell_count(chunk_counts_), no_slot) {
  make_room_for(blueprint);
  const std::size_t slots = std::min(initial_slots(blueprint.tessellation), slots_by_chunk_.size());
  while (slots_.size() < slots) add_slot();
}

void ChunkPool::make_room_for(const Blueprint& blueprint) {
  lay_out_largest_chunk(blueprint, faces_);
  if (faces_.body.size() <= most_faces_) return;
  most_faces_ = faces_.body.size();
  largest_body_.build(faces_.body);
  largest_roof_.build(faces_.roof);
  mesh_ = largest_body_;
  invalidate_all();
  for (const Slot& slot : slots_) fill(slot.body, faces_.body, {});
}

void ChunkPool::invalidate(Cell chunk) {
  SlotIndex& index = slot_of(chunk);
  if (index != no_slot) slots_[index].chunk.reset();
  index = no_slot;
}

void ChunkPool::invalidate_all() {
  for (const Slot& slot : slots_) {
    if (slot.chunk) invalidate(*slot.chunk);
  }
}

void ChunkPool::begin_frame(bool with_roofs) {
  ++frame_;
  with_roofs_ = with_roofs;
  shown_before_.swap(shown_);
  shown_.clear();
}

void ChunkPool::show(const Blueprint& blueprint, Cell chunk) {
  if (slot_of(chunk) == no_slot) {
    const SlotIndex vacant = vacate_slot();
    lay_out_chunk(blueprint, chunk, faces_);
    fill(slots_[vacant].body, faces_.body, chunk);
    fill(slots_[vacant].roof, faces_.roof, chunk);
    slots_[vacant].chunk = chunk;
    slot_of(chunk) = vacant;
  }
  Slot& slot = slots_[slot_of(chunk)];
  if (slot.last_shown == frame_) return;
  slot.last_shown = frame_;
  shown_.push_back(slot_of(chunk));
  scene_->set_visible(slot.body.node, true);
  scene_->set_visible(slot.roof.node, with_roofs_);
}

void ChunkPool::end_frame() {
  for (const SlotIndex index : shown_before_) {
    if (slots_[index].last_shown == frame_) continue;
    scene_->set_visible(slots_[index].body.node, false);
    scene_->set_visible(slots_[index].roof.node, false);
  }
}

ChunkPool::SlotIndex& ChunkPool::slot_of(Cell chunk) {
  return slots_by_chunk_[cell_index(chunk_counts_, {chunk.x / chunk_side, chunk.y / chunk_side})];
}

ChunkPool::SlotIndex ChunkPool::add_slot() {
  const auto create_part = [this](const FaceMesh& largest) {
    const Mesh mesh = owned_.keep(engine_->create(largest.desc()));
    return Part{mesh,
                scene_->add({.mesh = mesh, .materials = largest.materials(), .visible = false})};
  };
  slots_.push_back({create_part(largest_body_), create_part(largest_roof_)});
  // The roof is glass, which lets the sun in.
  scene_->set_shadows(slots_.back().roof.node, {.casts = false, .receives = false});
  shown_.reserve(slots_.capacity());
  shown_before_.reserve(slots_.capacity());
  return static_cast<SlotIndex>(slots_.size() - 1);
}

ChunkPool::SlotIndex ChunkPool::vacate_slot() {
  const auto last_use = [](const Slot& slot) { return slot.chunk ? slot.last_shown : 0; };
  const auto oldest = std::ranges::min_element(slots_, {}, last_use);
  if (oldest->chunk) {
    // What the last frame showed is likely to be asked for later in this one.
    if (oldest->last_shown + 1 >= frame_) return add_slot();
    invalidate(*oldest->chunk);
  }
  return static_cast<SlotIndex>(oldest - slots_.begin());
}

void ChunkPool::fill(const Part& part, const std::vector<Face>& faces, Cell chunk) {
  mesh_.build(faces);
  engine_->update(part.mesh, mesh_.desc());
  scene_->set_mesh(part.node, part.mesh, mesh_.materials());
  scene_->set_transform(part.node, {.position = to_world({chunk.x, chunk.y}, 0)});
}

}  // namespace daedal::maze
