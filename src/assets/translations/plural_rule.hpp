// A language's rule for plurals, as a .po file's header gives it.
#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string_view>
#include <vector>

namespace daedal::translations {

class PluralRule {
 public:
  // Takes text such as "nplurals=2; plural=n != 1;". Throws `ErrorKind::bad_file` with the cause.
  explicit PluralRule(std::string_view text);

  [[nodiscard]] std::size_t forms() const { return forms_; }
  // Nothing if the rule divides by zero, or names a form that it does not have.
  [[nodiscard]] std::optional<std::size_t> form_for(std::uint64_t count) const;

 private:
  class Parser;
  enum class Operation;
  struct Node {
    Operation operation;
    std::uint64_t number = 0;
    // Its operands, as positions in `nodes_`.
    std::size_t first = 0;
    std::size_t second = 0;
    std::size_t third = 0;
  };

  [[nodiscard]] std::optional<std::uint64_t> value_of(std::size_t node, std::uint64_t count) const;

  std::size_t forms_ = 0;
  std::vector<Node> nodes_;  // The root is last.
};

}  // namespace daedal::translations
