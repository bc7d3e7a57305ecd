// Parsing and evaluating the C expression in a "Plural-Forms" header.
#include "assets/translations/plural_rule.hpp"

#include <array>
#include <charconv>
#include <string>

#include "core/fail.hpp"

namespace daedal::translations {
namespace {

// Real rules have up to six forms and 300 characters. The length also bounds the recursion.
constexpr std::uint64_t max_plural_forms = 16;
constexpr std::size_t max_rule_length = 1000;
constexpr int max_rule_nesting = 32;
// Real rules look at no more than the last two digits of counts this small.
constexpr std::uint64_t counts_tried = 1000;

}  // namespace

enum class PluralRule::Operation {
  // clang-format off
  number, count, negation, choice, either, both,
  equal, unequal, less, at_most, greater, at_least,
  sum, difference, product, quotient, remainder,
  // clang-format on
};

class PluralRule::Parser {
 public:
  Parser(std::string_view text, std::vector<Node>& nodes) : rest_(text), nodes_(nodes) {}

  bool take(std::string_view symbol) {
    if (!rest_.starts_with(symbol)) return false;
    rest_.remove_prefix(symbol.size());
    return true;
  }

  void expect(std::string_view symbol) {
    if (!take(symbol)) refuse(fmt::format("'{}'", symbol));
  }

  void expect_end() const {
    if (rest_.find_first_not_of(';') != std::string_view::npos) refuse("the end");
  }

  std::uint64_t number() {
    std::uint64_t value = 0;
    const auto [end, error] = std::from_chars(rest_.data(), rest_.data() + rest_.size(), value);
    if (error != std::errc{}) refuse("a number");
    rest_.remove_prefix(static_cast<std::size_t>(end - rest_.data()));
    return value;
  }

  std::size_t expression(int depth) {
    const std::size_t condition = chain(0, depth);
    if (!take("?")) return condition;
    const std::size_t if_so = expression(depth + 1);
    expect(":");
    const std::size_t if_not = expression(depth + 1);
    return add({Operation::choice, 0, condition, if_so, if_not});
  }

 private:
  struct Infix {
    std::string_view symbol;
    Operation operation;
    int precedence;
  };

  // A symbol comes before any that it begins with.
  static constexpr std::array<Infix, 13> infixes{{{"||", Operation::either, 0},
                                                  {"&&", Operation::both, 1},
                                                  {"==", Operation::equal, 2},
                                                  {"!=", Operation::unequal, 2},
                                                  {"<=", Operation::at_most, 3},
                                                  {">=", Operation::at_least, 3},
                                                  {"<", Operation::less, 3},
                                                  {">", Operation::greater, 3},
                                                  {"+", Operation::sum, 4},
                                                  {"-", Operation::difference, 4},
                                                  {"*", Operation::product, 5},
                                                  {"/", Operation::quotient, 5},
                                                  {"%", Operation::remainder, 5}}};

  const Infix* take_infix(int lowest_precedence) {
    for (const Infix& infix : infixes) {
      if (infix.precedence >= lowest_precedence && take(infix.symbol)) return &infix;
    }
    return nullptr;
  }

  std::size_t chain(int lowest_precedence, int depth) {
    std::size_t left = operand(depth);
    while (const Infix* infix = take_infix(lowest_precedence)) {
      const std::size_t right = chain(infix->precedence + 1, depth);
      left = add({infix->operation, 0, left, right});
    }
    return left;
  }

  std::size_t operand(int depth) {
    if (depth > max_rule_nesting) {
      fail(ErrorKind::bad_file, "it nests more than {} deep", max_rule_nesting);
    }
    if (take("n")) return add({Operation::count});
    if (take("!")) return add({Operation::negation, 0, operand(depth + 1)});
    if (!take("(")) return add({Operation::number, number()});
    const std::size_t inner = expression(depth + 1);
    expect(")");
    return inner;
  }

  std::size_t add(const Node& node) {
    nodes_.push_back(node);
    return nodes_.size() - 1;
  }

  [[noreturn]] void refuse(std::string_view wanted) const {
    if (rest_.empty()) fail(ErrorKind::bad_file, "expected {} at its end", wanted);
    fail(ErrorKind::bad_file, "expected {} before '{}'", wanted, rest_.substr(0, 12));
  }

  std::string_view rest_;
  std::vector<Node>& nodes_;
};

PluralRule::PluralRule(std::string_view text) {
  if (text.size() > max_rule_length) {
    fail(ErrorKind::bad_file, "it has more than {} characters", max_rule_length);
  }
  std::string compact(text);
  std::erase_if(compact, [](char character) { return character == ' ' || character == '\t'; });
  Parser parser(compact, nodes_);
  parser.expect("nplurals=");
  const std::uint64_t forms = parser.number();
  if (forms < 1 || forms > max_plural_forms) {
    fail(ErrorKind::bad_file, "nplurals must be from 1 to {}", max_plural_forms);
  }
  forms_ = static_cast<std::size_t>(forms);
  parser.expect(";plural=");
  parser.expression(0);
  parser.expect_end();
  for (std::uint64_t count = 0; count <= counts_tried; ++count) {
    if (!form_for(count)) fail(ErrorKind::bad_file, "it has no form for n = {}", count);
  }
}

std::optional<std::size_t> PluralRule::form_for(std::uint64_t count) const {
  const std::optional<std::uint64_t> form = value_of(nodes_.size() - 1, count);
  if (!form || *form >= forms_) return std::nullopt;
  return static_cast<std::size_t>(*form);
}

std::optional<std::uint64_t> PluralRule::value_of(std::size_t node, std::uint64_t count) const {
  const auto [operation, number, first, second, third] = nodes_[node];
  if (operation == Operation::number) return number;
  if (operation == Operation::count) return count;

  const std::optional<std::uint64_t> left = value_of(first, count);
  if (!left) return std::nullopt;
  if (operation == Operation::negation) return *left == 0;
  if (operation == Operation::choice) return value_of(*left != 0 ? second : third, count);
  if (operation == Operation::either && *left != 0) return 1;
  if (operation == Operation::both && *left == 0) return 0;

  const std::optional<std::uint64_t> right = value_of(second, count);
  const bool divides = operation == Operation::quotient || operation == Operation::remainder;
  if (!right || (divides && *right == 0)) return std::nullopt;
  switch (operation) {
    case Operation::equal:
      return *left == *right;
    case Operation::unequal:
      return *left != *right;
    case Operation::less:
      return *left < *right;
    case Operation::at_most:
      return *left <= *right;
    case Operation::greater:
      return *left > *right;
    case Operation::at_least:
      return *left >= *right;
    case Operation::sum:
      return *left + *right;
    case Operation::difference:
      return *left - *right;
    case Operation::product:
      return *left * *right;
    case Operation::quotient:
      return *left / *right;
    case Operation::remainder:
      return *left % *right;
    default:
      return *right != 0;  // The left side of || or && did not decide.
  }
}

}  // namespace daedal::translations
