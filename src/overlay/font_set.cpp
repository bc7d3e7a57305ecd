#include "overlay/font_set.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <filesystem>
#include <set>
#include <utility>

#include "overlay/limits.hpp"
#include "text/strings.hpp"

namespace daedal::overlay {
namespace {

constexpr std::string_view built_in_font_name = "daedal/fonts/DejaVuSans.ttf";

std::unique_ptr<Font> load_font(const Files& files, std::string_view name) {
  return std::make_unique<Font>(files.read(name, max_font_bytes), files.origin(name));
}

// A font's licence often lies beside it, and so may the hidden files that macOS adds to a zip.
bool is_font_name(const std::string& name) {
  const std::string extension =
      text::in_lower_case(std::filesystem::path(name).extension().string());
  return !name.starts_with('.') &&
         (extension == ".ttf" || extension == ".otf" || extension == ".ttc" || extension == ".otc");
}

}  // namespace

FontSet::FontSet(const Files& files, Report report) : files_(files), report_(std::move(report)) {
  // The engine's own copy, which stays if a layer replaces it with a broken one.
  entries_.push_back({std::string(built_in_font_name), load_font(Files(), built_in_font_name)});
}

std::uint64_t FontSet::follow_mounts() {
  if (mounts_ == Mounts::of(files_)) return version_;
  mounts_ = Mounts::of(files_);
  ++version_;
  for (FontNumber number = 0; number < entries_.size(); ++number) {
    Entry& entry = entries_[number];
    entry.is_broken = false;
    if (number == built_in || number == main_) {
      try_to_load(entry);
    } else {
      entry.font.reset();
    }
  }
  list_fallbacks();
  return version_;
}

// From the layers alone, so that no picture depends on the working folder.
void FontSet::list_fallbacks() {
  std::set<std::string> names;
  for (const Mount& mount : mounts_->all()) {
    try {
      mount.content->list("fonts/", names);
    } catch (const Error& error) {
      report_(error);
    }
  }
  fallbacks_.clear();
  for (const std::string& name : names) {
    if (!is_font_name(name)) continue;
    if (fallbacks_.size() == max_fallback_fonts) {
      return report_(
          Error(ErrorKind::limit, fmt::format("fonts/{}: only the first {} fallback fonts are used",
                                              name, max_fallback_fonts)));
    }
    fallbacks_.push_back(number_of("fonts/" + name));
  }
}

FontNumber FontSet::number_of(std::string_view name) {
  const auto number = std::ranges::find(entries_, name, &Entry::name) - entries_.begin();
  if (number == std::ssize(entries_)) entries_.push_back({std::string(name)});
  return static_cast<FontNumber>(number);
}

void FontSet::try_to_load(Entry& entry) {
  try {
    entry.font = load_font(files_, entry.name);
  } catch (const Error& error) {
    entry.is_broken = true;
    report_(error);
  }
}

void FontSet::set_main(std::string_view name) {
  follow_mounts();
  const FontNumber number = name.empty() ? built_in : number_of(name);
  if (!entries_[number].font) entries_[number].font = load_font(files_, name);
  main_ = number;
}

std::optional<FontNumber> FontSet::first_covering(Characters characters) {
  for (const FontNumber number : {main_, built_in}) {
    if (entries_[number].font->covers(characters)) return number;
  }
  for (const FontNumber number : fallbacks_) {
    Entry& entry = entries_[number];
    if (!entry.font && !entry.is_broken) try_to_load(entry);
    if (entry.font && entry.font->covers(characters)) return number;
  }
  return std::nullopt;
}

std::string FontSet::missing_characters(std::string_view utf8) {
  follow_mounts();
  std::vector<Character> characters;
  decode_text(utf8, characters);
  std::set<Character> seen;
  std::string missing;
  for (const Character& character : characters) {
    if (seen.insert(character).second && !first_covering({&character, 1})) {
      append_utf8(character, missing);
    }
  }
  return missing;
}

}  // namespace daedal::overlay
