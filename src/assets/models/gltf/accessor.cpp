#include "assets/models/gltf/accessor.hpp"

#include <algorithm>
#include <cmath>
#include <cstring>
#include <daedal/mesh.hpp>

#include "text/strings.hpp"

namespace daedal::gltf {
namespace {

// Calls `visit` with a value of the C++ type that stores such a component.
template <typename Visit>
void with_stored_type(ComponentType type, const Visit& visit) {
  if (type == ComponentType::int8) visit(std::int8_t{});
  if (type == ComponentType::uint8) visit(std::uint8_t{});
  if (type == ComponentType::int16) visit(std::int16_t{});
  if (type == ComponentType::uint16) visit(std::uint16_t{});
  if (type == ComponentType::uint32) visit(std::uint32_t{});
  if (type == ComponentType::float32) visit(float{});
}

ComponentType read_component_type(const Json& code) {
  const auto type = static_cast<ComponentType>(std::min<std::uint64_t>(code.whole(), 0xFFFF));
  if (component_bytes(type) == 0) code.refuse("{} is not a component type", code.whole());
  return type;
}

std::size_t read_component_count(const Json& type) {
  for (const std::size_t components : {1, 2, 3, 4, 16}) {
    if (type.text() == type_with(components)) return components;
  }
  type.refuse("\"{}\" cannot be used here", text::excerpt_of(type.text()));
}

void require_unsigned(const Json& owner, ComponentType type, std::size_t most_bytes) {
  const bool is_unsigned = type == ComponentType::uint8 || type == ComponentType::uint16 ||
                           type == ComponentType::uint32;
  if (is_unsigned && component_bytes(type) <= most_bytes) return;
  owner["componentType"].refuse("this must be an unsigned type of at most {} bits", 8 * most_bytes);
}

template <typename Stored, typename Number>
void convert_stored(const Elements& from, Number* to, std::size_t step) {
  for (std::size_t element = 0; element < from.count; ++element) {
    const char* bytes = from.first + element * from.stride;
    for (std::size_t component = 0; component < from.components; ++component) {
      Stored stored{};
      std::memcpy(&stored, bytes + component * sizeof stored, sizeof stored);
      Number& number = to[element * step + component];
      number = static_cast<Number>(+stored);
      if constexpr (std::is_integral_v<Stored> && std::is_floating_point_v<Number>) {
        constexpr auto one = static_cast<float>(std::numeric_limits<Stored>::max());
        if (from.normalized) number = std::max(number / one, -1.0F);
      }
    }
  }
}

// Writes each element `step` numbers after the one before.
template <typename Number>
void convert_elements(const Elements& from, Number* to, std::size_t step) {
  if (from.first == nullptr || from.count == 0) return;
  with_stored_type(from.type, [&]<typename Stored>(Stored) {
    if (std::is_same_v<Stored, Number> && from.components == step &&
        from.stride == step * sizeof(Number)) {
      std::memcpy(to, from.first, from.count * from.stride);
    } else if constexpr (std::is_floating_point_v<Number> || std::is_unsigned_v<Stored>) {
      convert_stored<Stored>(from, to, step);
    }
  });
}

Elements slice_of_elements(Elements elements, std::size_t first, std::size_t count) {
  if (elements.first != nullptr) elements.first += first * elements.stride;
  elements.count = count;
  return elements;
}

}  // namespace

Accessor::Accessor(const Document& document, const Json& link, const Elements* decoded)
    : document_(document), json_(link.item_of(document.root["accessors"]).reached_from(link)) {
  if (decoded != nullptr) {
    whole_ = *decoded;
  } else {
    whole_ = {.count = json_["count"].whole(),
              .components = read_component_count(json_["type"]),
              .type = read_component_type(json_["componentType"])};
    if (json_["bufferView"]) whole_ = located(json_, whole_);
  }
  if (whole_.count > max_mesh_elements) {
    json_.refuse_as(ErrorKind::limit, fmt::format("this has {} elements, and the limit is {}",
                                                  whole_.count, max_mesh_elements));
  }
  whole_.normalized = json_["normalized"].flag_or(false);
  count_ = whole_.count;
}

// Finds `elements` by the members `bufferView` and `byteOffset` of `owner`.
Elements Accessor::located(const Json& owner, Elements elements) const {
  const BufferView view = document_.buffers.view(owner["bufferView"]);
  const std::size_t size = elements.components * component_bytes(elements.type);
  elements.stride = view.stride == 0 ? size : view.stride;
  if (elements.stride < size) {
    owner.refuse("its elements take {} bytes, but their stride is {}", size, elements.stride);
  }
  const std::uint64_t offset = owner["byteOffset"].whole_or(0);
  const std::uint64_t end =
      elements.count == 0 ? offset : offset + (elements.count - 1) * elements.stride + size;
  if (end > view.bytes.size()) {
    owner.refuse("its {} elements end at byte {}, but bufferViews[{}] has {}", elements.count, end,
                 owner["bufferView"].whole(), view.bytes.size());
  }
  elements.first = view.bytes.data() + offset;
  return elements;
}

void Accessor::narrow(std::size_t first, std::size_t count) {
  first_ = first;
  count_ = count;
}

void Accessor::prepare(std::size_t components, std::size_t bytes) const {
  if (whole_.components != components && !(may_lack_alpha_ && whole_.components == 3)) {
    json_["type"].refuse("this must be {} here", type_with(components));
  }
  document_.source.reserve_memory(bytes, json_.place());
}

template <typename Number>
void Accessor::apply_sparse(std::span<Number> numbers, std::size_t components) const {
  const Json sparse = json_["sparse"];
  const std::size_t count = sparse["count"].whole();
  if (count > whole_.count) {
    sparse["count"].refuse("this is {}, but there are only {} elements", count, whole_.count);
  }
  const Json indices = sparse["indices"];
  const ComponentType index_type = read_component_type(indices["componentType"]);
  require_unsigned(indices, index_type, sizeof(std::uint32_t));
  const Elements stored_indices = located(indices, {.count = count, .type = index_type});
  const Elements values = located(sparse["values"], slice_of_elements(whole_, 0, count));

  document_.source.reserve_memory(count * sizeof(std::uint32_t), sparse.place());
  std::vector<std::uint32_t> targets(count);
  convert_elements(stored_indices, targets.data(), 1);
  for (std::size_t at = 0; at < count; ++at) {
    const std::size_t target = targets[at];
    if (target >= whole_.count) {
      indices.refuse("index {} is {}, but there are only {} elements", at, target, whole_.count);
    }
    if (target < first_ || target >= first_ + count_) continue;
    convert_elements(slice_of_elements(values, at, 1), &numbers[(target - first_) * components],
                     components);
  }
}

template <typename Number>
void Accessor::fill(std::span<Number> numbers, std::size_t components) const {
  if constexpr (std::is_integral_v<Number>) require_unsigned(json_, whole_.type, sizeof(Number));
  if (whole_.components < components) {
    for (std::size_t at = whole_.components; at < numbers.size(); at += components) numbers[at] = 1;
  }
  convert_elements(slice_of_elements(whole_, first_, count_), numbers.data(), components);
  if (json_["sparse"]) apply_sparse(numbers, components);

  if constexpr (std::is_floating_point_v<Number>) {
    for (std::size_t at = 0; at < numbers.size(); ++at) {
      if (std::isfinite(numbers[at])) continue;
      if (!forgives_non_finite_) json_.refuse("element {} is not finite", first_ + at / components);
      numbers[at] = 0;
    }
  }
}

template void Accessor::fill(std::span<float>, std::size_t) const;
template void Accessor::fill(std::span<std::uint16_t>, std::size_t) const;
template void Accessor::fill(std::span<std::uint32_t>, std::size_t) const;

}  // namespace daedal::gltf
