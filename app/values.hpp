// Reading flags' values. Each parser throws `UsageError` with what it expected.
#pragma once

#include <cstdint>
#include <daedal/image.hpp>
#include <filesystem>
#include <glm/vec3.hpp>
#include <glm/vec4.hpp>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "command.hpp"

namespace daedal::app {

// All ranges include both ends, and none holds NaN.
int parse_integer(std::string_view text, int low, int high);
double parse_number(std::string_view text, double low, double high);
float parse_float(std::string_view text, double low, double high);
std::uint64_t parse_seed(std::string_view text);
// "WxH" or "W,H".
Size parse_size(std::string_view text, int max_side);
// Exactly `count` numbers between commas.
std::vector<double> parse_list(std::string_view text, std::size_t count, double low, double high);
// "X,Y,Z".
glm::vec3 parse_triple(std::string_view text, double low, double high);
// "A,B,C,D".
glm::vec4 parse_quadruple(std::string_view text, double low, double high);
std::filesystem::path parse_path(std::string_view text);

// "a, b or c".
std::string list_of(const std::vector<std::string>& names);

// A word that is none of `names`.
struct UnknownName : UsageError {
  explicit UnknownName(std::vector<std::string> known)
      : UsageError("expected " + list_of(known)), names(std::move(known)) {}

  std::vector<std::string> names;
};

// The position of `text` among `names`. Throws `UnknownName`.
std::size_t parse_name(std::string_view text, const std::vector<std::string>& names);

// Values that the command line knows by name.
template <typename T>
class Choices {
 public:
  Choices(std::initializer_list<std::pair<std::string_view, T>> choices) {
    for (const auto& [name, value] : choices) {
      names_.emplace_back(name);
      values_.push_back(value);
    }
  }

  [[nodiscard]] T parse(std::string_view text) const { return values_[parse_name(text, names_)]; }
  [[nodiscard]] const std::vector<std::string>& names() const { return names_; }
  [[nodiscard]] std::string list() const { return list_of(names_); }

  [[nodiscard]] std::string name_of(const T& value) const {
    for (std::size_t index = 0; index < values_.size(); ++index) {
      if (values_[index] == value) return names_[index];
    }
    return {};
  }

 private:
  std::vector<std::string> names_;
  std::vector<T> values_;
};

// A flag that sets `chosen`. Its help lists the choices, with the present one as the default.
template <typename T>
Flag choice_flag(const char* name, const Choices<T>& choices, T& chosen,
                 const char* value = "NAME") {
  return {name, value, choices.list() + " (" + choices.name_of(chosen) + ")",
          [choices, &chosen](std::string_view text) { chosen = choices.parse(text); }};
}

}  // namespace daedal::app
