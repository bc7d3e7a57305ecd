#include "assets/models/gltf/json_tree.hpp"

#include "assets/models/gltf/json.hpp"

namespace daedal::gltf {

JsonTree& JsonTree::operator[](std::string_view key) {
  for (JsonTree& member : children_) {
    if (member.key_ == key) return member;
  }
  children_.emplace_back().key_ = key;
  return children_.back();
}

JsonTree& JsonTree::append() {
  is_array_ = true;
  return children_.emplace_back();
}

void JsonTree::set_whole(std::size_t number) { value_ = std::to_string(number); }

// Readers parse doubles, and the float's own shortest digits can round differently that way.
void JsonTree::set_number(float number) { value_ = fmt::format("{}", double{number}); }

void JsonTree::set_numbers(std::span<const float> numbers) {
  for (const float number : numbers) append().set_number(number);
}

void JsonTree::set_text(std::string_view text) { value_ = as_json_string(text); }

void JsonTree::set_flag(bool flag) { value_ = flag ? "true" : "false"; }

void JsonTree::set_name(std::string_view name) {
  if (!name.empty()) (*this)["name"].set_text(name);
}

void JsonTree::write_to(std::string& text) const {
  if (!key_.empty()) text.append("\"").append(key_).append("\":");
  if (!value_.empty()) {
    text += value_;
    return;
  }
  text += is_array_ ? '[' : '{';
  for (const JsonTree& child : children_) {
    if (&child != &children_.front()) text += ',';
    child.write_to(text);
  }
  text += is_array_ ? ']' : '}';
}

}  // namespace daedal::gltf
