#include "render/cpu/raster/skinning_order.hpp"

#include <algorithm>
#include <bit>
#include <utility>

namespace daedal::cpu {

void order_for_skinning(const MeshResource& mesh, MeshletSet& set) {
  set.skinning_order.resize(mesh.joints.empty() ? 0 : set.sources.size());
  for (std::size_t first = 0; first < set.skinning_order.size(); first += skinning_run) {
    // Any order will do in which equal ones meet, so this compares bytes.
    const auto compare = [&](SkinningStep left, SkinningStep right) {
      int order = 0;
      for (std::size_t at = 0; at < mesh.joints.size() && order == 0; at += mesh.positions.size()) {
        const auto bytes_of = [&](SkinningStep step) {
          const std::size_t entry = at + set.sources[first + step.vertex];
          return std::pair(std::bit_cast<std::uint64_t>(mesh.joints[entry]),
                           std::bit_cast<std::array<std::uint64_t, 2>>(mesh.weights[entry]));
        };
        if (bytes_of(left) != bytes_of(right)) order = bytes_of(left) < bytes_of(right) ? -1 : 1;
      }
      return order;
    };
    const auto run = std::span(set.skinning_order)
                         .subspan(first, std::min(skinning_run, set.sources.size() - first));
    for (std::size_t i = 0; i < run.size(); ++i) run[i] = {static_cast<std::uint16_t>(i), true};
    std::ranges::sort(
        run, [&](SkinningStep left, SkinningStep right) { return compare(left, right) < 0; });
    for (std::size_t i = 1; i < run.size(); ++i)
      run[i].has_new_joints = compare(run[i - 1], run[i]) != 0;
  }
}

}  // namespace daedal::cpu
