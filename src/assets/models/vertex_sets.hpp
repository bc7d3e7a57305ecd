// Lists that hold one or more sets of entries, each with an entry for every vertex.
#pragma once

#include <cstdint>
#include <span>
#include <vector>

namespace daedal {

// The entries of `vertices`, in that order, from each set.
template <typename T>
std::vector<T> entries_of(const std::vector<T>& list, std::size_t set_size,
                          std::span<const std::uint32_t> vertices) {
  std::vector<T> picked;
  picked.reserve(list.size() / set_size * vertices.size());
  for (std::size_t first = 0; first < list.size(); first += set_size) {
    for (const std::uint32_t vertex : vertices) picked.push_back(list[first + vertex]);
  }
  return picked;
}

}  // namespace daedal
