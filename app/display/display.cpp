// Laying the display out. For a right-to-left language it is mirrored.
#include "display/display.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <vector>

#include "assets/translations/language_tags.hpp"
#include "display/keys.hpp"
#include "display/maze_map.hpp"
#include "display/palette.hpp"
#include "values.hpp"

namespace daedal::app {
namespace {

// In points.
constexpr glm::vec2 smallest_screen{640, 400};
constexpr glm::vec2 panel_padding{10, 7};
constexpr float panel_margin = 12;
constexpr float panel_radius = 6;
constexpr float letter_size = 13;
constexpr float row_gap = 5;
constexpr float column_gap = 24;
constexpr float map_side = 160;
constexpr float bar_height = 4;

// A right-to-left mark keeps a Latin phrase from running into the next one's number.
std::string_view phrase_separator(const Translator& words) {
  return words.is_right_to_left() ? " \u200F· " : " · ";
}

bool means_english(std::string_view tag) {
  return std::ranges::count(translations::fallback_chain(tag), translations::source_language) > 0;
}

Translator translator_for(const Drawing& drawing) {
  const std::string& wanted = drawing.options.language;
  Translator words(drawing.engine.files(),
                   {.folder = "daedal/locale", .language = wanted, .on_warning = warn});
  if (!wanted.empty() && !means_english(wanted) && words.language() == "en") {
    warn(fmt::format("there is no translation for {}; choose {}", wanted,
                     list_of(words.languages())));
  }
  return words;
}

}  // namespace

Display::Display(const Drawing& drawing, bool is_shown)
    : drawing_(drawing),
      words_(translator_for(drawing)),
      overlay_(drawing.engine, {.on_font_error = [](const Error& error) { warn(error.what()); }}),
      is_shown_(is_shown) {}

void Display::handle(const Input& input) {
  if (input.pressed[Key::f1]) shows_help_ = !shows_help_;
  if (input.pressed[Key::f2]) is_shown_ = !is_shown_;
  if (input.pressed[Key::f3]) choose_next_language();
}

// One that cannot be read is passed over.
void Display::choose_next_language() {
  const std::vector<std::string> languages = words_.languages();
  auto next =
      static_cast<std::size_t>(std::ranges::find(languages, words_.language()) - languages.begin());
  do {
    next = (next + 1) % languages.size();
    words_.set_language(languages[next]);
  } while (next != 0 && words_.language() != languages[next]);
}

std::string Display::status() const {
  return fmt::format("{}", fmt::join(drawing_.subject.readout(words_).status, ", "));
}

const Overlay* Display::prepare(Size size, float pixels_per_point, std::optional<Pace> pace) {
  const glm::vec2 pixels(size.width, size.height);
  const glm::vec2 fit = pixels / smallest_screen;
  const float scale = std::min({pixels_per_point, fit.x, fit.y});
  constexpr float smallest_legible_scale = 0.25F;
  if ((!is_shown_ && !shows_help_) || scale < smallest_legible_scale) return nullptr;
  overlay_.clear();
  overlay_.set_scale(scale);
  screen_ = pixels / scale;

  if (is_shown_) {
    std::string speed(to_string(drawing_.engine.backend()));
    if (pace) {
      speed += phrase_separator(words_);
      // TRANSLATORS: the time that a frame takes, and frames a second.
      speed += words_.translate("{time} ms · {rate} fps",
                                {{"time", fmt::format("{:.1f}", pace->milliseconds)},
                                 {"rate", std::lround(pace->frame_rate)}});
    }
    const float half = screen_.x / 2;
    const float taken = add_label(Corner::top_end, speed, palette::faint, half);
    const Readout readout = drawing_.subject.readout(words_);
    add_label(Corner::top_start,
              fmt::format("{}", fmt::join(readout.status, phrase_separator(words_))), palette::text,
              screen_.x - taken - 3 * panel_margin);
    if (pace) add_label(Corner::bottom_start, words_.translate("F1: keys"), palette::faint, half);
    if (readout.progress && !shows_help_) add_progress(*readout.progress, readout.map);
  }
  if (shows_help_) add_help();
  return &overlay_;
}

const Overlay* Display::prepare_for_file(Size size) {
  constexpr float usual_height = 720;
  return prepare(size, std::max(1.0F, static_cast<float>(size.height) / usual_height),
                 std::nullopt);
}

Text Display::text_of(std::string_view words, glm::vec4 color, float width) const {
  // Names come from files, and may be of any length.
  constexpr std::size_t most_bytes = 1024;
  return {.text = words.substr(0, most_bytes),
          .size = letter_size,
          .color = color,
          .width = width,
          .direction = words_.is_right_to_left() ? TextDirection::right_to_left
                                                 : TextDirection::left_to_right};
}

glm::vec2 Display::add_panel(glm::vec2 position, glm::vec2 content_size) {
  position = glm::round(position);
  overlay_.add(
      Rectangle{position, content_size + 2.0F * panel_padding, palette::panel, panel_radius});
  return position + panel_padding;
}

glm::vec2 Display::add_panel(Corner corner, glm::vec2 content_size) {
  const bool is_at_start = corner == Corner::top_start || corner == Corner::bottom_start;
  const bool is_at_top = corner == Corner::top_start || corner == Corner::top_end;
  const glm::vec2 far = screen_ - panel_margin - content_size - 2.0F * panel_padding;
  return add_panel({is_at_start != words_.is_right_to_left() ? panel_margin : far.x,
                    is_at_top ? panel_margin : far.y},
                   content_size);
}

float Display::add_label(Corner corner, std::string_view words, glm::vec4 color, float room) {
  Text text = text_of(words, color, room - 2 * panel_padding.x);
  const glm::vec2 size = glm::ceil(overlay_.measure(text));
  text.width = size.x;
  text.position = add_panel(corner, size);
  overlay_.add(text);
  return size.x + 2 * panel_padding.x;
}

void Display::add_progress(const Progress& progress, const std::optional<MazeMap>& map) {
  Text caption = text_of(progress.caption, palette::text, map_side);
  const float caption_height = progress.caption.empty() ? 0 : overlay_.measure(caption).y;
  const glm::vec2 plan = map ? map_size(*map, map_side) : glm::vec2(0);
  const float bar_top = row_gap + (map ? std::ceil(plan.y) + 2 * row_gap : 0);
  const float caption_top = bar_top + bar_height + row_gap;
  const float width = map_side;
  const glm::vec2 corner = add_panel(Corner::bottom_end, {width, caption_top + caption_height});
  if (map) add_map(overlay_, *map, corner + glm::vec2((width - plan.x) / 2, row_gap), map_side);

  const float done = width * static_cast<float>(std::clamp(progress.share, 0.0, 1.0));
  const glm::vec2 bar = corner + glm::vec2(0, bar_top);
  overlay_.add(Rectangle{bar, {width, bar_height}, palette::groove, bar_height / 2});
  overlay_.add(Rectangle{bar + glm::vec2(words_.is_right_to_left() ? width - done : 0, 0),
                         {done, bar_height},
                         palette::accent,
                         bar_height / 2});
  caption.position = corner + glm::vec2(0, caption_top);
  overlay_.add(caption);
}

void Display::add_help() {
  struct Row {
    std::string keys;
    std::string action;
    float height;
  };
  const float room = screen_.x - 2 * (panel_margin + panel_padding.x + row_gap) - column_gap;
  std::vector<Row> rows;
  glm::vec2 columns(0);  // The widths of keys and actions.
  float height = row_gap;
  for (const KeyHelp& help : keys_of(drawing_.command)) {
    Row row{words_.translate(help.keys), words_.translate(help.action), 0};
    const glm::vec2 keys = overlay_.measure(text_of(row.keys, {}, 0.45F * room));
    const glm::vec2 action = overlay_.measure(text_of(row.action, {}, 0.55F * room));
    columns = glm::max(columns, glm::ceil(glm::vec2(keys.x, action.x)));
    row.height = std::ceil(std::max(keys.y, action.y)) + row_gap;
    height += row.height;
    rows.push_back(std::move(row));
  }

  const glm::vec2 size(columns[0] + column_gap + columns[1] + 2 * row_gap, height);
  glm::vec2 pen = add_panel((screen_ - size) / 2.0F - panel_padding, size) + row_gap;
  const bool is_mirrored = words_.is_right_to_left();
  for (const Row& row : rows) {
    Text keys = text_of(row.keys, palette::accent, columns[0]);
    Text action = text_of(row.action, palette::text, columns[1]);
    keys.position = pen + glm::vec2(is_mirrored ? columns[1] + column_gap : 0, 0);
    action.position = pen + glm::vec2(is_mirrored ? 0 : columns[0] + column_gap, 0);
    overlay_.add(keys);
    overlay_.add(action);
    pen.y += row.height;
  }
}

}  // namespace daedal::app
