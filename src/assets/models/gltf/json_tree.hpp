// JSON that is built by assignment, for writing.
#pragma once

#include <glm/vec4.hpp>
#include <list>
#include <span>
#include <string>
#include <string_view>

namespace daedal::gltf {

// An empty object until it is given members, items or a value. References to its parts stay valid.
class JsonTree {
 public:
  // The member with this key, which is made if need be.
  JsonTree& operator[](std::string_view key);
  // A new last item.
  JsonTree& append();
  // How many members or items there are.
  [[nodiscard]] std::size_t size() const { return children_.size(); }

  void set_whole(std::size_t number);
  void set_number(float number);
  void set_numbers(std::span<const float> numbers);
  template <glm::length_t Length>
  void set_vector(const glm::vec<Length, float>& vector) {
    set_numbers({&vector.x, Length});
  }
  void set_text(std::string_view text);
  void set_flag(bool flag);
  // Adds the member `name`, unless that is empty.
  void set_name(std::string_view name);

  void write_to(std::string& text) const;

 private:
  std::string key_;
  std::string value_;
  std::list<JsonTree> children_;
  bool is_array_ = false;
};

}  // namespace daedal::gltf
