#include "scene/placed_model.hpp"

#include "core/geometry.hpp"
#include "scene/keyframes.hpp"
#include "scene/posing.hpp"
#include "scene/scene_graph.hpp"

namespace daedal {
namespace {

// Where the first skeleton rests, if that is so far from the model's origin that floats would lose
// its shape; else 0.
glm::vec3 skeleton_anchor(const ModelDesc& model) {
  constexpr float far = 1024;
  if (model.skins.empty() || model.skins[0].joints.empty()) return {};
  glm::vec4 place(0, 0, 0, 1);
  for (std::optional node = model.skins[0].joints[0]; node; node = model.nodes[*node].parent) {
    place = to_matrix(model.nodes[*node].transform) * place;
  }
  return is_finite(place) && glm::length(glm::vec3(place)) > far ? glm::vec3(place)
                                                                 : glm::vec3(0.0F);
}

}  // namespace

PlacedModel::PlacedModel(std::shared_ptr<const Rig> rig, Node root)
    : rig_(std::move(rig)), root_(root), anchor_(skeleton_anchor(rig_->desc)), animator_(*rig_) {
  if (!desc().skins.empty()) node_matrices_.assign(desc().nodes.size(), glm::mat4(1.0F));
}

void PlacedModel::add_nodes(SceneGraph& graph) {
  nodes_.reserve(desc().nodes.size());
  for (const ModelNode& source : desc().nodes) take_node(graph, graph.add(parent_of(source)));
}

void PlacedModel::take_node(SceneGraph& graph, SceneNode& node) {
  const auto number = static_cast<std::uint32_t>(nodes_.size());
  const ModelNode& source = desc().nodes[number];
  if (source.light) graph.give_light(node, *source.light);
  node.transform = source.transform;
  node.placement = graph.get(root_).placement;
  nodes_.push_back(node.handle);
  for (const ModelPart& part : source.parts) {
    graph.store().check_if_set(part.mesh);
    graph.store().check_if_set(part.material);
    SceneNode& carrier = node.instance ? graph.add_further_part(node) : node;
    graph.set_mesh(carrier, part.mesh, {}, part.material);
    if (source.skin || rig_->morph_tracks[number]) bent_parts_.push_back({carrier.handle, number});
  }
}

void PlacedModel::animate(SceneGraph& graph) {
  animator_.evaluate([&](const Track& track, std::span<const float> value) {
    SceneNode* node = graph.find(nodes_[track.node]);
    if (node == nullptr) return;
    graph.mark_changed(*node);
    if (track.property == AnimatedProperty::position) {
      node->transform.position = {value[0], value[1], value[2]};
    } else if (track.property == AnimatedProperty::rotation) {
      node->transform.rotation = unit_rotation(value);
    } else if (track.property == AnimatedProperty::scale) {
      node->transform.scale = {value[0], value[1], value[2]};
    }
  });
}

void PlacedModel::update_node_matrices(const SceneGraph& graph) {
  for (std::size_t number = 0; number < node_matrices_.size(); ++number) {
    const SceneNode* node = graph.find(nodes_[number]);
    if (node == nullptr) continue;  // A destroyed joint stays as it last was.
    const std::optional<std::uint32_t> parent = desc().nodes[number].parent;
    glm::mat4& matrix = node_matrices_[number];
    if (node->parent != nullptr && node->parent->handle == (parent ? nodes_[*parent] : root_)) {
      matrix = to_matrix(node->transform);
      if (parent) {
        matrix = node_matrices_[*parent] * matrix;
      } else {
        matrix[3] -= glm::vec4(anchor_, 0.0F);
      }
    } else {
      matrix = glm::inverse(glm::dmat4(graph.get(root_).world)) * glm::dmat4(node->world);
      matrix[3] -= glm::vec4(anchor_, 0.0F);
    }
  }
}

void PlacedModel::pose(SceneGraph& graph) {
  update_node_matrices(graph);
  for (const BentPart& part : bent_parts_) {
    SceneNode* node = graph.find(part.node);
    if (node == nullptr || !node->instance) continue;
    Instance& instance = graph.edit_instance(*node);
    Pose& pose = instance.pose;
    const MeshResource* mesh = graph.store().find(instance.mesh);
    if (mesh == nullptr) continue;  // Drawing it throws.

    glm::mat4 world = node->world;
    const std::optional<std::uint32_t> skin = desc().nodes[part.model_node].skin;
    if (skin && mesh->joint_count != 0) {
      world = graph.get(root_).world;
      world[3] = glm::dmat4(world) * glm::dvec4(anchor_, 1);
      if (set_pose_joints(pose, *mesh, desc().skins[*skin], node_matrices_)) world[0] = -world[0];
    } else {
      pose.joints.clear();
    }
    if (const std::optional<std::uint32_t> track = rig_->morph_tracks[part.model_node]) {
      set_pose_morph_weights(pose, *mesh, animator_.value(*track));
    }
    pose.bounds = posed_bounds(pose, *mesh);
    instance.world = world;
    if (!node->has_previous_place) instance.previous_world = world;
  }
}

}  // namespace daedal
