// A hierarchy of things to draw, and the light on them.
#pragma once

#include <cstdint>
#include <daedal/effect.hpp>
#include <daedal/handle.hpp>
#include <daedal/light.hpp>
#include <daedal/math.hpp>
#include <daedal/model.hpp>
#include <daedal/ray.hpp>
#include <functional>
#include <memory>
#include <optional>
#include <span>
#include <string_view>
#include <vector>

namespace daedal {

class Engine;

/// A node's part in shadows. What it opts out of, everything under it does too.
struct Shadows {
  bool casts = true;
  bool receives = true;
};

/// A node, with or without a mesh.
struct NodeDesc {
  /// Null draws nothing. Many nodes may share one.
  Mesh mesh{};
  /// For the mesh's groups that `materials` does not cover. Null is plain white.
  Material material{};
  /// Indexed by `MeshGroup::material`.
  std::span<const Material> materials{};
  /// Relative to the parent.
  Transform transform{};
  /// Null is the top of the scene.
  Node parent{};
  /// As for `Scene::set_visible`.
  bool visible = true;
  Shadows shadows{};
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

/// The place `share` of the way from one to another, as for a frame's `blend` between two ticks.
/// Rotations take the shorter arc, and unlike glm's `slerp` it gives the same bits on every
/// machine. Throws unless `share` is from 0 to 1.
Transform interpolate(const Transform& from, const Transform& to, float share);

/// Owns nodes. It must not outlive its engine, and belongs to the thread that uses that engine.
class Scene {
 public:
  /// Starts with no nodes, and the default `Environment`.
  explicit Scene(Engine& engine);
  Scene(Scene&& other) noexcept;
  Scene& operator=(Scene&& other) noexcept;
  ~Scene();

  /// Adds a node.
  Node add(const NodeDesc& desc);
  /// Adds a node that carries a light. Throws `ErrorKind::limit` past `max_lights`.
  Node add(const Light& light, Node parent = {});
  /// Places a model: a new node, with a node under it for each of the model's own.
  Node add(Model model, Node parent = {});
  /// Removes a node and everything under it. Their meshes and materials stay.
  void destroy(Node node);

  /// Replaces a node's mesh and materials; a null mesh draws nothing. One material is written
  /// `std::array{material}`.
  void set_mesh(Node node, Mesh mesh, std::span<const Material> materials = {});
  /// Replaces the light of a node that was added as one. Throws for any other node.
  void set_light(Node node, const Light& light);
  /// Places a node relative to its parent.
  void set_transform(Node node, const Transform& transform);
  /// Moves a node under another, or to the top for a null parent. It keeps its own transform.
  void set_parent(Node node, Node parent);
  /// Hides or shows a node with everything under it, lights included.
  void set_visible(Node node, bool visible);
  /// Opts a node, and everything under it, out of casting or receiving shadows, or back in.
  void set_shadows(Node node, Shadows shadows);
  /// Sets a node's draw callback; an empty one removes it.
  void set_draw_callback(Node node, DrawCallback callback);
  /// Replaces a node's id. By default nodes count up from 1 in order of creation. On a placed
  /// model it sets the id of all its parts.
  void set_id(Node node, std::uint32_t id);
  /// Overrides a parameter of the effects on a node and on everything under it. The nearest
  /// override wins. Throws if none of the engine's effects has a parameter of that name and type.
  void set_parameter(Node node, std::string_view name, const ParameterValue& value);
  void set_parameter(Node node, Parameter parameter, const ParameterValue& value);
  /// Removes a node's own overrides.
  void clear_parameters(Node node);
  /// Replaces the sky, and the light from all around.
  void set_environment(const Environment& environment);

  /// Starts a clip on a placed model, by its name or its position in `ModelDesc::clips`. It starts
  /// over if it is playing already. Throws if there is no such clip.
  void play(Node model, std::string_view clip, const PlayDesc& desc = {});
  void play(Node model, int clip, const PlayDesc& desc = {});
  /// Jumps to this many seconds into the clip that is playing.
  void seek(Node model, double time);
  /// Returns a placed model to its rest pose, over `fade` seconds.
  void stop(Node model, float fade = 0.0F);
  /// Moves every playing clip, and the `time` that effects see, on by this many seconds.
  void advance(double seconds);
  /// Sets that `time`, which starts at 0. Clips stay where they are.
  void set_time(double seconds);
  /// Motion blur shows how nodes have moved and bent since the last call; so call it before each
  /// frame's changes, and again after a jump. A node that was hidden then, or has been given a mesh
  /// since, counts as still.
  void mark_motion_start();

  /// The first part of a placed model that has this name; a null handle if there is none.
  [[nodiscard]] Node find(Node model, std::string_view name) const;
  /// The cameras of a placed model, where they are now in the world.
  [[nodiscard]] std::vector<Camera> cameras(Node model) const;
  /// Whether `node` names a living node of this scene.
  [[nodiscard]] bool contains(Node node) const;
  /// What `GroundTruth::ids` shows where the node is.
  [[nodiscard]] std::uint32_t id(Node node) const;
  /// Relative to the parent.
  [[nodiscard]] Transform transform(Node node) const;
  /// From the node's space to the world's.
  [[nodiscard]] glm::mat4 world_matrix(Node node) const;
  /// The world box around all visible meshes.
  [[nodiscard]] Bounds bounds() const;
  /// The world box around the visible meshes of a node and everything under it.
  [[nodiscard]] Bounds bounds(Node node) const;
  /// These replace `found` with the visible nodes whose mesh has a world box that touches a box, a
  /// sphere, or what a camera sees in a picture of this size, with a pixel to spare at its sides.
  void find_in_box(const Bounds& box, std::vector<Node>& found) const;
  void find_in_sphere(const glm::vec3& center, float radius, std::vector<Node>& found) const;
  void find_in_view(const Camera& camera, Size size, std::vector<Node>& found) const;

  // These queries meet both sides of every visible triangle, as it is posed, but for those of
  // `ignored` and everything under it. They work on any back end, but throw
  // `ErrorKind::unavailable` in a build without Embree. See docs/ray-queries.md.

  /// The nearest hit.
  [[nodiscard]] std::optional<Hit> cast(const Ray& ray, Node ignored = {}) const;
  /// The same for many. `hits` must be as long as `rays`.
  void cast(std::span<const Ray> rays, std::span<std::optional<Hit>> hits, Node ignored = {}) const;
  /// Whether there is any hit, which is quicker to find.
  [[nodiscard]] bool blocks(const Ray& ray, Node ignored = {}) const;
  /// What shows at a place in a picture, as for `Camera::ray_through`. It passes culled faces.
  [[nodiscard]] std::optional<Hit> pick(const Camera& camera, const glm::vec2& place,
                                        Size size) const;
  /// The first thing that a capsule runs into as it moves by `motion`, however far that is.
  [[nodiscard]] std::optional<Hit> sweep(const Capsule& capsule, const glm::vec3& motion,
                                         Node ignored = {}) const;
  /// Moves a capsule out of what it overlaps, and then by `motion`, along whatever is in the way.
  [[nodiscard]] Slide slide(const Capsule& capsule, const glm::vec3& motion,
                            Node ignored = {}) const;

 private:
  friend class Engine;
  friend class Window;
  std::unique_ptr<class SceneGraph> graph_;
};

}  // namespace daedal
