// The usable translations in one .po file.
#pragma once

#include <cstdint>
#include <functional>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <tuple>
#include <vector>

#include "assets/translations/plural_rule.hpp"

namespace daedal::translations {

class Catalogue {
 public:
  // Leaves out what is broken, with a warning that calls the file `name`.
  Catalogue(std::string_view bytes, std::string_view name,
            const std::function<void(std::string_view)>& warn);

  // Null if there is no translation. A message with no count takes the first form.
  [[nodiscard]] const std::string* find(std::string_view context, std::string_view message,
                                        std::optional<std::uint64_t> count) const;

 private:
  class Builder;

  // None if the header's is broken.
  std::optional<PluralRule> rule_{std::in_place, "nplurals=2; plural=n != 1"};
  // By context and message.
  std::map<std::tuple<std::string, std::string>, std::vector<std::string>, std::less<>> forms_;
};

}  // namespace daedal::translations
