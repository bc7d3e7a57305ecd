// The public scene's questions about regions. They stand here because scenes do not know frustums.
#include <algorithm>
#include <daedal/scene.hpp>

#include "core/float_mode.hpp"
#include "frame/placement.hpp"
#include "frame/view_checks.hpp"
#include "frame/view_geometry.hpp"

namespace daedal {
namespace {

// `touches` gets boxes relative to `origin`.
template <typename Touches>
void find_nodes(SceneGraph& scene, const glm::vec3& origin, const Touches& touches,
                std::vector<Node>& found) {
  scene.refresh_index();
  found.clear();
  const auto take = [&](const Placement& placement) {
    if (placement.bounds.empty() || !touches(placement.bounds)) return;
    const SceneNode* node = scene.node_of(placement.row);
    found.push_back(node->is_further_part ? node->parent->handle : node->handle);
  };
  scene.index().find(
      SpatialIndex::Among::all,
      [&](const Bounds& box) { return touches(relative_to(box, origin)); },
      [&](std::uint32_t row) { visit_placement(scene, origin, row, take); });
  std::ranges::sort(found, {}, [](Node node) { return HandleBits::unpack(node.bits).index; });
  found.erase(std::unique(found.begin(), found.end()), found.end());
}

}  // namespace

void Scene::find_in_box(const Bounds& box, std::vector<Node>& found) const {
  if (glm::any(glm::isnan(box.min)) || glm::any(glm::isnan(box.max))) {
    fail(ErrorKind::invalid_argument, "a box's corners must be numbers");
  }
  const StandardFloatMode float_mode;
  const auto touches = [&box](const Bounds& other) { return overlap(box, other); };
  find_nodes(*graph_, glm::vec3(0.0F), touches, found);
}

void Scene::find_in_sphere(const glm::vec3& center, float radius, std::vector<Node>& found) const {
  if (!is_finite(center) || !(radius >= 0)) {
    fail(ErrorKind::invalid_argument,
         "a sphere's centre must be finite, and its radius not negative");
  }
  const StandardFloatMode float_mode;
  const auto touches = [&](const Bounds& box) { return distance_between(center, box) <= radius; };
  find_nodes(*graph_, glm::vec3(0.0F), touches, found);
}

void Scene::find_in_view(const Camera& camera, Size size, std::vector<Node>& found) const {
  check_view({.camera = camera});
  if (size.width < 1 || size.height < 1) {
    fail(ErrorKind::invalid_argument, "a view of {}x{} pixels has no shape", size.width,
         size.height);
  }
  const StandardFloatMode float_mode;
  const ViewGeometry geometry(camera, size);
  const auto touches = [&geometry](const Bounds& box) { return geometry.frustum().may_see(box); };
  find_nodes(*graph_, geometry.origin(), touches, found);
}

}  // namespace daedal
