// Finding and filling the `{name}` marks in a message.
#include "assets/translations/placeholders.hpp"

#include <algorithm>
#include <set>

namespace daedal::translations {
namespace {

struct Piece {
  std::string_view text;
  bool is_mark = false;  // From an opening brace to the closing one, if that comes next.
};

Piece take_piece(std::string_view& rest) {
  const auto take = [&](std::size_t length) {
    const std::string_view taken = rest.substr(0, length);
    rest.remove_prefix(taken.size());
    return taken;
  };
  if (rest.starts_with("{{") || rest.starts_with("}}")) return {take(2).substr(1)};
  const std::size_t brace = rest.find_first_of("{}", 1);
  if (!rest.starts_with('{')) return {take(brace)};
  const bool is_closed = brace != std::string_view::npos && rest[brace] == '}';
  return {take(is_closed ? brace + 1 : brace), true};
}

}  // namespace

std::string fill_in(std::string_view message, std::span<const MessageArgument> arguments) {
  std::string text;
  while (!message.empty()) {
    const Piece piece = take_piece(message);
    auto argument = arguments.end();
    if (piece.is_mark && piece.text.ends_with('}')) {
      const std::string_view name = piece.text.substr(1, piece.text.size() - 2);
      argument = std::ranges::find(arguments, name, &MessageArgument::name);
    }
    text += argument == arguments.end() ? piece.text : argument->value;
  }
  return text;
}

std::optional<std::string_view> foreign_placeholder(std::string_view translation,
                                                    std::span<const std::string_view> originals) {
  std::set<std::string_view> known;
  for (std::string_view original : originals) {
    while (!original.empty()) {
      if (const Piece piece = take_piece(original); piece.is_mark) known.insert(piece.text);
    }
  }
  while (!translation.empty()) {
    const Piece piece = take_piece(translation);
    if (piece.is_mark && !known.contains(piece.text)) return piece.text;
  }
  return std::nullopt;
}

}  // namespace daedal::translations
