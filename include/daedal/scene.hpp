// A hierarchy of things to draw, and the light on them.
#pragma once

#include <cstdint>
#include <daedal/handle.hpp>
#include <daedal/math.hpp>
#include <functional>
#include <memory>
#include <span>

namespace daedal {

class Engine;

/// The most lights in one scene.
inline constexpr int max_lights = 256;

/// A node, with or without a mesh.
struct NodeDesc {
  Mesh mesh{};
  /// For the mesh's groups that `materials` does not cover. Null is plain white.
  Material material{};
  /// Indexed by `MeshGroup::material`.
  std::span<const Material> materials{};
  /// Relative to the parent.
  Transform transform{};
  Node parent{};
  bool visible = true;
};

enum class LightType { directional, point };

/// A light. Its position and direction are relative to its node.
struct Light {
  LightType type = LightType::directional;
  /// Linear.
  glm::vec3 color{1.0F};
  /// Lux, or candela for a point light. Under pi lux a surface shows exactly its base colour.
  float intensity = pi;
  /// Where a point light is.
  glm::vec3 position{0.0F};
  /// The way that a directional light shines; any length but 0.
  glm::vec3 direction{0.0F, -1.0F, 0.0F};
  /// Metres at which a point light has faded to nothing.
  float range = infinity;
};

/// What surrounds a scene.
struct Environment {
  /// From `Engine::create_skybox`; drawn behind everything.
  Texture skybox{};
  /// The linear colours of a white surface that faces up, and down, where no light shines.
  glm::vec3 sky_light{0.3F};
  glm::vec3 ground_light{0.1F};
};

/// What a draw callback may change. The changes last for one draw.
struct DrawParameters {
  /// Multiplies the base colour.
  glm::vec4 tint{1.0F};
  /// Added to the material's emissive colour.
  glm::vec3 emissive{0.0F};
};

/// Runs on the thread that calls `Engine::render`, each time its node enters a view's queue.
/// Changing the scene or a resource from it throws.
using DrawCallback = std::function<void(DrawParameters&)>;

/// Owns nodes. It must not outlive its engine, and belongs to the thread that uses that engine.
class Scene {
 public:
  explicit Scene(Engine& engine);
  Scene(Scene&& other) noexcept;
  Scene& operator=(Scene&& other) noexcept;
  ~Scene();

  /// Adds a node.
  Node add(const NodeDesc& desc);
  /// Adds a node that carries a light.
  Node add(const Light& light, Node parent = {});
  /// Removes a node and everything under it. Their meshes and materials stay.
  void destroy(Node node);

  /// Replaces a node's mesh and materials; a null mesh draws nothing.
  void set_mesh(Node node, Mesh mesh, std::span<const Material> materials = {});
  /// Replaces the light of a node that was added as one.
  void set_light(Node node, const Light& light);
  /// Places a node relative to its parent.
  void set_transform(Node node, const Transform& transform);
  /// Moves a node under another, or to the top for a null parent. It keeps its own transform.
  void set_parent(Node node, Node parent);
  /// Hides or shows a node with everything under it, lights included.
  void set_visible(Node node, bool visible);
  /// Sets a node's draw callback; an empty one removes it.
  void set_draw_callback(Node node, DrawCallback callback);
  /// Replaces a node's id. By default nodes count up from 1 in order of creation.
  void set_id(Node node, std::uint32_t id);
  void set_environment(const Environment& environment);

  /// Whether `node` names a living node of this scene.
  [[nodiscard]] bool contains(Node node) const;
  [[nodiscard]] std::uint32_t id(Node node) const;
  /// Relative to the parent.
  [[nodiscard]] Transform transform(Node node) const;
  /// From the node's space to the world's.
  [[nodiscard]] glm::mat4 world_matrix(Node node) const;
  /// The world box around all visible meshes.
  [[nodiscard]] Bounds bounds() const;
  /// The world box around the visible meshes of a node and everything under it.
  [[nodiscard]] Bounds bounds(Node node) const;

 private:
  friend class Engine;
  friend class Window;
  std::unique_ptr<class SceneGraph> graph_;
};

}  // namespace daedal
