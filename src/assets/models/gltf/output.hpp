// A `.glb` file while it is being written: its JSON, and the buffer that accessors point into.
#pragma once

#include <set>
#include <vector>

#include "assets/models/gltf/json_tree.hpp"
#include "assets/models/gltf/vocabulary.hpp"

namespace daedal::gltf {

// What a buffer view is for.
enum class ViewTarget { other = 0, vertices = 34962, indices = 34963 };

class Output {
 public:
  JsonTree& root() { return root_; }

  // Appends an object to `list`, and makes `link` its position.
  static JsonTree& add_linked(JsonTree& list, JsonTree& link);
  // The object of this extension in `owner`. The file then lists the extension as used.
  JsonTree& extension(JsonTree& owner, std::string_view name);
  static JsonTree& own_extras(JsonTree& owner) { return owner["extras"][own_extras_key]; }

  // These store data, and make `link` the position of its view or accessor.
  void add_view(JsonTree& link, std::span<const std::byte> bytes, ViewTarget target);
  JsonTree& add_accessor(JsonTree& link, std::span<const std::byte> bytes, ComponentType type,
                         std::size_t components, ViewTarget target);
  template <typename Value>
  JsonTree& add_floats(JsonTree& link, const std::vector<Value>& values,
                       ViewTarget target = ViewTarget::other) {
    return add_accessor(link, std::as_bytes(std::span(values)), ComponentType::float32,
                        components_of<Value>(), target);
  }

  std::string finish();

 private:
  JsonTree root_;
  std::string binary_;
  std::set<std::string_view> extensions_;
};

}  // namespace daedal::gltf
