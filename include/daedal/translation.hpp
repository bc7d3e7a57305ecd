// Messages in the player's language, from gettext `.po` files that are read at run time:
//
//   const daedal::Translator words(engine.files());
//   words.translate_plural("{name} has {count} coin", "{name} has {count} coins", coins,
//                          {{"name", player}});
#pragma once

#include <concepts>
#include <cstdint>
#include <functional>
#include <initializer_list>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

namespace daedal {

class Files;

/// What `{name}` stands for in a message. The value is never searched for further braces.
struct MessageArgument {
  /// Text in UTF-8, or a whole number.
  MessageArgument(std::string_view its_name, std::string_view text) : name(its_name), value(text) {}
  MessageArgument(std::string_view its_name, std::integral auto number)
      : name(its_name), value(std::to_string(number)) {}

  std::string_view name;
  std::string value;
};
/// Written in place: `{{"name", player}, {"level", 3}}`.
using MessageArguments = std::initializer_list<MessageArgument>;

/// Where a translator finds its messages, and in which language.
struct TranslatorDesc {
  /// Holds a file for each language, such as `pt_BR.po`. The engine's own is "daedal/locale".
  /// It is looked for in the layers alone; one on disk starts with "/" or "./".
  std::string_view folder = "locale";
  /// As for `Translator::set_language`.
  std::string_view language{};
  /// Hears of each broken file or entry, with its line. By default standard error does.
  std::function<void(std::string_view)> on_warning{};
};

/// One set of messages. They are written in English, which shows wherever a translation is missing
/// or broken: no file makes it throw. Any threads may call its `const` functions at once.
class Translator {
 public:
  /// `files` must outlive it.
  explicit Translator(const Files& files, const TranslatorDesc& desc = {});
  explicit Translator(const Files&& files, const TranslatorDesc& desc = {}) = delete;
  Translator(Translator&& other) noexcept;
  Translator& operator=(Translator&& other) noexcept;
  ~Translator();

  /// Reads the files for a tag such as "pt_BR", "pt-br" or "pt_BR.UTF-8", or for a list such as
  /// "gl:es". Each message comes from `pt_BR.po`, or else `pt.po`. An empty tag asks the
  /// environment: LANGUAGE, LC_ALL, LC_MESSAGES and LANG.
  void set_language(std::string_view tag);
  /// The first of the files that were read, such as "pt"; with none, "en".
  [[nodiscard]] std::string language() const;
  /// "en", and then each language that has a file, in alphabetical order.
  [[nodiscard]] std::vector<std::string> languages() const;
  /// Whether `language()` is written from right to left, so that a layout should be mirrored.
  [[nodiscard]] bool is_right_to_left() const;

  /// A message in UTF-8, with its arguments filled in. "{{" and "}}" stand for single braces.
  [[nodiscard]] std::string translate(std::string_view message,
                                      MessageArguments arguments = {}) const;
  /// The form that suits `count`, which is also the argument `{count}`.
  [[nodiscard]] std::string translate_plural(std::string_view one, std::string_view many,
                                             std::int64_t count,
                                             MessageArguments arguments = {}) const;
  /// The same, with a context that tells equal English words apart.
  [[nodiscard]] std::string translate_in(std::string_view context, std::string_view message,
                                         MessageArguments arguments = {}) const;
  [[nodiscard]] std::string translate_plural_in(std::string_view context, std::string_view one,
                                                std::string_view many, std::int64_t count,
                                                MessageArguments arguments = {}) const;

 private:
  std::unique_ptr<class TranslatorState> state_;
};

}  // namespace daedal
