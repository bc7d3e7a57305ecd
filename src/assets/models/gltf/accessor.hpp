// Typed arrays out of a glTF file's buffers: strided, sparse, normalised or decompressed.
#pragma once

#include "assets/models/gltf/buffers.hpp"
#include "assets/models/gltf/vocabulary.hpp"

namespace daedal::gltf {

// Elements in memory, all of which are known to lie within it.
struct Elements {
  const char* first = nullptr;  // Null for zeros.
  std::size_t stride = 0;
  std::size_t count = 0;
  std::size_t components = 1;
  ComponentType type = ComponentType::float32;
  bool normalized = false;
};

class Accessor {
 public:
  // Checks the accessor that `link` names. If given, `decoded` stands in for its buffer view.
  Accessor(const Document& document, const Json& link, const Elements* decoded = nullptr);

  [[nodiscard]] const Json& json() const { return json_; }
  [[nodiscard]] std::size_t count() const { return whole_.count; }
  [[nodiscard]] std::size_t components() const { return whole_.components; }

  // Leaves all other elements out of what is read.
  void narrow(std::size_t first, std::size_t count);

  // A `Value` is made of `Number`s: floats, or whole numbers, which must be stored as such. An
  // element has `components` of them; components that it lacks are 1.
  template <typename Value, typename Number = float>
  [[nodiscard]] std::vector<Value> read(
      std::size_t components = components_of<Value, Number>()) const {
    const std::size_t numbers = count_ * components;
    prepare(components, numbers * sizeof(Number));
    std::vector<Value> values(numbers / components_of<Value, Number>());
    fill(std::span(reinterpret_cast<Number*>(values.data()), numbers), components);
    return values;
  }

  // Lets the next `read` take elements of three components for four.
  void allow_missing_alpha() { may_lack_alpha_ = true; }
  // Makes NaN and infinity read as 0 instead of being refused.
  void forgive_non_finite() { forgives_non_finite_ = true; }

 private:
  void prepare(std::size_t components, std::size_t bytes) const;
  template <typename Number>
  void fill(std::span<Number> numbers, std::size_t components) const;
  template <typename Number>
  void apply_sparse(std::span<Number> numbers, std::size_t components) const;
  [[nodiscard]] Elements located(const Json& owner, Elements elements) const;

  const Document& document_;
  Json json_;
  Elements whole_;
  std::size_t first_ = 0;
  std::size_t count_ = 0;
  bool may_lack_alpha_ = false;
  bool forgives_non_finite_ = false;
};

}  // namespace daedal::gltf
