#include "assets/models/gltf/output.hpp"

#include "assets/models/gltf/container.hpp"

namespace daedal::gltf {

JsonTree& Output::add_linked(JsonTree& list, JsonTree& link) {
  link.set_whole(list.size());
  return list.append();
}

JsonTree& Output::extension(JsonTree& owner, std::string_view name) {
  extensions_.insert(name);
  return owner["extensions"][name];
}

void Output::add_view(JsonTree& link, std::span<const std::byte> bytes, ViewTarget target) {
  binary_.resize((binary_.size() + 3) / 4 * 4);
  JsonTree& view = add_linked(root_["bufferViews"], link);
  view["buffer"].set_whole(0);
  view["byteOffset"].set_whole(binary_.size());
  view["byteLength"].set_whole(bytes.size());
  if (target != ViewTarget::other) view["target"].set_whole(static_cast<std::size_t>(target));
  binary_.append(reinterpret_cast<const char*>(bytes.data()), bytes.size());
}

JsonTree& Output::add_accessor(JsonTree& link, std::span<const std::byte> bytes, ComponentType type,
                               std::size_t components, ViewTarget target) {
  JsonTree& accessor = add_linked(root_["accessors"], link);
  add_view(accessor["bufferView"], bytes, target);
  accessor["componentType"].set_whole(static_cast<std::size_t>(type));
  accessor["type"].set_text(type_with(components));
  accessor["count"].set_whole(bytes.size() / (components * component_bytes(type)));
  return accessor;
}

std::string Output::finish() {
  for (const std::string_view name : extensions_) root_["extensionsUsed"].append().set_text(name);
  if (!binary_.empty()) root_["buffers"].append()["byteLength"].set_whole(binary_.size());
  std::string json;
  root_.write_to(json);
  return wrap_as_glb(json, binary_);
}

}  // namespace daedal::gltf
