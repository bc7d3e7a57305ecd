// The fonts that text is set in: the main one, the built-in one, and the fallbacks.
#pragma once

#include <cstdint>
#include <daedal/error.hpp>
#include <daedal/files.hpp>
#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "assets/files/mounts.hpp"
#include "overlay/font.hpp"

namespace daedal::overlay {

using FontNumber = std::uint32_t;

class FontSet {
 public:
  using Report = std::function<void(const Error&)>;

  FontSet(const Files& files, Report report);

  // Takes later mounts into account. The result changes whenever a number may mean other glyphs.
  std::uint64_t follow_mounts();

  // Empty is the built-in font. If it throws, the main font stays.
  void set_main(std::string_view name);
  [[nodiscard]] FontNumber main() const { return main_; }
  Font& operator[](FontNumber number) { return *entries_[number].font; }

  // The first font that has all of these. A fallback is loaded only when those before it will not
  // do; one that cannot be is reported, once, and passed over.
  std::optional<FontNumber> first_covering(Characters characters);
  // See `Overlay::missing_characters`.
  std::string missing_characters(std::string_view utf8);

 private:
  struct Entry {
    std::string name;
    std::unique_ptr<Font> font{};
    bool is_broken = false;
  };

  static constexpr FontNumber built_in = 0;

  FontNumber number_of(std::string_view name);
  // If that fails, it reports why, and the entry keeps what it has.
  void try_to_load(Entry& entry);
  void list_fallbacks();

  const Files& files_;
  Report report_;
  std::shared_ptr<const Mounts> mounts_;  // As the fonts know them.
  std::uint64_t version_ = 0;
  std::vector<Entry> entries_;
  FontNumber main_ = built_in;
  std::vector<FontNumber> fallbacks_;
};

}  // namespace daedal::overlay
