// A .po file: whatever it holds, each message comes out as valid text.
#include <array>

#include "assets/translations/catalogue.hpp"
#include "assets/translations/placeholders.hpp"
#include "reader.hpp"
#include "text/utf8.hpp"

namespace daedal::fuzz {
namespace {

constexpr const char* plural_po = R"po(msgid ""
msgstr ""
"Content-Type: text/plain; charset=ISO-8859-2\n"
"Plural-Forms: nplurals=3; plural=(n==1 ? 0 : n%10>=2 && n%10<=4 && (n%100<12 || n%100>14)"
" ? 1 : 2);\n"

msgid "{a} file"
msgid_plural "{a} files"
msgstr[0] "plik {a}"
msgstr[1] "{count} pliki"
msgstr[2] "{count} plik\303\263w"
)po";

constexpr const char* context_po = R"po(#, fuzzy
msgid "x"
msgstr "y"

msgctxt "door"
msgid "{a} file"
msgstr ""
"{{\"{a}\"}}\n"
#~ msgid "old"
)po";

void use_catalogue(std::string_view bytes) {
  const translations::Catalogue catalogue(bytes, "x.po", [](std::string_view warning) {
    require(warning.starts_with("x.po") && text::is_utf8(warning),
            "a warning names its file, in UTF-8");
  });
  const std::array arguments{MessageArgument("a", "{a}"), MessageArgument("count", 5)};
  for (const char* context : {"", "door"}) {
    for (const std::uint64_t count : {0ULL, 1ULL, 22ULL, 5000ULL, ~0ULL}) {
      if (const std::string* form = catalogue.find(context, "{a} file", count)) {
        require(text::is_utf8(translations::fill_in(*form, arguments)), "a translation is UTF-8");
      }
    }
    if (const std::string* form = catalogue.find(context, "{a} file", std::nullopt)) {
      require(!form->empty(), "a translation is never empty");
    }
  }
}

}  // namespace

Reader translation_reader() {
  return {
      .seeds = {plural_po, context_po},
      .words = {"msgctxt ", "msgid ", "msgid_plural ", "msgstr ", "msgstr[1] ", "{count}", "\\x",
                "\xFF\xFE", "charset=GBK", "charset=CP1255", "&&", "||", "!=", "/n", "%(n-9)"},
      .read = use_catalogue};
}

}  // namespace daedal::fuzz
