// Translations: finding the language, choosing a form, and outliving any file.
#include <fmt/core.h>
#include <gtest/gtest.h>
#include <rapidcheck/gtest.h>

#include <array>
#include <daedal/files.hpp>
#include <daedal/translation.hpp>
#include <limits>

#include "assets/translations/catalogue.hpp"
#include "support/locked_folder.hpp"
#include "support/scoped_variable.hpp"
#include "support/support.hpp"
#include "text/utf8.hpp"

namespace daedal::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;

constexpr std::string_view polish_rule =
    "nplurals=3; plural=(n==1 ? 0 : n%10>=2 && n%10<=4 && (n%100<12 || n%100>14) ? 1 : 2);";

std::string po_header(std::string_view rule, std::string_view charset = "UTF-8") {
  return fmt::format(
      "msgid \"\"\nmsgstr \"\"\n\"Content-Type: text/plain; charset={}\\n\"\n"
      "\"Plural-Forms: {}\\n\"\n\n",
      charset, rule);
}

std::string po_entry(std::string_view message, std::string_view translation) {
  return fmt::format("msgid \"{}\"\nmsgstr \"{}\"\n\n", message, translation);
}

std::string polish_files() {
  return "msgid \"{count} file\"\nmsgid_plural \"{count} files\"\nmsgstr[0] \"jeden plik\"\n"
         "msgstr[1] \"{count} pliki\"\nmsgstr[2] \"{count} plików\"\n\n";
}

std::string with_each(std::string_view text, std::string_view from, std::string_view to) {
  std::string result;
  for (std::size_t at = text.find(from); at != std::string_view::npos; at = text.find(from)) {
    result.append(text.substr(0, at)).append(to);
    text.remove_prefix(at + from.size());
  }
  return result.append(text);
}

class Translations : public testing::Test {
 protected:
  Translations() {
    std::filesystem::create_directory(folder / "words");
    files.mount(folder.path());
  }

  void save(const std::string& name, std::string_view text) const {
    write_file(folder / "words" / name, text);
  }

  Translator open(std::string_view language) {
    warnings.clear();
    const auto note = [this](std::string_view warning) { warnings.emplace_back(warning); };
    return Translator(files, {.folder = "words", .language = language, .on_warning = note});
  }

  Translator polish(std::string_view text) {
    save("pl.po", text);
    return open("pl");
  }

  TemporaryFolder folder;
  Files files;
  std::vector<std::string> warnings;
};

TEST_F(Translations, EachMessageFallsBackFromTheCountryToTheLanguageToEnglish) {
  save("pt_BR.po", po_entry("train", "trem") + po_entry("bus", ""));
  save("pt.po", po_entry("train", "comboio") + po_entry("bus", "autocarro"));
  for (const char* tag : {"pt_BR", "pt-br", "PT_br.UTF-8", "pt_BR@euro", "xx:pt_BR"}) {
    const Translator words = open(tag);
    EXPECT_EQ(words.language(), "pt_BR") << tag;
    EXPECT_EQ(words.translate("train"), "trem");
    EXPECT_EQ(words.translate("bus"), "autocarro");
    EXPECT_EQ(words.translate("ship"), "ship");
  }
  EXPECT_EQ(open("pt_PT").translate("train"), "comboio");
  EXPECT_EQ(open("en_GB:pt").translate("train"), "train");
  EXPECT_EQ(open("../words/pt").language(), "en");
  EXPECT_THAT(warnings, IsEmpty());
}

TEST_F(Translations, AFileDroppedInWhileRunningIsANewLanguage) {
  Translator words = open("he");
  EXPECT_EQ(words.language(), "en");
  EXPECT_FALSE(words.is_right_to_left());
  save("HE-il.PO", po_entry("yes", "כן"));
  save("de.po", po_entry("yes", "ja"));
  save("de.po~", "");
  save("game.pot", "");
  EXPECT_THAT(words.languages(), ElementsAre("en", "de", "HE-il"));
  words.set_language("he_IL");
  EXPECT_EQ(words.translate("yes"), "כן");
  EXPECT_TRUE(words.is_right_to_left());
  words.set_language("de");
  EXPECT_EQ(words.translate("yes"), "ja");
}

