// Spelling language tags one way, and finding what each falls back to.
#include "assets/translations/language_tags.hpp"

#include <algorithm>
#include <array>
#include <cstdlib>

#include "text/strings.hpp"

namespace daedal::translations {
namespace {

std::string_view variable(const char* name) {
  const char* value = std::getenv(name);
  return value == nullptr ? "" : value;
}

// "zh_hant_tw" also tries "zh_tw", by which name most catalogues go.
std::vector<std::string> ever_wider(const std::string& tag) {
  std::vector<std::string> tags{tag};
  const std::size_t first = tag.find('_');
  const std::size_t last = tag.rfind('_');
  if (first != last)
    tags.insert(tags.end(), {tag.substr(0, last), tag.substr(0, first) + tag.substr(last)});
  if (first != std::string::npos) tags.push_back(tag.substr(0, first));
  return tags;
}

}  // namespace

std::string normal_tag(std::string_view tag) {
  std::string normal = text::in_lower_case(text::trimmed(tag));
  std::ranges::replace(normal, '-', '_');
  if (const std::size_t charset = normal.find('.'); charset != std::string::npos) {
    normal.erase(charset, normal.find('@', charset) - charset);
  }
  return normal == "c" || normal == "posix" ? std::string(source_language) : normal;
}

std::vector<std::string> fallback_chain(std::string_view list) {
  std::vector<std::string> chain;
  while (!list.empty() && std::ranges::count(chain, source_language) == 0) {
    const std::string_view item = list.substr(0, list.find_first_of(":,"));
    list.remove_prefix(std::min(item.size() + 1, list.size()));
    const std::string tag = normal_tag(item);
    const std::size_t modifier = std::min(tag.find('@'), tag.size());
    for (const std::string& ending : {tag.substr(modifier), std::string()}) {
      for (const std::string& wider : ever_wider(tag.substr(0, modifier))) {
        const std::string next = wider + ending;
        if (!wider.empty() && std::ranges::count(chain, next) == 0) chain.push_back(next);
      }
    }
  }
  return chain;
}

std::string languages_of_environment() {
  std::string_view locale = variable("LC_ALL");
  if (locale.empty()) locale = variable("LC_MESSAGES");
  if (locale.empty()) locale = variable("LANG");
  // Scripts set these to get English, whatever the user prefers.
  if (locale == "C" || locale == "POSIX") return std::string(source_language);
  return std::string(variable("LANGUAGE")).append(":").append(locale);
}

bool runs_right_to_left(std::string_view tag) {
  constexpr std::array<std::string_view, 12> languages{"ar", "ckb", "dv",  "fa", "he", "ks",
                                                       "ps", "sd",  "syr", "ug", "ur", "yi"};
  const std::string normal = normal_tag(tag);
  if (normal.find("_arab") != std::string::npos) return true;
  if (normal.find("_latn") != std::string::npos) return false;
  return std::ranges::count(languages, normal.substr(0, normal.find_first_of("_@"))) > 0;
}

}  // namespace daedal::translations
