// A tree of boxes over the instance table, to find what is in a region without looking at the rest.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <daedal/math.hpp>
#include <vector>

namespace daedal {

// A binary trie on the Morton codes of the boxes' centres. It needs no balancing or rebuilding, and
// its shape follows from its content alone, whatever the order of changes. Shadow casters have a
// subtree to themselves.
class SpatialIndex {
 public:
  enum class Among { all, casters };

  // Makes room for rows below `count`. Nothing else allocates.
  void make_room(std::size_t count);
  // Adds a row, or moves it. The box is finite and not empty.
  void set(std::uint32_t row, const Bounds& box, bool casts);
  // Does nothing if the row is not there.
  void remove(std::uint32_t row);

  [[nodiscard]] std::size_t size() const { return size_; }
  [[nodiscard]] const Bounds& box_of(std::uint32_t row) const { return nodes_[leaf_of(row)].box; }
  [[nodiscard]] Bounds bounds(Among among) const;

  // Calls `visit(row)` for each row whose box `wanted` accepts, in no useful order. `wanted` must
  // also accept every box around one that it accepts.
  template <typename Wanted, typename Visit>
  void find(Among among, const Wanted& wanted, const Visit& visit) const {
    std::array<std::uint32_t, key_bits + 1> waiting;
    waiting[0] = root_of(among);
    for (std::size_t count = waiting[0] == none ? 0 : 1; count != 0;) {
      const std::uint32_t at = waiting[--count];
      const TreeNode& node = nodes_[at];
      if (!wanted(node.box)) continue;
      if (is_leaf(at)) {
        visit(at / 2);
      } else {
        waiting[count++] = node.children[1];
        waiting[count++] = node.children[0];
      }
    }
  }

 private:
  static constexpr std::uint32_t none = ~0U;
  static constexpr int key_bits = 128;

  // From the most significant bit: whether it casts shadows, the Morton code, the row.
  using Key = std::array<std::uint64_t, 2>;

  struct TreeNode {
    Bounds box;  // Empty in the leaf of a row that is not there.
    std::uint32_t parent = none;
    std::array<std::uint32_t, 2> children{none, none};
    int bit = key_bits;  // The first in which the children's keys differ.
  };

  // Leaves and branches take turns in `nodes_`.
  static std::uint32_t leaf_of(std::uint32_t row) { return 2 * row; }
  static bool is_leaf(std::uint32_t node) { return node % 2 == 0; }

  static Key key_of(std::uint32_t row, const Bounds& box, bool casts);
  static int first_difference(const Key& one, const Key& other);
  static std::size_t bit_of(const Key& key, int bit);

  [[nodiscard]] std::uint32_t root_of(Among among) const;
  [[nodiscard]] std::uint32_t leaf_nearest(const Key& key) const;
  void insert(std::uint32_t row);
  // Hangs `node` where `old` hangs.
  void replace(std::uint32_t old, std::uint32_t node);
  void refit_from(std::uint32_t branch);

  std::vector<TreeNode> nodes_;
  std::vector<Key> keys_;  // By row.
  std::uint32_t root_ = none;
  std::uint32_t first_free_branch_ = none;  // They link through `parent`.
  std::size_t size_ = 0;
};

}  // namespace daedal
