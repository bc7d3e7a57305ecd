// The syntax of gettext's .po files.
#pragma once

#include <cstddef>
#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace daedal::translations {

struct PoEntry {
  std::size_t line = 0;
  std::string context{};
  std::optional<std::string> message{};
  std::optional<std::string> plural_message{};
  std::vector<std::string> translations{};
  // A guess that no translator has checked yet.
  bool is_fuzzy = false;
};

struct PoListener {
  // Gets entries with a message and at least one translation, in the file's own bytes.
  std::function<void(PoEntry&&)> on_entry;
  // The rest of that entry is skipped.
  std::function<void(std::size_t line, std::string_view cause)> on_fault;
};

void read_po(std::string_view text, const PoListener& listener);

}  // namespace daedal::translations
