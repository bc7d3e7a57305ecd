#include "frame/render_queue.hpp"

#include <array>
#include <bit>
#include <cmath>
#include <numeric>

#include "core/pool.hpp"

namespace daedal {
namespace {

constexpr std::size_t initial_capacity = 1024;

// An effect's number is its features, the kind of its pose, and a hash of its textures' slots and
// of the user's effect.
constexpr unsigned pose_width = 2;
constexpr unsigned slots_width = 4;
constexpr unsigned effect_width = feature::sorted_bit_count + pose_width + slots_width;

// A float's bits, changed so that they sort as the numbers do. The top nine tell its power of two.
std::uint32_t sortable_bits(float value) {
  constexpr std::uint32_t sign = 1U << 31U;
  if (std::isnan(value)) return ~0U;
  const auto bits = std::bit_cast<std::uint32_t>(value);
  return (bits & sign) != 0 ? ~bits : bits | sign;
}

// Builds a key from its most significant field down.
struct Key {
  std::uint64_t bits = 0;

  [[nodiscard]] Key then(std::uint32_t field, unsigned width) const {
    return {(bits << width) | (field & ((std::uint64_t{1} << width) - 1))};
  }
};

std::uint32_t pose_kind(const Draw& draw) {
  if (draw.pose == nullptr) return 0;
  return (draw.pose->joints.empty() ? 0 : 1) + (draw.pose->morph_weights.empty() ? 0 : 2);
}

std::uint32_t all_slots(const Surface& surface) {
  return surface.slots | surface.second_uv_slots << material_slots.size();
}

// 0 without one.
std::uint64_t user_effect_of(const Surface& surface) {
  return surface.effect == nullptr ? 0 : surface.effect->resource->version;
}

bool share_effect(const Surface& one, const Surface& other) {
  return one.features == other.features && all_slots(one) == all_slots(other) &&
         user_effect_of(one) == user_effect_of(other) && one.pass == other.pass;
}

StateChanges changes_between(const Draw& before, const Draw& draw) {
  const bool same_surface = before.surface == draw.surface;
  return {.effect = !(same_surface || share_effect(*before.surface, *draw.surface)) ||
                    pose_kind(before) != pose_kind(draw),
          .geometry = before.mesh != draw.mesh,
          .material = !same_surface};
}

}  // namespace

DrawState state_of(const Draw& draw, Mesh mesh, Material material) {
  constexpr std::uint32_t golden_ratio = 0x9E37'79B9U;
  const auto user_effect = static_cast<std::uint32_t>(user_effect_of(*draw.surface));
  const std::uint32_t slots =
      ((all_slots(*draw.surface) + user_effect) * golden_ratio) >> (32 - slots_width);
  const Key effect =
      Key{draw.surface->features}.then(pose_kind(draw), pose_width).then(slots, slots_width);
  // These keep apart what a GPU cannot draw as instances of one call.
  const std::uint32_t form = 2 * draw.mesh->level + (draw.mirrored ? 1 : 0);
  return {static_cast<std::uint32_t>(effect.bits),
          HandleBits::unpack(mesh.bits).index + form * golden_ratio,
          HandleBits::unpack(material.bits).index};
}

std::uint64_t opaque_key(DrawOrder order, const DrawState& state, float distance) {
  constexpr unsigned distance_width = 19;
  constexpr unsigned coarse_width = 10;  // Two steps for each doubling of distance.
  constexpr unsigned id_width = (64 - distance_width - effect_width) / 2;
  const unsigned leading = order == DrawOrder::front_to_back ? coarse_width : 0;
  const std::uint32_t steps = sortable_bits(distance) >> (32 - distance_width);
  return Key{}
      .then(steps >> (distance_width - leading), leading)
      .then(state.effect, effect_width)
      .then(state.geometry, id_width)
      .then(state.material, id_width)
      .then(steps, distance_width - leading)
      .bits;
}

std::uint64_t blended_key(float distance) { return ~sortable_bits(distance); }

RenderQueue::RenderQueue() {
  draws_.reserve(initial_capacity);
  entries_.reserve(initial_capacity);
  scratch_.reserve(initial_capacity);
}

void RenderQueue::clear() {
  draws_.clear();
  entries_.clear();
}

void RenderQueue::add(std::uint64_t key, const Draw& draw) {
  entries_.push_back({key, static_cast<std::uint32_t>(draws_.size())});
  draws_.push_back(draw);
}

void RenderQueue::radix_sort() {
  std::uint64_t differing = 0;
  for (const Entry& entry : entries_) differing |= entry.key ^ entries_.front().key;
  scratch_.reserve(entries_.capacity());
  scratch_.resize(entries_.size());

  for (unsigned shift = 0; shift < 64; shift += 8) {
    const auto digit = [shift](std::uint64_t key) { return (key >> shift) & 0xFFU; };
    if (digit(differing) == 0) continue;
    std::array<std::uint32_t, 256> starts{};
    for (const Entry& entry : entries_) ++starts[digit(entry.key)];
    std::exclusive_scan(starts.begin(), starts.end(), starts.begin(), 0U);
    for (const Entry& entry : entries_) scratch_[starts[digit(entry.key)]++] = entry;
    entries_.swap(scratch_);
  }
}

std::span<const Draw> RenderQueue::sorted(Arena& arena) {
  radix_sort();
  const std::span<Draw> list = arena.allocate<Draw>(entries_.size());
  for (std::size_t i = 0; i < list.size(); ++i) {
    list[i] = draws_[entries_[i].draw];
    list[i].changes = i == 0 ? StateChanges{} : changes_between(list[i - 1], list[i]);
  }
  return list;
}

}  // namespace daedal
