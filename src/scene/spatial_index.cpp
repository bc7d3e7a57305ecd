#include "scene/spatial_index.hpp"

#include <algorithm>
#include <bit>

namespace daedal {
namespace {

// Centres are told apart to a quarter of a millimetre, up to 2000 km from the origin. Past either
// limit the tree is still right, but slower.
constexpr unsigned coarse_bits = 21;
constexpr unsigned fine_bits = 13;
constexpr double steps_in_a_metre = 4096;
constexpr unsigned row_bits = 24;

std::uint64_t grid_step_of(double coordinate) {
  constexpr double step_count = std::uint64_t{1} << (coarse_bits + fine_bits);
  // A third of the way in, no round number lies on a border between large cells.
  const double step = coordinate * steps_in_a_metre + step_count / 3;
  return static_cast<std::uint64_t>(std::clamp(step, 0.0, step_count - 1));
}

// Puts two zeros before each of 21 bits.
std::uint64_t spread_in_threes(std::uint64_t bits) {
  bits = (bits | bits << 32U) & 0x001F'0000'0000'FFFFU;
  bits = (bits | bits << 16U) & 0x001F'0000'FF00'00FFU;
  bits = (bits | bits << 8U) & 0x100F'00F0'0F00'F00FU;
  bits = (bits | bits << 4U) & 0x10C3'0C30'C30C'30C3U;
  return (bits | bits << 2U) & 0x1249'2492'4924'9249U;
}

}  // namespace

SpatialIndex::Key SpatialIndex::key_of(std::uint32_t row, const Bounds& box, bool casts) {
  Key key{casts ? std::uint64_t{1} << 63U : 0, row};
  for (int axis = 0; axis < 3; ++axis) {
    const std::uint64_t step = grid_step_of((double{box.min[axis]} + box.max[axis]) / 2);
    key[0] |= spread_in_threes(step >> fine_bits) << axis;
    key[1] |= spread_in_threes(step % (1U << fine_bits)) << (row_bits + axis);
  }
  return key;
}

int SpatialIndex::first_difference(const Key& one, const Key& other) {
  return one[0] != other[0] ? std::countl_zero(one[0] ^ other[0])
                            : 64 + std::countl_zero(one[1] ^ other[1]);
}

std::size_t SpatialIndex::bit_of(const Key& key, int bit) {
  return key[bit / 64] >> (63 - bit % 64) & 1U;
}

void SpatialIndex::make_room(std::size_t count) {
  if (count <= keys_.size()) return;
  const auto first_new = static_cast<std::uint32_t>(nodes_.size());
  nodes_.resize(2 * count);
  keys_.resize(count);
  for (auto end = static_cast<std::uint32_t>(nodes_.size()); end > first_new; end -= 2) {
    nodes_[end - 1].parent = std::exchange(first_free_branch_, end - 1);
  }
}

void SpatialIndex::set(std::uint32_t row, const Bounds& box, bool casts) {
  const Key key = key_of(row, box, casts);
  TreeNode& leaf = nodes_[leaf_of(row)];
  // A small move changes only bits that no branch above it looks at.
  const bool stays =
      leaf.parent != none && first_difference(key, keys_[row]) > nodes_[leaf.parent].bit;
  if (!stays) remove(row);
  leaf.box = box;
  keys_[row] = key;
  if (!stays) insert(row);
  refit_from(leaf.parent);
}

void SpatialIndex::insert(std::uint32_t row) {
  const std::uint32_t leaf = leaf_of(row);
  if (size_++ == 0) {
    root_ = leaf;
    return;
  }
  const Key& key = keys_[row];
  std::uint32_t sibling = leaf_nearest(key);
  const int bit = first_difference(key, keys_[sibling / 2]);
  while (sibling != root_ && nodes_[nodes_[sibling].parent].bit > bit) {
    sibling = nodes_[sibling].parent;
  }
  const std::uint32_t branch = first_free_branch_;
  first_free_branch_ = nodes_[branch].parent;
  nodes_[branch] = {.box = {}, .children = {sibling, sibling}, .bit = bit};
  nodes_[branch].children[bit_of(key, bit)] = leaf;
  replace(sibling, branch);
  nodes_[sibling].parent = nodes_[leaf].parent = branch;
}

void SpatialIndex::remove(std::uint32_t row) {
  const std::uint32_t leaf = leaf_of(row);
  if (nodes_[leaf].box.empty()) return;
  const std::uint32_t branch = std::exchange(nodes_[leaf], {}).parent;
  if (--size_ == 0) {
    root_ = none;
    return;
  }
  const auto [first, second] = nodes_[branch].children;
  replace(branch, first == leaf ? second : first);
  refit_from(nodes_[branch].parent);
  nodes_[branch].parent = std::exchange(first_free_branch_, branch);
}

void SpatialIndex::replace(std::uint32_t old, std::uint32_t node) {
  const std::uint32_t parent = nodes_[node].parent = nodes_[old].parent;
  if (parent == none) {
    root_ = node;
  } else {
    std::ranges::replace(nodes_[parent].children, old, node);
  }
}

void SpatialIndex::refit_from(std::uint32_t branch) {
  for (; branch != none; branch = nodes_[branch].parent) {
    TreeNode& node = nodes_[branch];
    const Bounds& one = nodes_[node.children[0]].box;
    const Bounds& other = nodes_[node.children[1]].box;
    const Bounds both{glm::min(one.min, other.min), glm::max(one.max, other.max)};
    if (both.min == node.box.min && both.max == node.box.max) return;
    node.box = both;
  }
}

std::uint32_t SpatialIndex::leaf_nearest(const Key& key) const {
  std::uint32_t at = root_;
  while (!is_leaf(at)) at = nodes_[at].children[bit_of(key, nodes_[at].bit)];
  return at;
}

std::uint32_t SpatialIndex::root_of(Among among) const {
  if (among == Among::all || root_ == none) return root_;
  if (nodes_[root_].bit == 0) return nodes_[root_].children[1];
  return bit_of(keys_[leaf_nearest({}) / 2], 0) == 1 ? root_ : none;  // All are alike.
}

Bounds SpatialIndex::bounds(Among among) const {
  const std::uint32_t root = root_of(among);
  return root == none ? Bounds{} : nodes_[root].box;
}

}  // namespace daedal