TEST_F(Translations, ThePlayersFileWinsHoweverItsNameIsSpelled) {
  save("pt_BR.po", po_entry("train", "trem"));
  std::filesystem::create_directories(folder / "player/words");
  write_file(folder / "player/words/pt_br.po", po_entry("train", "piuí"));
  files.mount(folder / "player", Files::Layer::player);
  EXPECT_EQ(open("pt_BR").translate("train"), "piuí");
}

TEST_F(Translations, TheEngineAndTheApplicationHaveSeparateCatalogues) {
  save("de.po", po_entry("paused", "angehalten"));
  EXPECT_EQ(open("de").translate("paused"), "angehalten");
  EXPECT_EQ(open("de").translate("Quit"), "Quit");
  const Translator engines(files, {.folder = "daedal/locale", .language = "de"});
  EXPECT_EQ(engines.translate("paused"), "pausiert");
  const Files unmounted;
  const std::string on_disk = folder / "words";
  EXPECT_EQ(Translator(unmounted, {on_disk, "de"}).translate("paused"), "angehalten");
}

TEST_F(Translations, AFolderThatCannotBeReadCostsOnlyItsOwnLanguages) {
  save("pl.po", po_entry("Yes", "Tak"));
  create_directories(folder / "mod/words");
  write_file(folder / "mod/words/pl.po", po_entry("Yes", "Jasne"));
  files.mount(folder / "mod");
  const LockedFolder locked(folder, "mod/words");
  if (!locked.holds()) GTEST_SKIP() << "this user can read every folder";
  EXPECT_EQ(open("pl").translate("Yes"), "Tak");
  EXPECT_THAT(warnings, ElementsAre(HasSubstr("mod/words/: Permission denied")));
}

TEST_F(Translations, TheEnvironmentNamesTheLanguageInGettextsOrder) {
  for (const char* name : {"de.po", "fr.po", "it.po", "es.po"}) save(name, "");
  using Value = const std::optional<std::string>&;
  const auto chosen = [&](Value list, Value all, Value messages, Value lang) {
    const std::array<ScopedVariable, 4> variables{
        {{"LANGUAGE", list}, {"LC_ALL", all}, {"LC_MESSAGES", messages}, {"LANG", lang}}};
    return open("").language();
  };
  EXPECT_EQ(chosen("xx:de", "fr_FR", "it_IT", "es_ES"), "de");
  EXPECT_EQ(chosen("", "fr_FR.UTF-8", "it_IT", "es_ES"), "fr");
  EXPECT_EQ(chosen(std::nullopt, "", "it_IT", "es_ES"), "it");
  EXPECT_EQ(chosen(std::nullopt, std::nullopt, std::nullopt, "es_MX.UTF-8"), "es");
  EXPECT_EQ(chosen("de", "C", std::nullopt, "es_ES"), "en");
  EXPECT_EQ(chosen("de", std::nullopt, std::nullopt, std::nullopt), "de");
  EXPECT_EQ(chosen(std::nullopt, std::nullopt, std::nullopt, std::nullopt), "en");
}

TEST_F(Translations, ContextsTellEqualWordsApart) {
  const Translator words =
      polish(po_header(polish_rule) + po_entry("Open", "Otwórz") + "msgctxt \"door\"\n" +
             po_entry("Open", "Otwarte") + "msgctxt \"disk\"\n" + polish_files());
  EXPECT_EQ(words.translate("Open"), "Otwórz");
  EXPECT_EQ(words.translate_in("door", "Open"), "Otwarte");
  EXPECT_EQ(words.translate_in("shop", "Open"), "Open");
  EXPECT_EQ(words.translate_plural_in("disk", "{count} file", "{count} files", 2), "2 pliki");
  EXPECT_EQ(words.translate_plural("{count} file", "{count} files", 2), "2 files");
  EXPECT_EQ(words.translate(""), "");
}

TEST_F(Translations, TheHeadersRuleChoosesThePluralForm) {
  const Translator words = polish(po_header(polish_rule) + polish_files());
  const auto counted = [&](std::int64_t count) {
    return words.translate_plural("{count} file", "{count} files", count);
  };
  EXPECT_EQ(counted(0), "0 plików");
  EXPECT_EQ(counted(1), "jeden plik");
  EXPECT_EQ(counted(4), "4 pliki");
  EXPECT_EQ(counted(112), "112 plików");
  EXPECT_EQ(counted(122), "122 pliki");
  EXPECT_EQ(counted(-3), "-3 pliki");
  EXPECT_EQ(counted(std::numeric_limits<std::int64_t>::min()), "-9223372036854775808 plików");
  EXPECT_EQ(words.translate_plural("an egg", "{count} eggs", 1), "an egg");
  EXPECT_EQ(words.translate_plural("an egg", "{count} eggs", 0), "0 eggs");
}

