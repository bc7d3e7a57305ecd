// Puts a view's draws in order, by 64-bit keys.
#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "core/arena.hpp"
#include "frame/draw_order.hpp"
#include "frame/snapshot.hpp"

namespace daedal {

// Small numbers for the state that a draw needs. Only their low bits reach a key, so two that
// collide cost a state change and nothing more.
struct DrawState {
  std::uint32_t effect = 0;
  std::uint32_t geometry = 0;
  std::uint32_t material = 0;
};

DrawState state_of(const Draw& draw, Mesh mesh, Material material);

std::uint64_t opaque_key(DrawOrder order, const DrawState& state, float distance);
// Back to front.
std::uint64_t blended_key(float distance);

class RenderQueue {
 public:
  RenderQueue();

  void clear();
  void add(std::uint64_t key, const Draw& draw);

  // The draws by rising key, equal keys in the order that they came, each marked with the state
  // that it changes.
  std::span<const Draw> sorted(Arena& arena);

 private:
  struct Entry {
    std::uint64_t key;
    std::uint32_t draw;
  };

  void radix_sort();

  std::vector<Draw> draws_;
  std::vector<Entry> entries_;
  std::vector<Entry> scratch_;
};

}  // namespace daedal
