// Main fonts and fallbacks from an engine's files.
#include <string>

#include "overlay/page.hpp"
#include "support/locked_folder.hpp"

namespace daedal::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;

struct Fonts : testing::Test, Page {
  // The middle row of text whose em is ten pixels.
  std::string row_of(std::string_view text) {
    overlay.clear();
    overlay.add({.text = text, .size = 10, .line_height = 1});
    return sketch_of(render({20, 10}))[4];
  }
};

TEST_F(Fonts, TellWhichCharactersTheyLack) {
  EXPECT_EQ(overlay.missing_characters("Olá,\tκόσμε\r\nмир שלום مرحبا\u200F\u2068\u3000"), "");
  EXPECT_EQ(overlay.missing_characters("a二b一二"), "二一");
}

TEST_F(Fonts, FallBackToThoseOfAnyLayerEvenOneMountedLater) {
  EXPECT_NE(row_of("一"), "########............");
  mount_file("fonts/first.TTF", block_font(U"一"));
  mount_file("fonts/second.otf", block_font(U"一二", 3));
  mount_file("fonts/LICENSE.txt", "Not a font.");
  EXPECT_EQ(row_of("一"), "########............");
  EXPECT_EQ(row_of("二"), "###.................");
  EXPECT_EQ(row_of("一二"), "###.......###.......") << "one font for a word, if there is one";
  EXPECT_EQ(overlay.missing_characters("一二三"), "三");
  EXPECT_THAT(font_errors, IsEmpty());
}

TEST_F(Fonts, ShareAWordThatNoneHasAllOf) {
  mount_file("fonts/a.ttf", block_font(U"一"));
  mount_file("fonts/b.ttf", block_font(U"二", 3));
  EXPECT_EQ(row_of("一二"), "########..###.......");
}

TEST_F(Fonts, PutTheMainOneFirstAndTheBuiltInOneNext) {
  const std::string built_in = row_of("a");
  const float width = overlay.measure({"x"}).x;
  mount_file("fonts/fallback.ttf", block_font(U"ax", 3));
  EXPECT_EQ(row_of("a"), built_in);
  use_block_font();
  EXPECT_EQ(row_of("a"), "########............");
  EXPECT_EQ(overlay.measure({"x"}).x, width);
  overlay.set_font("");
  EXPECT_EQ(row_of("a"), built_in);
}

TEST_F(Fonts, ReportABrokenFallbackOnceAndPassOverIt) {
  mount_file("fonts/a.ttf", "Not a font.");
  mount_file("fonts/b.ttf", block_font(U"一二"));
  row_of("plain");
  EXPECT_THAT(font_errors, IsEmpty()) << "it was not needed";
  EXPECT_EQ(row_of("一"), "########............");
  EXPECT_EQ(row_of("二"), "########............");
  EXPECT_THAT(font_errors, ElementsAre(HasSubstr("fonts/a.ttf: it is damaged")));
}

TEST_F(Fonts, ReportAFolderThatCannotBeReadAndUseTheOtherLayers) {
  mount_file("fonts/a.ttf", block_font(U"一"));
  mount_file("fonts/b.ttf", block_font(U"二"));
  const LockedFolder locked(folder, "2/fonts");
  if (!locked.holds()) GTEST_SKIP() << "this user can read every folder";
  EXPECT_EQ(overlay.missing_characters("a一二"), "二");
  EXPECT_THAT(font_errors, ElementsAre(HasSubstr("2/fonts/: Permission denied")));
}

TEST_F(Fonts, FollowAPlayersOverrideUnlessItIsBroken) {
  const std::string built_in = row_of("a");
  mount_file("daedal/fonts/DejaVuSans.ttf", "Not a font.");
  EXPECT_EQ(row_of("a"), built_in);
  EXPECT_THAT(font_errors, ElementsAre(HasSubstr("DejaVuSans.ttf")));
  use_block_font();
  mount_file("block.ttf", block_font(U"a", 3));
  EXPECT_EQ(row_of("a"), "###.................");
}

TEST_F(Fonts, RefuseAMissingOrBrokenMainOneAndKeepTheLast) {
  use_block_font();
  mount_file("empty.ttf", "");
  EXPECT_TRUE(fails_with(ErrorKind::io, "absent.ttf", [&] { overlay.set_font("absent.ttf"); }));
  EXPECT_TRUE(fails_with(ErrorKind::bad_file, "empty.ttf", [&] { overlay.set_font("empty.ttf"); }));
  EXPECT_EQ(row_of("a"), "########............");
}

TEST_F(Fonts, CutShortOrWithAnyByteChangedLeaveTheRestOfTheOverlayAlone) {
  const std::string whole = block_font(U"一");
  mount_file("fonts/damaged.ttf", whole);
  const auto draw = [&](const std::string& bytes) {
    write_file(folder / "1/fonts/damaged.ttf", bytes);
    overlay = Overlay(
        engine, {.on_font_error = [&](const Error& /*error*/) { font_errors.emplace_back(); }});
    overlay.add({.text = "一", .size = 10});
    overlay.add(Rectangle{.size = {1, 1}});
    EXPECT_EQ(sketch_of(render({1, 1})).front(), "#");
  };
  for (std::size_t place = 0; place < whole.size(); ++place) {
    if (place % 8 == 0) draw(whole.substr(0, place));
    std::string changed = whole;
    changed[place] ^= 0x7F;
    draw(changed);
  }
  EXPECT_GT(font_errors.size(), 40);
}

}  // namespace
}  // namespace daedal::test
