// A set of rows of the instance table, which gives them back in rising order.
#pragma once

#include <bit>
#include <cstddef>
#include <cstdint>
#include <vector>

namespace daedal {

// One bit a row, and one for each 64 rows: a walk costs the rows in the set, and one word for each
// 4096 that are not.
class RowSet {
 public:
  // Makes room for rows below `count`.
  void make_room(std::size_t count) {
    if (count <= rows_.size() * word_bits) return;
    rows_.resize(std::bit_ceil(count) / word_bits + 1);
    used_words_.resize(rows_.size() / word_bits + 1);
  }

  void add(std::uint32_t row) {
    rows_[row / word_bits] |= bit_of(row);
    used_words_[row / word_bits / word_bits] |= bit_of(row / word_bits);
  }

  template <typename Visit>
  void for_each(const Visit& visit) const {
    for_each_used_word([&](std::size_t word) {
      for (std::uint64_t left = rows_[word]; left != 0; left &= left - 1) {
        visit(static_cast<std::uint32_t>(word * word_bits + std::countr_zero(left)));
      }
    });
  }

  void clear() {
    for_each_used_word([this](std::size_t word) {
      rows_[word] = 0;
      used_words_[word / word_bits] = 0;
    });
  }

 private:
  static constexpr std::size_t word_bits = 64;

  static std::uint64_t bit_of(std::size_t number) { return std::uint64_t{1} << number % word_bits; }

  template <typename Visit>
  void for_each_used_word(const Visit& visit) const {
    for (std::size_t group = 0; group < used_words_.size(); ++group) {
      for (std::uint64_t left = used_words_[group]; left != 0; left &= left - 1) {
        visit(group * word_bits + std::countr_zero(left));
      }
    }
  }

  std::vector<std::uint64_t> rows_;
  std::vector<std::uint64_t> used_words_;
};

}  // namespace daedal