TEST(PluralRules, MeanWhatTheyDoInC) {
  const translations::PluralRule rule(
      "nplurals=9; plural=!(n%3) || n>7 && 99/n ? n+2*3-1>=11==1 : n&&20/n<5 ? 8-n%4-2 : n<=1;");
  for (std::uint64_t n = 0; n < 200; ++n) {
    std::uint64_t form = n <= 1 ? 1 : 0;
    if (n != 0 && 20 / n < 5) form = 6 - n % 4;
    if (n % 3 == 0 || (n > 7 && n <= 99)) form = n >= 6 ? 1 : 0;
    EXPECT_EQ(rule.form_for(n), form) << n;
  }
  EXPECT_FALSE(translations::PluralRule("nplurals=2; plural=1/(n-5000)").form_for(5000));
}

TEST_F(Translations, ArgumentsMayBeReorderedAndStayText) {
  const Translator words = polish(po_entry("{who} ate {what}", "{what}: {{{who}}} %s %n"));
  EXPECT_EQ(words.translate("{who} ate {what}", {{"who", "{what}"}, {"what", 7}}),
            "7: {{what}} %s %n");
  EXPECT_EQ(words.translate("{a} {} { {b", {{"b", 1}}), "{a} {} { {b");
}

TEST_F(Translations, EscapesAndContinuedLinesAreRead) {
  const Translator words = polish(
      "msgid \"\"\n\"a\\n\"\n\"b\"\nmsgstr \"\\\"\\t\" \"\\\\\"\n\"\\303\\xB3\" # a note\n"
      "#, fuzzy\nmsgid \"guess\"\nmsgstr \"x\"\n#, fuzzy\n#~ msgid \"old\"\n#~ msgstr \"x\"\n"
      "msgid \"new\"\nmsgstr \"nowy\"");
  EXPECT_EQ(words.translate("a\nb"), "\"\t\\ó");
  EXPECT_EQ(words.translate("guess"), "guess");
  EXPECT_EQ(words.translate("old"), "old");
  EXPECT_EQ(words.translate("new"), "nowy");
  EXPECT_THAT(warnings, IsEmpty());
}

TEST_F(Translations, FilesAsPeopleSaveThemReadLikeCleanOnes) {
  const auto text = [](std::string_view charset, std::string_view word) {
    return po_header(polish_rule, charset) + po_entry("Open", word);
  };
  const std::string clean = text("UTF-8", "Otwórz");
  std::string utf16 = "\xFF\xFE";
  for (const char byte : text("UTF-8", "Otw\xF3rz")) utf16 += {byte, '\0'};
  for (const std::string& saved :
       {"\xEF\xBB\xBF" + clean, with_each(clean, "\n", "\r\n"), with_each(clean, "\n", "\r"),
        with_each(clean, "\n", " \t\n\n  "), with_each(clean, "\n\n", "\n"),
        with_each(clean, "msg", "Msg"), with_each(clean, " \"", "\xC2\xA0\""), utf16,
        text("ISO-8859-2", "Otw\xF3rz"), text("CP1250", "Otwórz"), text("CHARSET", "Otwórz")}) {
    EXPECT_EQ(polish(saved).translate("Open"), "Otwórz") << saved;
    EXPECT_THAT(warnings, IsEmpty());
  }
}

