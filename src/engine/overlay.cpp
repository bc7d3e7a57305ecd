// The public overlay: it joins fonts and a list to an engine.
#include "engine/overlay.hpp"

#include <fmt/core.h>

#include <cfenv>
#include <cstdio>
#include <daedal/overlay.hpp>

#include "core/fail.hpp"
#include "core/float_mode.hpp"
#include "engine/engine_state.hpp"
#include "overlay/list_builder.hpp"

namespace daedal {
namespace {

void print_font_error(const Error& error) {
  fmt::print(stderr, "cannot use a font: {}\n", error.what());
}

}  // namespace

class OverlayState {
 public:
  OverlayState(Engine& engine, const OverlayDesc& desc)
      : fonts(engine.files(), desc.on_font_error ? desc.on_font_error : print_font_error),
        builder(EngineState::of(engine).store(), fonts) {}

  static const OverlayList& list_of(const Overlay& overlay) {
    if (!overlay.state_) fail(ErrorKind::invalid_argument, "a view's overlay has been moved from");
    return overlay.state_->builder.list();
  }

  template <typename Item>
  void add(const Item& item) {
    // Setting the mode takes much longer than adding a rectangle, and only its rounding matters.
    if (std::fegetround() == FE_TONEAREST) return builder.add(item);
    const StandardFloatMode float_mode;
    builder.add(item);
  }

  overlay::FontSet fonts;
  overlay::ListBuilder builder;
};

const OverlayList* overlay_list_of(const View& view) {
  return view.overlay == nullptr ? nullptr : &OverlayState::list_of(*view.overlay);
}

Overlay::Overlay(Engine& engine, const OverlayDesc& desc)
    : state_(std::make_unique<OverlayState>(engine, desc)) {}

Overlay::Overlay(Overlay&& other) noexcept = default;
Overlay& Overlay::operator=(Overlay&& other) noexcept = default;
Overlay::~Overlay() = default;

void Overlay::set_scale(float scale) { state_->builder.set_scale(scale); }
float Overlay::scale() const { return state_->builder.scale(); }
void Overlay::set_font(std::string_view name) { state_->fonts.set_main(name); }

void Overlay::clear() { state_->builder.clear(); }
void Overlay::add(const Text& text) { state_->add(text); }
void Overlay::add(const Rectangle& rectangle) { state_->add(rectangle); }
void Overlay::add(const Sprite& sprite) { state_->add(sprite); }

glm::vec2 Overlay::measure(const Text& text) const {
  const StandardFloatMode float_mode;
  return state_->builder.measure(text);
}

std::string Overlay::missing_characters(std::string_view text) const {
  return state_->fonts.missing_characters(text);
}

}  // namespace daedal
