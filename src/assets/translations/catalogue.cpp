// Decoding a .po file, and checking each of its entries.
#include "assets/translations/catalogue.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <daedal/error.hpp>
#include <utility>

#include "assets/translations/placeholders.hpp"
#include "assets/translations/po_file.hpp"
#include "platform/encoding.hpp"
#include "text/text_file.hpp"
#include "text/utf8.hpp"

namespace daedal::translations {
namespace {

constexpr std::size_t max_warnings_for_a_file = 20;
constexpr std::size_t max_catalogue_entries = 200'000;
constexpr std::size_t max_translation_bytes = 16384;  // Well within what an overlay takes.

// The header's "charset=", if it is one that gettext's own tools write.
std::optional<std::string> declared_charset(std::string_view bytes) {
  constexpr std::string_view key = "charset=";
  const std::size_t at = bytes.find(key);
  if (at == std::string_view::npos) return std::nullopt;
  const std::string value = text::in_lower_case(bytes.substr(at + key.size(), 16));
  std::string name =
      value.substr(0, value.find_first_not_of("abcdefghijklmnopqrstuvwxyz0123456789-_"));
  for (const std::string_view family :
       {"iso-8859-", "cp", "windows-", "koi8-", "euc-", "gb", "big5", "shift_jis", "tis-"}) {
    if (name.starts_with(family)) return name;
  }
  return std::nullopt;
}

// An editor that saves in Unicode leaves the header as it was, so the bytes decide first.
std::string decoded(std::string_view bytes) {
  std::optional<std::string> charset;
  if (const std::string_view wide = text::utf16_charset(bytes); !wide.empty()) {
    charset = wide;
  } else if (!text::is_utf8(bytes)) {
    charset = declared_charset(bytes);
  }
  std::optional<std::string> text = charset ? to_utf8(bytes, *charset) : std::nullopt;
  return text ? std::move(*text) : std::string(bytes);
}

// So that a warning can quote a file, whatever that holds, to a terminal.
std::string printable(std::string_view text) {
  std::string shown(text.substr(0, 160));
  // 0xC2 may begin a control character.
  const bool may_keep_letters = text::is_utf8(shown) && shown.find('\xC2') == std::string::npos;
  for (char& byte : shown) {
    const auto code = static_cast<unsigned char>(byte);
    if (code < ' ' || code == 0x7F || (code > 0x7F && !may_keep_letters)) byte = '?';
  }
  return shown;
}

}  // namespace

class Catalogue::Builder {
 public:
  Builder(Catalogue& catalogue, std::string_view name,
          const std::function<void(std::string_view)>& warn)
      : catalogue_(catalogue), name_(name), warn_(warn) {}

  void add(PoEntry&& entry) {
    if (entry.message->empty() && entry.context.empty()) return read_header(entry);
    const auto is_empty = [](const std::string& form) { return form.empty(); };
    if (entry.is_fuzzy || std::ranges::all_of(entry.translations, is_empty)) return;
    if (entry.plural_message && !catalogue_.rule_) return;  // The header had the warning.
    if (const std::string fault = fault_in(entry); !fault.empty()) return skip(entry.line, fault);
    const bool is_new = catalogue_.forms_
                            .try_emplace({std::move(entry.context), std::move(*entry.message)},
                                         std::move(entry.translations))
                            .second;
    if (!is_new) skip(entry.line, "an earlier entry translates this message");
  }

  void skip(std::size_t line, std::string_view cause) {
    if (++faults_ > max_warnings_for_a_file) return;
    warn_(fmt::format("{}, line {}: {}", name_, line, printable(cause)));
  }

  void finish() const {
    if (faults_ <= max_warnings_for_a_file) return;
    warn_(fmt::format("{}: {} more entries are broken", name_, faults_ - max_warnings_for_a_file));
  }

 private:
  void read_header(const PoEntry& entry) {
    if (std::exchange(has_header_, true)) return skip(entry.line, "this is a second header");
    constexpr std::string_view key = "plural-forms:";
    const std::string header = text::in_lower_case(entry.translations.front());
    const std::size_t at = header.find(key);
    if (at == std::string::npos) return;
    const std::string_view rest = std::string_view(header).substr(at + key.size());
    try {
      catalogue_.rule_.emplace(rest.substr(0, rest.find('\n')));
    } catch (const Error& error) {
      skip(entry.line, fmt::format("the header's Plural-Forms is broken: {}", error.what()));
    }
  }

  [[nodiscard]] std::string fault_in(const PoEntry& entry) const {
    if (catalogue_.forms_.size() == max_catalogue_entries) {
      return fmt::format("a file may hold {} entries", max_catalogue_entries);
    }
    std::array<std::string_view, 3> originals{*entry.message};
    if (entry.plural_message) {
      originals = {*entry.message, *entry.plural_message, "{count}"};
      if (entry.translations.size() != catalogue_.rule_->forms()) {
        return fmt::format("the header's Plural-Forms asks for {} forms, and this entry has {}",
                           catalogue_.rule_->forms(), entry.translations.size());
      }
    }
    for (const std::string& form : entry.translations) {
      if (form.empty()) return "one of the plural forms is empty";
      if (form.size() > max_translation_bytes) {
        return fmt::format("a translation may have {} bytes", max_translation_bytes);
      }
      if (!text::is_utf8(form)) return "the translation is not UTF-8; save the file as that";
      if (form.find('\0') != std::string::npos) return "the translation holds a zero byte";
      if (const auto mark = foreign_placeholder(form, originals)) {
        return fmt::format("the message has no '{}'; a plain brace is written twice", *mark);
      }
    }
    return {};
  }

  Catalogue& catalogue_;
  std::string_view name_;
  const std::function<void(std::string_view)>& warn_;
  std::size_t faults_ = 0;
  bool has_header_ = false;
};

Catalogue::Catalogue(std::string_view bytes, std::string_view name,
                     const std::function<void(std::string_view)>& warn) {
  Builder builder(*this, name, warn);
  read_po(decoded(bytes), {.on_entry = [&](PoEntry&& entry) { builder.add(std::move(entry)); },
                           .on_fault = [&](std::size_t line,
                                           std::string_view cause) { builder.skip(line, cause); }});
  builder.finish();
}

const std::string* Catalogue::find(std::string_view context, std::string_view message,
                                   std::optional<std::uint64_t> count) const {
  const auto entry = forms_.find(std::tuple(context, message));
  if (entry == forms_.end()) return nullptr;
  const std::vector<std::string>& forms = entry->second;
  if (!count) return &forms.front();
  if (!rule_ || forms.size() != rule_->forms()) return nullptr;
  const std::optional<std::size_t> form = rule_->form_for(*count);
  return form ? &forms[*form] : nullptr;
}

}  // namespace daedal::translations
