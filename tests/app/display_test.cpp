// The heads-up display, and the translations that come with the program.
#include <array>
#include <daedal/engine.hpp>
#include <daedal/files.hpp>
#include <daedal/overlay.hpp>
#include <daedal/translation.hpp>

#include "app/program.hpp"

namespace daedal::test {
namespace {

class Display : public Program {
 protected:
  // The maze in a language, with these flags besides.
  [[nodiscard]] Image shown(const std::string& language, const Words& flags = {}) const {
    return picture(scene + Words{"--overlay", "--language", language} + flags);
  }

  void save_translation(const std::filesystem::path& file, const std::string& words) const {
    std::filesystem::create_directories((folder / file).parent_path());
    write_file(folder / file, "msgid \"own view\"\nmsgstr \"" + words + "\"\n");
  }

  const Words scene{"--size=4x4", "--resolution=640x400"};
};

// Which quarters of two pictures differ: top left, top right, bottom left and bottom right.
std::array<bool, 4> differing_quarters(const Image& one, const Image& other) {
  std::array<bool, 4> differs{};
  const auto [width, height] = one.size();
  for (int y = 0; y < height; ++y) {
    for (int x = 0; x < width; ++x) {
      if (one.at(x, y) != other.at(x, y)) differs[2 * (2 * y / height) + 2 * x / width] = true;
    }
  }
  return differs;
}

TEST_F(Display, IsInFilesOnlyOnRequestAndIsMirroredForArabic) {
  const Image bare = picture(scene);
  EXPECT_EQ(shown("en", {"--no-overlay"}), bare);
  EXPECT_THAT(differing_quarters(shown("en"), bare), testing::ElementsAre(true, true, false, true));
  EXPECT_THAT(differing_quarters(shown("ar"), bare), testing::ElementsAre(true, true, true, false));
}

TEST_F(Display, TakesItsLanguageFromTheEnvironmentUnlessToldOtherwise) {
  const Image german = shown("de");
  EXPECT_NE(german, shown("en"));
  const Words arguments = Words{"maze", "--overlay", "--output=-"} + scene;
  const Words austria{"LANGUAGE=", "LC_ALL=de_AT.UTF-8"};
  EXPECT_EQ(Image::decode(run(arguments, austria).output), german);
  EXPECT_NE(Image::decode(run(arguments + Words{"--language=pt"}, austria).output), german);
}

TEST_F(Display, IsTranslatedForPathsAndMiceToo) {
  maze({"--size=2x2", "--save=m.txt"});
  const auto drawn = [&](const std::string& name, const std::string& language, const Words& rest) {
    const Words flags{name,          "m.txt",        "--overlay",
                      "--language",  language,       "--resolution=320x200",
                      "--samples=1", "--no-shadows", "--output=-"};
    return Image::decode(run(flags + rest).output);
  };
  EXPECT_NE(drawn("path", "de", {}), drawn("path", "en", {}));
  EXPECT_NE(drawn("mouse", "de", {"--", "true"}), drawn("mouse", "en", {"--", "true"}));
}

TEST_F(Display, APlayersFileInAFolderOrAPackIsANewLanguage) {
  save_translation("mod/daedal/locale/pt_BR.po", "meus olhos");
  ASSERT_EQ(run({"pack", "create", "mod", "--output=mod.zip"}).status, 0);
  const Image packed = shown("pt_BR", {"--pack=mod.zip"});
  // All but one message comes from the built-in pt.po.
  EXPECT_THAT(differing_quarters(packed, shown("pt")),
              testing::ElementsAre(true, false, false, false));

  save_translation("home/daedal/daedal/locale/pt_BR.po", "meus olhos");
  const ProcessResult dropped =
      run(Words{"maze", "--overlay", "--language=pt-BR", "--output=-"} + scene,
          {"XDG_DATA_HOME=" + (folder / "home").string()});
  EXPECT_EQ(Image::decode(dropped.output), packed);
}

TEST_F(Display, WarnsOfABrokenEntryAndOfAnUnknownLanguage) {
  save_translation("mod/daedal/locale/nl.po", "{oops}");
  const Words arguments = Words{"maze", "--overlay", "--pack=mod", "--output=-"} + scene;
  const Image english = shown("en");
  const ProcessResult broken = run(arguments + Words{"--language=nl"});
  EXPECT_THAT(broken.errors, testing::HasSubstr("nl.po, line 1: the message has no '{oops}'"));
  EXPECT_EQ(Image::decode(broken.output), english);
  const ProcessResult unknown = run(arguments + Words{"--language=tlh"});
  EXPECT_THAT(unknown.errors, testing::HasSubstr("for tlh; choose en, ar, de, nl or pt"));
  EXPECT_EQ(Image::decode(unknown.output), english);
}

TEST_F(Display, ShowsTheStartOfAnEndlessText) {
  save_translation("mod/daedal/locale/nl.po", std::string(16000, 'a'));
  EXPECT_NE(shown("nl", {"--pack=mod"}), shown("EN"));
}

TEST_F(Program, AFileThatALayerStandsInForIsNeverReplaced) {
  std::filesystem::create_directory(folder / "mod");
  maze({"--size=2x2", "--save=mod/m.txt"});
  maze({"--size=5x1", "--save=m.txt"});
  const std::string before = contents("m.txt");
  const ProcessResult result = run({"maze", "m.txt", "--pack=mod", "--save=m.txt"});
  EXPECT_TRUE(ended_with(2, "would replace the input 'm.txt'", result));
  EXPECT_THAT(result.errors, testing::HasSubstr("write ./m.txt for the file here"));
  EXPECT_TRUE(
      ended_with(1, "the pack would replace it", run({"pack", "create", ".", "--output=m.txt"})));
  EXPECT_EQ(contents("m.txt"), before);
}

TEST(BuiltInTranslations, LoadCleanlyAndTheFontHasAllTheirGlyphs) {
  Engine engine;
  const Overlay overlay(engine);
  ASSERT_EQ(overlay.missing_characters("a迷"), "迷");
  Translator words(engine.files(),
                   {.folder = "daedal/locale",
                    .language = "en",
                    .on_warning = [](std::string_view warning) { ADD_FAILURE() << warning; }});
  ASSERT_GE(words.languages().size(), 4);
  for (const std::string& language : words.languages()) {
    if (language == "en") continue;
    words.set_language(language);
    EXPECT_NE(words.translate("Quit"), "Quit");
    const std::string text = engine.files().read("daedal/locale/" + language + ".po", 1 << 20);
    EXPECT_EQ(overlay.missing_characters(text), "") << language;
  }
}

}  // namespace
}  // namespace daedal::test
