#include "picker.hpp"

#include <fmt/core.h>

#include <daedal/error.hpp>

#include "command.hpp"
#include "platform/console.hpp"

namespace daedal::app {

void Picker::handle(const Input& input, Exhibit& exhibit, const Camera& camera, Size size) {
  constexpr float longest_click = 3;  // Pixels.
  if (input.pressed[Key::mouse_left]) pressed_at_ = input.pointer;
  if (!pressed_at_) return;
  const bool has_dragged = glm::distance(*pressed_at_, input.pointer) > longest_click;
  if (!has_dragged && input.held[Key::mouse_left]) return;
  try {
    if (!has_dragged) pick(exhibit, camera, size);
  } catch (const Error& error) {
    if (error.kind() != ErrorKind::unavailable) throw;
    warn(error.what());
  }
  pressed_at_.reset();
}

void Picker::pick(Exhibit& exhibit, const Camera& camera, Size size) {
  Scene& scene = exhibit.studio().scene();
  if (scene.contains(picked_)) scene.set_draw_callback(picked_, {});
  description_.clear();
  const std::optional<Hit> hit = scene.pick(camera, *pressed_at_, size);
  if (!hit) return;

  picked_ = hit->node;
  scene.set_draw_callback(picked_, [](DrawParameters& parameters) {
    parameters.tint = {1.0F, 0.75F, 0.5F, 1.0F};
    parameters.emissive = {0.25F, 0.08F, 0.0F};
  });
  const std::string name = exhibit.name_of(picked_);
  description_ = fmt::format("{}{}{}", scene.id(picked_), name.empty() ? "" : " ", name);
  const glm::dvec3 point = glm::dvec3(hit->point) + glm::dvec3(exhibit.origin());
  write_standard_output(fmt::format("node {}: triangle {} at {:.7g},{:.7g},{:.7g}\n", description_,
                                    hit->triangle, point.x, point.y, point.z));
}

}  // namespace daedal::app
