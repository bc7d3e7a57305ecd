// A map from strings to arrays that allocates once, and forgets everything when it is full.
#pragma once

#include <algorithm>
#include <bit>
#include <cstddef>
#include <functional>
#include <span>
#include <string_view>
#include <vector>

namespace daedal::overlay {

// The bytes of a key that has no padding.
template <typename Key>
std::string_view bytes_of(const Key& key) {
  return {reinterpret_cast<const char*>(&key), sizeof key};
}

template <typename Head, typename Item>
class BoundedCache {
 public:
  // It lasts until the next `add` or `clear`.
  struct Entry {
    std::string_view key;  // Empty in a free slot.
    Head head{};
    std::span<const Item> items;
  };

  struct Capacity {
    std::size_t entries;
    std::size_t key_bytes;
    std::size_t items;
  };

  explicit BoundedCache(const Capacity& capacity) : slots_(std::bit_ceil(2 * capacity.entries)) {
    keys_.reserve(capacity.key_bytes);
    items_.reserve(capacity.items);
  }

  Entry* find(std::string_view key) {
    Entry& slot = slot_for(key);
    return slot.key.empty() ? nullptr : &slot;
  }

  // For a new key that is not empty. An entry that is too large alone makes the cache grow.
  Entry& add(std::string_view key, const Head& head, std::span<const Item> items) {
    if (2 * count_ == slots_.size() || keys_.size() + key.size() > keys_.capacity() ||
        items_.size() + items.size() > items_.capacity()) {
      clear();
    }
    keys_.insert(keys_.end(), key.begin(), key.end());
    items_.insert(items_.end(), items.begin(), items.end());
    ++count_;
    return slot_for(key) = {{&keys_[keys_.size() - key.size()], key.size()},
                            head,
                            std::span(items_).last(items.size())};
  }

  void clear() {
    std::ranges::fill(slots_, Entry{});
    keys_.clear();
    items_.clear();
    count_ = 0;
  }

 private:
  Entry& slot_for(std::string_view key) {
    for (std::size_t index = std::hash<std::string_view>()(key);; ++index) {
      Entry& slot = slots_[index & (slots_.size() - 1)];
      if (slot.key.empty() || slot.key == key) return slot;
    }
  }

  std::vector<Entry> slots_;  // At most half are taken.
  std::vector<char> keys_;
  std::vector<Item> items_;
  std::size_t count_ = 0;
};

}  // namespace daedal::overlay
