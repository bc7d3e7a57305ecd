// One model in a scene: the nodes that stand for its own, and what moves and bends them.
#pragma once

#include <memory>
#include <string_view>
#include <vector>

#include "scene/animator.hpp"

namespace daedal {

class SceneGraph;
struct SceneNode;

// It names nodes by handle, as the user may destroy, move away or change any of them.
class PlacedModel {
 public:
  PlacedModel(std::shared_ptr<const Rig> rig, Node root);

  // Adds the model's nodes under the root, and makes them members of the root's placement.
  void add_nodes(SceneGraph& graph);
  // Follows its rig, which held `before` until now. Nodes whose names are still there are kept.
  void renew(SceneGraph& graph, const Rig& before);
  // How many more lights the scene would have after that.
  [[nodiscard]] std::ptrdiff_t further_lights(const SceneGraph& graph, const ModelDesc& next) const;
  // Writes the animator's values to the nodes.
  void animate(SceneGraph& graph);
  // Rewrites the poses of skinned and morphed instances. World matrices must be up to date.
  void pose(SceneGraph& graph);

  [[nodiscard]] bool bends() const { return !bent_parts_.empty(); }
  [[nodiscard]] Node root() const { return root_; }
  [[nodiscard]] bool places(const Rig& rig) const { return rig_.get() == &rig; }
  [[nodiscard]] const ModelDesc& desc() const { return rig_->desc; }
  // One for each of the model's.
  [[nodiscard]] const std::vector<Node>& nodes() const { return nodes_; }
  [[nodiscard]] Animator& animator() { return animator_; }

  bool awaits_pose = false;

 private:
  struct BentPart {
    Node node;
    std::uint32_t model_node = 0;
  };

  [[nodiscard]] Node parent_of(const ModelNode& source) const {
    return source.parent ? nodes_[*source.parent] : root_;
  }
  // Makes a bare node stand for the next of the model's.
  void take_node(SceneGraph& graph, SceneNode& node);
  [[nodiscard]] std::vector<bool> parts_in_place(const SceneGraph& graph,
                                                 const ModelDesc& before) const;
  void update_node_matrices(const SceneGraph& graph);

  std::shared_ptr<const Rig> rig_;
  Node root_;
  std::vector<Node> nodes_;
  std::vector<BentPart> bent_parts_;
  // Only for skins. They count from the anchor, a point in the root's space, so that they stay
  // precise far from the origin.
  glm::vec3 anchor_;
  std::vector<glm::mat4> node_matrices_;
  Animator animator_;
};

}  // namespace daedal
