// Text, rectangles and images on top of a picture.
#pragma once

#include <daedal/error.hpp>
#include <daedal/handle.hpp>
#include <daedal/math.hpp>
#include <functional>
#include <memory>
#include <string>
#include <string_view>

namespace daedal {

class Engine;

/// Where a line lies in its text's box.
enum class TextAlignment {
  start,  ///< Left in a left-to-right paragraph, right in a right-to-left one.
  center,
  end,  ///< The opposite of `start`.
  left,
  right,
};

/// Which way a paragraph runs. Words of either direction read properly in both.
enum class TextDirection {
  automatic,  ///< As its first letter does; left to right if it has none.
  left_to_right,
  right_to_left,
};

/// Paragraphs in a box. Here and below, lengths are in points, places count from the picture's top
/// left corner, and colours are linear with straight alpha, as a material's are.
struct Text {
  /// UTF-8, in which bad bytes show as U+FFFD. A line break ends a paragraph.
  std::string_view text{};
  /// The box's top left corner.
  glm::vec2 position{0.0F};
  /// The height of the font's em.
  float size = 16.0F;
  glm::vec4 color{1.0F};
  /// The box's width, at which lines wrap. With `infinity` it is that of the longest line.
  float width = infinity;
  TextAlignment alignment = TextAlignment::start;
  TextDirection direction = TextDirection::automatic;
  /// The height of a line, as a multiple of `size`.
  float line_height = 1.25F;
};

/// An area of one colour. Its edges move to the nearest boundary between pixels.
struct Rectangle {
  /// Of its top left corner.
  glm::vec2 position{0.0F};
  glm::vec2 size{0.0F};
  glm::vec4 color{1.0F};
  float corner_radius = 0.0F;
};

/// A texture, stretched over a rectangle. Its `Filter` makes it smooth or pixelated.
struct Sprite {
  Texture texture{};
  /// As for a `Rectangle`.
  glm::vec2 position{0.0F};
  glm::vec2 size{0.0F};
  /// Multiplies the texture's colours.
  glm::vec4 tint{1.0F};
  float corner_radius = 0.0F;
  /// The texture coordinates at the top left and bottom right corners, each from 0 to 1.
  glm::vec2 uv_min{0.0F};
  glm::vec2 uv_max{1.0F};
};

/// How an overlay reports trouble.
struct OverlayDesc {
  /// Hears once of each fallback font that cannot be used. Without it, errors go to standard error.
  std::function<void(const Error&)> on_font_error{};
};

/// A list of things to draw, each over those before it. `View::overlay` shows it. Keep one and fill
/// it anew for each frame: it remembers shaped text and glyphs. It must not outlive its engine, and
/// belongs to the thread that uses that.
class Overlay {
 public:
  /// Starts empty, with the built-in font.
  explicit Overlay(Engine& engine, const OverlayDesc& desc = {});
  Overlay(Overlay&& other) noexcept;
  Overlay& operator=(Overlay&& other) noexcept;
  ~Overlay();

  /// Pixels to a point, for what is added from now on; at first 1. See `Window::scale`.
  void set_scale(float scale);
  [[nodiscard]] float scale() const;
  /// The main font from now on: a TrueType or OpenType file among `Engine::files`, which is loaded
  /// once. Empty is the built-in DejaVu Sans. What it lacks comes from the built-in font, and then
  /// from those in the folder `fonts/`.
  void set_font(std::string_view name);

  /// Empties the list. The scale and the font stay.
  void clear();
  /// These copy what they need. If one throws, the list is as it was.
  void add(const Text& text);
  void add(const Rectangle& rectangle);
  void add(const Sprite& sprite);

  /// The width of the longest line and the height of all lines, in points, at any scale.
  [[nodiscard]] glm::vec2 measure(const Text& text) const;
  /// The characters of `text` that no font can show, each once, in UTF-8.
  [[nodiscard]] std::string missing_characters(std::string_view text) const;

 private:
  friend class OverlayState;
  std::unique_ptr<class OverlayState> state_;
};

}  // namespace daedal
