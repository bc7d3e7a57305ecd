// The checks of a model's description.
#include "resources/model.hpp"

#include <algorithm>

#include "core/geometry.hpp"
#include "resources/store.hpp"

namespace daedal {
namespace {

// Runs `check` on each item, and adds the place to what it throws.
template <typename Item, typename Check>
void check_each_of(const std::vector<Item>& items, std::string_view noun, const Check& check) {
  for (std::size_t number = 0; number < items.size(); ++number) {
    try {
      check(items[number], number);
    } catch (const Error& error) {
      fail(error.kind(), "{} {}: {}", noun, number, error.what());
    }
  }
}

void check_model_position(std::string_view noun, std::size_t position, std::size_t count) {
  if (position < count) return;
  fail(ErrorKind::invalid_argument, "it names {} {}, but the model has {}", noun, position, count);
}

bool all_numbers_finite(const std::vector<float>& numbers) {
  return std::ranges::all_of(numbers, [](float number) { return std::isfinite(number); });
}

void check_model_skin(const Skin& skin, const ModelDesc& model) {
  if (skin.inverse_bind_matrices.size() != skin.joints.size()) {
    fail(ErrorKind::invalid_argument, "it has {} joints but {} inverse bind matrices",
         skin.joints.size(), skin.inverse_bind_matrices.size());
  }
  for (const std::uint32_t joint : skin.joints) {
    check_model_position("node", joint, model.nodes.size());
  }
  for (const glm::mat4& matrix : skin.inverse_bind_matrices) {
    for (int column = 0; column < 4; ++column) {
      if (is_finite(matrix[column])) continue;
      fail(ErrorKind::invalid_argument, "its inverse bind matrices must be finite");
    }
  }
}

void check_model_node(const ModelNode& node, std::size_t number, const ModelDesc& model,
                      const ResourceStore& store) {
  if (node.parent && *node.parent >= number) {
    fail(ErrorKind::invalid_argument, "its parent, node {}, must come before it", *node.parent);
  }
  check_transform(node.transform);
  if (node.camera) check_transform({node.camera->position, node.camera->rotation});
  if (node.skin) check_model_position("skin", *node.skin, model.skins.size());
  if (!all_numbers_finite(node.morph_weights)) {
    fail(ErrorKind::invalid_argument, "its morph weights must be finite");
  }
  for (const ModelPart& part : node.parts) {
    const MeshResource& mesh = store.get(part.mesh);
    store.check_if_set(part.material);
    if (node.skin && mesh.joint_count > model.skins[*node.skin].joints.size()) {
      fail(ErrorKind::invalid_argument, "its mesh uses joint {}, but its skin has {} joints",
           mesh.joint_count - 1, model.skins[*node.skin].joints.size());
    }
  }
}

void check_model_channel(const Channel& channel, const ModelDesc& model) {
  check_model_position("node", channel.node, model.nodes.size());
  if (channel.times.empty()) fail(ErrorKind::invalid_argument, "it has no keys");
  if (!all_numbers_finite(channel.times) || !all_numbers_finite(channel.values)) {
    fail(ErrorKind::invalid_argument, "its times and values must be finite");
  }
  if (!std::ranges::is_sorted(channel.times)) {
    fail(ErrorKind::invalid_argument, "its times must not fall");
  }
  const std::size_t values = channel.times.size() * values_per_key(channel);
  if (width_of(channel) == 0 || channel.values.size() != values * width_of(channel)) {
    fail(ErrorKind::invalid_argument, "its {} numbers do not fit its {} keys",
         channel.values.size(), channel.times.size());
  }
}

template <typename T>
void release_living(ResourceStore& store, const std::vector<Handle<T>>& handles) {
  ResourceTable& table = store.table(Handle<T>{});
  for (const Handle<T> handle : handles) {
    if (table.contains(handle.bits)) table.destroy(handle.bits);
  }
}

}  // namespace

ModelHoldings::~ModelHoldings() {
  release_living(store_, materials);
  release_living(store_, textures);
  release_living(store_, meshes);
}

ModelResource::ModelResource(ModelDesc desc, const ResourceStore& store) {
  check_each_of(desc.skins, "the model's skin",
                [&](const Skin& skin, std::size_t) { check_model_skin(skin, desc); });
  check_each_of(desc.nodes, "the model's node", [&](const ModelNode& node, std::size_t number) {
    check_model_node(node, number, desc, store);
  });
  check_each_of(desc.clips, "the model's clip", [&](const Clip& clip, std::size_t) {
    check_each_of(clip.channels, "channel",
                  [&](const Channel& channel, std::size_t) { check_model_channel(channel, desc); });
  });
  rig = std::make_shared<Rig>(std::move(desc));
}

}  // namespace daedal
