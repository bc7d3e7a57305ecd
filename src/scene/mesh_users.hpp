// Which rows of the instance table show each mesh.
#pragma once

#include <bit>
#include <cstdint>
#include <daedal/handle.hpp>
#include <vector>

#include "core/pool.hpp"

namespace daedal {

// A hash table whose chains run through the rows, so that it allocates only when they grow.
class MeshUsers {
 public:
  // Makes room for rows below `count`.
  void make_room(std::size_t count) {
    if (count <= links_.size()) return;
    links_.resize(std::bit_ceil(count));
    chains_.assign(links_.size(), none);
    for (std::uint32_t row = 0; row < links_.size(); ++row) {
      set(row, std::exchange(links_[row], {}).mesh);
    }
  }

  // A null mesh takes the row out.
  void set(std::uint32_t row, Mesh mesh) {
    if (const Link old = std::exchange(links_[row], {mesh}); old.mesh) {
      (old.previous == none ? chains_[chain_of(old.mesh)] : links_[old.previous].next) = old.next;
      if (old.next != none) links_[old.next].previous = old.previous;
    }
    if (!mesh) return;
    const std::uint32_t next = links_[row].next = std::exchange(chains_[chain_of(mesh)], row);
    if (next != none) links_[next].previous = row;
  }

  template <typename Visit>
  void for_each_row(Mesh mesh, const Visit& visit) const {
    if (chains_.empty()) return;
    for (std::uint32_t row = chains_[chain_of(mesh)]; row != none; row = links_[row].next) {
      if (links_[row].mesh == mesh) visit(row);
    }
  }

 private:
  static constexpr std::uint32_t none = ~0U;

  struct Link {
    Mesh mesh;
    std::uint32_t previous = none;
    std::uint32_t next = none;
  };

  [[nodiscard]] std::size_t chain_of(Mesh mesh) const {
    return HandleBits::unpack(mesh.bits).index & (chains_.size() - 1);
  }

  std::vector<Link> links_;
  std::vector<std::uint32_t> chains_;  // The first row of each.
};

}  // namespace daedal
