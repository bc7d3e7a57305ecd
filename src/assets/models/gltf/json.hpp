// JSON values that know their place in the file, so that every check can name it.
#pragma once

#include <fmt/core.h>

#include <cstdint>
#include <daedal/error.hpp>
#include <glm/mat4x4.hpp>
#include <memory>
#include <nlohmann/json_fwd.hpp>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace daedal::gltf {

// A value, which may be absent. Asking for a type that it lacks throws. So does asking an absent
// value for anything but members, items or a fallback.
class Json {
 public:
  Json(const nlohmann::json* value, std::string_view file, std::string place)
      : value_(value), file_(file), place_(std::move(place)) {}

  explicit operator bool() const { return value_ != nullptr; }
  // Such as `meshes[2].primitives[0].indices`.
  [[nodiscard]] const std::string& place() const { return place_; }

  [[nodiscard]] bool is_object() const;
  [[nodiscard]] Json operator[](std::string_view key) const;
  [[nodiscard]] Json extension(std::string_view name) const { return (*this)["extensions"][name]; }

  // Of an array. `at` is absent beyond its end.
  [[nodiscard]] std::size_t size() const;
  [[nodiscard]] Json at(std::size_t position) const;
  [[nodiscard]] std::vector<Json> items() const;

  // This value as a position in the array `list`, and the object there.
  [[nodiscard]] std::uint32_t position_in(const Json& list) const;
  [[nodiscard]] Json item_of(const Json& list) const;
  // The same value, for messages that also tell which `link` led to it.
  [[nodiscard]] Json reached_from(const Json& link) const;

  // Below 2^53, so that sums of a few, and products with strides, cannot overflow.
  [[nodiscard]] std::uint64_t whole() const;
  [[nodiscard]] std::uint64_t whole_or(std::uint64_t fallback) const;
  // Finite.
  [[nodiscard]] float number() const;
  [[nodiscard]] float number_or(float fallback) const;
  [[nodiscard]] std::vector<float> numbers() const;
  [[nodiscard]] std::string_view text() const;
  [[nodiscard]] std::string_view text_or(std::string_view fallback) const;
  [[nodiscard]] bool flag_or(bool fallback) const;

  // An array of exactly this many numbers. If it is absent they stay as they are.
  void read_into(std::span<float> numbers) const;
  template <glm::length_t Length>
  [[nodiscard]] glm::vec<Length, float> vector_or(glm::vec<Length, float> fallback) const {
    read_into({&fallback.x, Length});
    return fallback;
  }

  // As JSON text, which is the same for equal values.
  [[nodiscard]] std::string spelling() const;

  template <typename... Arguments>
  [[noreturn]] void refuse(fmt::format_string<Arguments...> format,
                           Arguments&&... arguments) const {
    refuse_as(ErrorKind::bad_file, fmt::format(format, std::forward<Arguments>(arguments)...));
  }
  [[noreturn]] void refuse_as(ErrorKind kind, std::string_view cause) const;

 private:
  [[noreturn]] void refuse_type(std::string_view wanted) const;

  const nlohmann::json* value_;
  std::string_view file_;
  std::string place_;
};

// Owns what its values point to.
class JsonDocument {
 public:
  // Errors call the file `name`, which must outlive this.
  JsonDocument(std::string_view text, std::string_view name);
  JsonDocument(const JsonDocument&) = delete;
  JsonDocument& operator=(const JsonDocument&) = delete;
  ~JsonDocument();

  [[nodiscard]] Json root() const { return {root_.get(), name_, {}}; }

 private:
  std::unique_ptr<nlohmann::json> root_;
  std::string_view name_;
};

// A JSON string. Bytes that are not UTF-8 become the replacement character.
std::string as_json_string(std::string_view text);

}  // namespace daedal::gltf
