// Finding a language's catalogues among the files, and a message among the catalogues.
#include <algorithm>
#include <cstdio>
#include <daedal/error.hpp>
#include <daedal/files.hpp>
#include <daedal/translation.hpp>
#include <filesystem>
#include <set>
#include <utility>

#include "assets/files/mounts.hpp"
#include "assets/translations/catalogue.hpp"
#include "assets/translations/language_tags.hpp"
#include "assets/translations/placeholders.hpp"
#include "text/strings.hpp"

namespace daedal {
namespace {

constexpr std::size_t max_po_bytes = std::size_t{16} << 20;

void warn_on_standard_error(std::string_view warning) {
  std::fprintf(stderr, "warning: %s\n", std::string(warning).c_str());
}

std::string tag_of_file(const std::string& name) {
  return std::filesystem::path(name).stem().string();
}

}  // namespace

class TranslatorState {
 public:
  TranslatorState(const Files& files, const TranslatorDesc& desc)
      : files_(files),
        folder_(desc.folder),
        warn_(desc.on_warning ? desc.on_warning : warn_on_standard_error) {}

  void read_catalogues(std::string_view list) {
    std::vector<translations::Catalogue> catalogues;
    std::string first(translations::source_language);
    const std::vector<std::string> names = po_files();
    for (const std::string& tag : translations::fallback_chain(list)) {
      for (const std::string& name : names) {
        if (translations::normal_tag(tag_of_file(name)) != tag) continue;
        try {
          catalogues.emplace_back(files_.read(name, max_po_bytes), files_.origin(name), warn_);
          if (catalogues.size() == 1) first = tag_of_file(name);
        } catch (const Error& error) {
          warn_(error.what());
        }
      }
    }
    catalogues_ = std::move(catalogues);
    language = std::move(first);
  }

  // Those of higher layers come first, and a folder that cannot be listed costs only its own.
  [[nodiscard]] std::vector<std::string> po_files() const {
    std::vector<std::string> names;
    std::set<std::string> seen;
    const auto add = [&](const std::function<void(std::set<std::string>&)>& list) {
      std::set<std::string> children;
      try {
        list(children);
      } catch (const Error& error) {
        warn_(error.what());
      }
      for (const std::string& child : children) {
        if (seen.insert(child).second) names.push_back((folder_ / child).generic_string());
      }
    };
    if (const std::optional<std::string> folder = layer_name(folder_)) {
      const std::string prefix = (std::filesystem::path(*folder) / "").generic_string();
      for (const Mount& mount : Mounts::of(files_)->all()) {
        add([&](std::set<std::string>& children) { mount.content->list(prefix, children); });
      }
    } else {
      add([&](std::set<std::string>& children) { list_disk_folder(folder_, children); });
    }
    std::erase_if(names, [](const std::string& name) {
      return !text::in_lower_case(name).ends_with(".po") || tag_of_file(name).starts_with('.');
    });
    return names;
  }

  [[nodiscard]] std::string_view find(std::string_view context, std::string_view message,
                                      std::optional<std::uint64_t> count,
                                      std::string_view english) const {
    for (const translations::Catalogue& catalogue : catalogues_) {
      if (const std::string* found = catalogue.find(context, message, count)) return *found;
    }
    return english;
  }

  std::string language;

 private:
  const Files& files_;
  std::filesystem::path folder_;
  std::function<void(std::string_view)> warn_;
  std::vector<translations::Catalogue> catalogues_;  // The best first.
};

Translator::Translator(const Files& files, const TranslatorDesc& desc)
    : state_(std::make_unique<TranslatorState>(files, desc)) {
  set_language(desc.language);
}
Translator::Translator(Translator&& other) noexcept = default;
Translator& Translator::operator=(Translator&& other) noexcept = default;
Translator::~Translator() = default;

void Translator::set_language(std::string_view tag) {
  state_->read_catalogues(tag.empty() ? translations::languages_of_environment()
                                      : std::string(tag));
}

std::string Translator::language() const { return state_->language; }

std::vector<std::string> Translator::languages() const {
  std::vector<std::string> tags{std::string(translations::source_language)};
  for (const std::string& name : state_->po_files()) {
    const std::string normal = translations::normal_tag(tag_of_file(name));
    if (std::ranges::count(tags, normal, translations::normal_tag) == 0) {
      tags.push_back(tag_of_file(name));
    }
  }
  std::ranges::sort(tags.begin() + 1, tags.end(), {}, translations::normal_tag);
  return tags;
}

bool Translator::is_right_to_left() const {
  return translations::runs_right_to_left(state_->language);
}

std::string Translator::translate(std::string_view message, MessageArguments arguments) const {
  return translate_in({}, message, arguments);
}

std::string Translator::translate_plural(std::string_view one, std::string_view many,
                                         std::int64_t count, MessageArguments arguments) const {
  return translate_plural_in({}, one, many, count, arguments);
}

std::string Translator::translate_in(std::string_view context, std::string_view message,
                                     MessageArguments arguments) const {
  return translations::fill_in(state_->find(context, message, std::nullopt, message), arguments);
}

std::string Translator::translate_plural_in(std::string_view context, std::string_view one,
                                            std::string_view many, std::int64_t count,
                                            MessageArguments arguments) const {
  const auto bits = static_cast<std::uint64_t>(count);
  const std::uint64_t magnitude = count < 0 ? 0 - bits : bits;
  std::vector<MessageArgument> all(arguments);
  all.emplace_back("count", count);
  return translations::fill_in(state_->find(context, one, magnitude, magnitude == 1 ? one : many),
                               all);
}

}  // namespace daedal
