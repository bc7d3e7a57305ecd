#include "assets/models/gltf/json.hpp"

#include <cmath>
#include <nlohmann/json.hpp>

#include "assets/models/limits.hpp"
#include "assets/models/model_source.hpp"
#include "core/fail.hpp"
#include "text/strings.hpp"

namespace daedal::gltf {
namespace {

// The string whose opening quote is at `at`, as it is written. Moves `at` to its closing quote.
std::string_view skip_json_string(std::string_view text, std::size_t& at) {
  const std::size_t first = ++at;
  while (at < text.size() && text[at] != '"') at += text[at] == '\\' ? 2 : 1;
  return text.substr(first, at - first);
}

// The parser would build a tree of any size before we could look at it.
void check_json_size(std::string_view text, std::string_view name) {
  int depth = 0;
  std::size_t values = 0;
  std::size_t nodes = 1;
  bool is_in_nodes = false;
  for (std::size_t at = 0; at < text.size(); ++at) {
    const char letter = text[at];
    if (letter == '"') {
      const std::string_view key = skip_json_string(text, at);
      if (depth == 1) is_in_nodes = key == "nodes";
    }
    const bool opens = letter == '[' || letter == '{';
    if (letter == ']' || letter == '}') --depth;
    if (opens && ++depth > max_json_depth) {
      fail(ErrorKind::limit, "{}: byte {}: the JSON is nested deeper than the limit of {}", name,
           at, max_json_depth);
    }
    if ((opens || letter == ',') && ++values > max_json_values) {
      fail(ErrorKind::limit, "{}: the JSON has more than the limit of {} values", name,
           max_json_values);
    }
    if (letter == ',' && depth == 2 && is_in_nodes && ++nodes > max_model_file_nodes) {
      fail(ErrorKind::limit, "{}: nodes: there are more than the limit of {}", name,
           max_model_file_nodes);
    }
    if (depth == 0 && letter == '}') return;
  }
}

}  // namespace

JsonDocument::JsonDocument(std::string_view text, std::string_view name) : name_(name) {
  check_json_size(text, name);
  try {
    root_ = std::make_unique<nlohmann::json>(nlohmann::json::parse(text));
  } catch (const nlohmann::json::exception& error) {
    // The library starts with its own code in brackets, and ends by quoting the file.
    std::string_view cause = error.what();
    cause.remove_prefix(cause.find(' ') + 1);
    fail(ErrorKind::bad_file, "{}: the JSON is damaged: {}", name,
         text::excerpt_of(cause.substr(0, cause.find("; last read"))));
  }
}

JsonDocument::~JsonDocument() = default;

void Json::refuse_as(ErrorKind kind, std::string_view cause) const {
  fail(kind, "{}: {}: {}", file_, place_.empty() ? "the JSON" : place_, cause);
}

void Json::refuse_type(std::string_view wanted) const {
  if (value_ == nullptr) refuse("this is missing");
  refuse("this must be {}, not {}", wanted,
         value_->is_structured() ? fmt::format("an {}", value_->type_name())
                                 : text::excerpt_of(spelling()));
}

bool Json::is_object() const { return value_ != nullptr && value_->is_object(); }

Json Json::operator[](std::string_view key) const {
  const nlohmann::json* member = nullptr;
  if (value_ != nullptr) {
    if (!value_->is_object()) refuse_type("an object");
    const auto found = value_->find(key);
    if (found != value_->end() && !found->is_null()) member = &*found;
  }
  return {member, file_, place_.empty() ? std::string(key) : fmt::format("{}.{}", place_, key)};
}

std::size_t Json::size() const {
  if (value_ == nullptr) return 0;
  if (!value_->is_array()) refuse_type("an array");
  return value_->size();
}

Json Json::at(std::size_t position) const {
  return {position < size() ? &(*value_)[position] : nullptr, file_,
          fmt::format("{}[{}]", place_, position)};
}

std::vector<Json> Json::items() const {
  std::vector<Json> items;
  for (std::size_t position = 0; position < size(); ++position) items.push_back(at(position));
  return items;
}

std::uint32_t Json::position_in(const Json& list) const {
  const std::uint64_t position = whole();
  if (position >= list.size()) {
    refuse("there is no {}[{}]: that list has {}", list.place_, position, list.size());
  }
  return static_cast<std::uint32_t>(position);
}

Json Json::item_of(const Json& list) const { return list.at(position_in(list)); }

Json Json::reached_from(const Json& link) const {
  return {value_, file_, fmt::format("{} -> {}", link.place_, place_)};
}

std::uint64_t Json::whole() const {
  const double number = value_ != nullptr && value_->is_number() ? value_->get<double>() : -1;
  if (number < 0 || number != std::floor(number)) refuse_type("a whole number from 0 up");
  if (number >= 0x1p53) refuse("{} is too large", number);
  return static_cast<std::uint64_t>(number);
}

std::uint64_t Json::whole_or(std::uint64_t fallback) const { return *this ? whole() : fallback; }

float Json::number() const {
  if (value_ == nullptr || !value_->is_number()) refuse_type("a number");
  const auto number = value_->get<double>();
  // The largest float is often written with its last digit rounded up.
  constexpr double largest = std::numeric_limits<float>::max();
  if (std::abs(number) > largest * 1.000001) refuse("{} is too large", number);
  return static_cast<float>(std::clamp(number, -largest, largest));
}

float Json::number_or(float fallback) const { return *this ? number() : fallback; }

std::vector<float> Json::numbers() const {
  std::vector<float> numbers(size());
  read_into(numbers);
  return numbers;
}

std::string_view Json::text() const {
  if (value_ == nullptr || !value_->is_string()) refuse_type("a string");
  return value_->get_ref<const std::string&>();
}

std::string_view Json::text_or(std::string_view fallback) const {
  return *this ? text() : fallback;
}

bool Json::flag_or(bool fallback) const {
  if (value_ == nullptr) return fallback;
  if (!value_->is_boolean()) refuse_type("true or false");
  return value_->get<bool>();
}

void Json::read_into(std::span<float> numbers) const {
  if (value_ == nullptr) return;
  if (size() != numbers.size()) refuse("this has {} numbers, not {}", size(), numbers.size());
  for (std::size_t position = 0; position < numbers.size(); ++position) {
    numbers[position] = at(position).number();
  }
}

std::string Json::spelling() const { return value_ != nullptr ? value_->dump() : "null"; }

std::string as_json_string(std::string_view text) {
  return nlohmann::json(text).dump(-1, ' ', false, nlohmann::json::error_handler_t::replace);
}

}  // namespace daedal::gltf