TEST_F(Translations, ABrokenEntryFallsBackWithAWarningThatNamesItsLine) {
  const std::vector<std::pair<std::string, std::string>> cases{
      {"msgstr \"unclosed\n", "line 5: a closing quote is missing"},
      {"msgstr “curly”\n", "line 5: expected text in straight double quotes"},
      {"msgstr \"a \"b\" c\"\n", "line 5: text follows the closing quote"},
      {"msgstr \"C:\\maps\"\n", "line 5: a backslash must begin an escape"},
      {"msgtsr \"x\"\n", "line 5: expected msgstr"},
      {"msgstr[0] \"x\"\n", "line 5: expected msgstr"},
      {"msgstr \"x\"\nmsgstr \"y\"\n", "line 6: expected msgid"},
      {"", "line 4: the entry has no msgstr"},
      {"msgstr \"{imie}\"\n", "line 4: the message has no '{imie}'"},
      {"msgstr \"{name\"\n", "line 4: the message has no '{name'"},
      {"msgstr \"{\\033[2J}\"\n", "line 4: the message has no '{?[2J}'"},
      {"msgstr \"\xF3\"\n", "line 4: the translation is not UTF-8"},
      {"msgstr \"" + std::string(20000, 'a') + "\"\n", "line 4: a translation may have 16384"},
      {"msgstr \"\\0\"\n", "line 4: the translation holds a zero byte"},
      {"msgid_plural \"x\"\nmsgstr[0] \"y\"\n", "line 4: the header's Plural-Forms asks for 2"},
      {"msgid_plural \"x\"\nmsgstr[0] \"y\"\nmsgstr[1] \"\"\n", "line 4: one of the plural forms"},
      {"msgid_plural \"x\"\nmsgstr[1] \"y\"\n", "line 6: expected msgstr[0]"}};
  for (const auto& [broken, warning] : cases) {
    const Translator words =
        polish(po_entry("yes", "tak") + "msgid \"Hi {name}\"\n" + broken + po_entry("no", "nie"));
    EXPECT_EQ(words.translate("Hi {name}", {{"name", "Ala"}}), "Hi Ala") << broken;
    EXPECT_EQ(words.translate("yes") + words.translate("no"), "taknie") << broken;
    EXPECT_THAT(warnings, ElementsAre(HasSubstr("pl.po, " + warning)));
  }
}

TEST_F(Translations, ABrokenPluralRuleCostsOnlyThePlurals) {
  for (const std::string& rule : std::vector<std::string>{
           "nplurals=INTEGER; plural=EXPRESSION;", "nplurals=3; plural=n", "nplurals=0; plural=0",
           "nplurals=3; plural=1%(n-7)", "nplurals=3; plural=(n>1", "nplurals=3; plural=n>1)",
           "nplurals=3; plural=" + std::string(900, '('), std::string(100'000, '!')}) {
    const Translator words = polish(po_header(rule) + polish_files() + po_entry("no", "nie"));
    EXPECT_EQ(words.translate_plural("{count} file", "{count} files", 5), "5 files");
    EXPECT_EQ(words.translate("no"), "nie");
    EXPECT_THAT(warnings, ElementsAre(HasSubstr("line 1: the header's Plural-Forms is broken")));
  }
}

TEST_F(Translations, AHopelessFileGivesFewWarningsAndEnglish) {
  std::string many;
  for (int entry = 0; entry < 500; ++entry) many += "msgid\n";
  EXPECT_EQ(polish(many).translate("no"), "no");
  ASSERT_EQ(warnings.size(), 21);
  EXPECT_THAT(warnings.back(), HasSubstr("480 more entries are broken"));

  std::filesystem::resize_file(folder / "words/pl.po", std::size_t{17} << 20);
  EXPECT_EQ(open("pl").language(), "en");
  EXPECT_THAT(warnings, ElementsAre(HasSubstr("pl.po")));
}

RC_GTEST_PROP(Catalogues, GiveOnlyValidTextHoweverTheFileIsDamaged, ()) {
  std::string text = po_header(polish_rule) + polish_files() + po_entry("no", "nie");
  for (int edits = *rc::gen::inRange(1, 6); edits > 0; --edits) {
    const auto at = *rc::gen::resize(100, rc::gen::inRange<std::size_t>(0, text.size()));
    text.replace(at, *rc::gen::inRange<std::size_t>(0, 3), 1, *rc::gen::arbitrary<char>());
  }
  const translations::Catalogue catalogue(text, "pl.po", [](std::string_view warning) {
    RC_ASSERT(warning.starts_with("pl.po, line "));
  });
  const std::string* form =
      catalogue.find("", "{count} file", *rc::gen::arbitrary<std::uint64_t>());
  const bool is_sound = form == nullptr || (!form->empty() && text::is_utf8(*form));
  RC_ASSERT(is_sound);
}

}  // namespace
}  // namespace daedal::test
