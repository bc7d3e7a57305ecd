// From UTF-8 to glyphs in lines: decoding, shaping, direction, wrapping and alignment.
#include <algorithm>
#include <string>
#include <vector>

#include "overlay/page.hpp"
#include "overlay/typesetter.hpp"

namespace daedal::test {
namespace {

using testing::ElementsAre;

std::u32string decoded(std::string_view utf8) {
  std::vector<overlay::Character> characters;
  overlay::decode_text(utf8, characters);
  return {characters.begin(), characters.end()};
}

// The examples of the Unicode Standard's section 3.9.
TEST(Utf8, BadBytesBecomeOneReplacementForEachLongestStart) {
  EXPECT_EQ(decoded("\xC0\xAF\xE0\x80\xBF\xF0\x81\x82z"), std::u32string(8, 0xFFFD) + U'z');
  EXPECT_EQ(decoded("\xED\xA0\x80\xED\xBF\xBF\xED\xAFz"), std::u32string(8, 0xFFFD) + U'z');
  EXPECT_EQ(decoded("\xF4\x91\x92\x93\xFFy\x80\xBFz"),
            std::u32string(5, 0xFFFD) + U"y\uFFFD\uFFFDz");
  EXPECT_EQ(decoded("\xE1\x80\xE2\xF0\x91\x92\xF1\xBFz"), std::u32string(4, 0xFFFD) + U'z');
  EXPECT_EQ(decoded("z\xF0\x9F\x98"), U"z\uFFFD");
}

TEST(Utf8, IsReadAndWrittenAtTheEdgesOfEachLength) {
  const std::string utf8 = "~\u07FF\u0800\uD7FF\uE000\uFFFF\U00010000\U0010FFFF";
  EXPECT_EQ(decoded(utf8), U"~\u07FF\u0800\uD7FF\uE000\uFFFF\U00010000\U0010FFFF");
  std::string written;
  for (const char32_t character : decoded(utf8)) overlay::append_utf8(character, written);
  EXPECT_EQ(written, utf8);
}

TEST(Utf8, ALetterKeepsThirtyAccents) {
  std::string heaped = "a";
  for (int accent = 0; accent < 1000; ++accent) heaped += "\u0301";
  EXPECT_EQ(decoded(heaped + "e\u0301"), U'a' + std::u32string(30, 0x301) + U"e\u0301");
}

const std::string& any_of(const std::vector<std::string>& choices, Random& random) {
  return choices[random.below(static_cast<std::uint32_t>(choices.size()))];
}

struct Layout : testing::Test, Page {
  std::vector<overlay::PlacedGlyph> placed(const Text& text) {
    const auto glyphs = typesetter.set(text).glyphs;
    return {glyphs.begin(), glyphs.end()};
  }

  // From the left, line by line.
  std::vector<std::uint32_t> glyphs_of(const Text& text) {
    std::vector<std::uint32_t> numbers;
    for (const overlay::PlacedGlyph& glyph : placed(text)) numbers.push_back(glyph.glyph);
    return numbers;
  }

  // Each character's own glyph, with no shaping or reordering.
  std::vector<std::uint32_t> one_by_one(std::u32string_view characters) {
    std::vector<std::uint32_t> numbers;
    for (const char32_t character : characters) {
      std::string utf8;
      overlay::append_utf8(character, utf8);
      utf8 += '|';  // A space at the end would have no glyph.
      numbers.push_back(glyphs_of({.text = utf8, .direction = TextDirection::left_to_right}).at(0));
    }
    return numbers;
  }

  // How many glyphs each line has, where each is an em wide.
  std::vector<int> line_lengths(std::string_view text, float ems) {
    use_blocks();
    const Text set{.text = text, .size = 1, .width = ems, .line_height = 1};
    std::vector<int> lengths(static_cast<std::size_t>(typesetter.set(set).size.y));
    for (const overlay::PlacedGlyph& glyph : placed(set)) ++lengths.at(std::size_t(glyph.pen.y));
    return lengths;
  }

  void use_blocks() {
    if (layers == 0) use_block_font();
    fonts.set_main("block.ttf");
  }

  overlay::FontSet fonts{engine.files(), [](const Error& error) { ADD_FAILURE() << error.what(); }};
  overlay::Typesetter typesetter{fonts};
};

// In DejaVu Sans, an em has 2048 units and a digit 1303.
TEST_F(Layout, MeasuresWhatTheFontSays) {
  EXPECT_EQ(overlay.measure({.text = "2048", .size = 16}), glm::vec2(4 * 1303 / 128.0F, 20));
  EXPECT_EQ(overlay.measure({.text = "1\n22 \n", .size = 2048, .line_height = 2}),
            glm::vec2(2 * 1303, 3 * 4096));
  EXPECT_EQ(overlay.measure({}), glm::vec2(0, 20));
  const glm::vec2 before = overlay.measure({"any scale"});
  overlay.set_scale(1.75F);
  EXPECT_EQ(overlay.measure({"any scale"}), before);
}

TEST_F(Layout, ReadsTextAsPeopleSaveIt) {
  EXPECT_EQ(overlay.measure({"\uFEFFone\ttwo\r\n3\r4\u20285\x1B"}),
            overlay.measure({"one two\n3\n4\n5"}));
  EXPECT_EQ(glyphs_of({"\uFEFFx\x01\xFF"}), one_by_one(U"x\uFFFD"));
}

TEST_F(Layout, KernsLigatesAndComposes) {
  EXPECT_LT(overlay.measure({"AV"}).x, overlay.measure({"A"}).x + overlay.measure({"V"}).x - 0.5F);
  EXPECT_EQ(glyphs_of({"fi"}), one_by_one(U"\uFB01"));
  EXPECT_EQ(glyphs_of({"e\u0301"}), one_by_one(U"\u00E9"));
}

TEST_F(Layout, OrdersMixedDirectionsAsUnicodeDoes) {
  EXPECT_EQ(glyphs_of({"ab \u05D0\u05D1 cd"}), one_by_one(U"ab \u05D1\u05D0 cd"));
  EXPECT_EQ(glyphs_of({"\u05D0\u05D1 cd 12!"}), one_by_one(U"!cd 12 \u05D1\u05D0"));
  EXPECT_EQ(glyphs_of({"a \u05D0 12 \u05D1."}), one_by_one(U"a \u05D1 12 \u05D0."));
  EXPECT_EQ(glyphs_of({"\u05D0 (\u05D1]"}), one_by_one(U"[\u05D1) \u05D0")) << "mirrored";
  EXPECT_EQ(glyphs_of({"\u2067\u05D0!\u2069 a."}), one_by_one(U"!\u05D0 a.")) << "isolated";
  EXPECT_EQ(glyphs_of({.text = "ab!", .direction = TextDirection::right_to_left}),
            one_by_one(U"!ab"));
  EXPECT_EQ(glyphs_of({.text = "\u05D0\u05D1!", .direction = TextDirection::left_to_right}),
            one_by_one(U"\u05D1\u05D0!"));
}

TEST_F(Layout, IgnoresDirectionControlsThatNestTooDeeply) {
  std::string overrides;
  for (int depth = 0; depth < 30; ++depth) overrides += "\u202E";
  EXPECT_EQ(glyphs_of({overrides + "ab"}), one_by_one(U"ba"));
  EXPECT_EQ(glyphs_of({overrides + "\u202C\u202Eab"}), one_by_one(U"ba"));
  EXPECT_EQ(glyphs_of({overrides + "\u202Eab"}), one_by_one(U"ab"));

  const std::vector<std::string> pieces{"x",      "\u202A", "\u202B", "\u202C", "\u202D",
                                        "\u202E", "\u2066", "\u2067", "\u2068", "\u2069"};
  Random random(5);
  for (int round = 0; round < 300; ++round) {
    std::string jumble;
    for (int count = 0; count < 2 * round; ++count) jumble += any_of(pieces, random);
    EXPECT_EQ(std::ssize(placed({jumble})), std::ranges::count(jumble, 'x'));
  }
}

TEST_F(Layout, WrapsRightToLeftTextInReadingOrder) {
  EXPECT_EQ(glyphs_of({.text = "\u05D0\u05D1 \u05D2\u05D3", .width = 25}),
            one_by_one(U"\u05D1\u05D0\u05D3\u05D2"));
}

// Unicode has a character for each form that a letter takes.
TEST_F(Layout, JoinsArabicLetters) {
  EXPECT_EQ(glyphs_of({"\u0628\u064A\u062A"}), one_by_one(U"\uFE96\uFEF4\uFE91"));
  EXPECT_EQ(glyphs_of({"\u0644\u0627"}), one_by_one(U"\uFEFB")) << "lam and alef";
  EXPECT_EQ(glyphs_of({"\u0628\u200C\u062A"}), one_by_one(U"\u062A\u0628")) << "kept apart";
  EXPECT_EQ(glyphs_of({.text = "\u0628\u064A\u062A", .width = 0}),
            one_by_one(U"\uFE91\uFEF4\uFE96"));
}

TEST_F(Layout, BreaksAtSpacesAndHyphensAndWithinOverlongWords) {
  EXPECT_THAT(line_lengths("ab cd ef", 5), ElementsAre(5, 2));
  EXPECT_THAT(line_lengths("ab cd ef", 4.9F), ElementsAre(2, 2, 2));
  EXPECT_THAT(line_lengths("ab     cd   ", 2), ElementsAre(2, 2));
  EXPECT_THAT(line_lengths("ab-cd", 4), ElementsAre(3, 2));
  EXPECT_THAT(line_lengths("ab -5", 4), ElementsAre(2, 2));
  EXPECT_THAT(line_lengths("a b\u00A0c", 4), ElementsAre(1, 3));
  EXPECT_THAT(line_lengths("a bc ?", 5), ElementsAre(1, 4));
  EXPECT_THAT(line_lengths("ab\u200Bcd", 3), ElementsAre(2, 2));
  EXPECT_THAT(line_lengths("a abcdefa b", 3), ElementsAre(1, 3, 3, 3));
  EXPECT_THAT(line_lengths("ab c\n\nd", 0), ElementsAre(1, 1, 1, 0, 1));
}

TEST_F(Layout, ShowsASoftHyphenOnlyWhereItBreaks) {
  EXPECT_EQ(glyphs_of({"ab\u00ADcd"}), one_by_one(U"abcd"));
  EXPECT_EQ(glyphs_of({.text = "ab\u00ADcd", .width = 33}), one_by_one(U"ab-cd"));
  EXPECT_THAT(line_lengths("a\u00ADbc\u00ADde", 3), ElementsAre(2, 3, 2));
}

TEST_F(Layout, TakesALongRunOfSoftHyphensOnOneLine) {
  std::string run;
  for (int count = 0; count < 30'000; ++count) run += "\u00AD";
  const float one_line = overlay.measure({"W"}).y;
  EXPECT_EQ(overlay.measure({.text = run + "W", .width = 0}).y, 2 * one_line);
}

TEST_F(Layout, BreaksBetweenIdeographsButKeepsTheirPunctuation) {
  EXPECT_THAT(line_lengths("a 一二三四", 4), ElementsAre(4, 2));
  EXPECT_THAT(line_lengths("一二三。四", 3), ElementsAre(2, 3));
  EXPECT_THAT(line_lengths("一二「三」", 3), ElementsAre(2, 3));
}

TEST_F(Layout, KeepsAMarkWithItsLetter) {
  EXPECT_EQ(overlay.measure({.text = "x\u0301\u0323y\u0301", .size = 8, .width = 0}).y, 20);
}

TEST_F(Layout, AlignsByEachParagraphsDirection) {
  use_blocks();
  const auto lefts = [&](TextAlignment alignment, float width = 10) {
    const auto glyphs =
        placed({.text = "a\n\u05D0\nabc", .size = 1, .width = width, .alignment = alignment});
    return std::vector{glyphs[0].pen.x, glyphs[1].pen.x, glyphs[2].pen.x};
  };
  EXPECT_THAT(lefts(TextAlignment::start), ElementsAre(0, 9, 0));
  EXPECT_THAT(lefts(TextAlignment::end), ElementsAre(9, 0, 7));
  EXPECT_THAT(lefts(TextAlignment::center), ElementsAre(4.5F, 4.5F, 3.5F));
  EXPECT_THAT(lefts(TextAlignment::left), ElementsAre(0, 0, 0));
  EXPECT_THAT(lefts(TextAlignment::right), ElementsAre(9, 9, 7));
  EXPECT_THAT(lefts(TextAlignment::start, infinity), ElementsAre(0, 2, 0));
}

// The reference tries one word more at a time.
TEST_F(Layout, FillsEachLineWithAsManyWordsAsFit) {
  const std::vector<std::string> words{"A", "To", "office", "WAVY", "שלום", "مرحبا", "ёж", "3.14"};
  Random random(7);
  for (int round = 0; round < 100; ++round) {
    const float width = random.between(60, 400);
    std::string running = "x";
    std::string broken = "x";
    for (int count = 0; count < 25; ++count) {
      const std::string word = ' ' + any_of(words, random);
      const std::string line = broken.substr(broken.rfind('\n') + 1) + word;
      const bool fits =
          overlay.measure({.text = line, .direction = TextDirection::left_to_right}).x <= width;
      broken += fits ? word : '\n' + word.substr(1);
      running += word;
    }
    const glm::vec2 size = overlay.measure({.text = running, .width = width});
    EXPECT_EQ(size, overlay.measure({.text = broken, .direction = TextDirection::left_to_right}))
        << broken;
    EXPECT_EQ(overlay.measure({.text = running, .width = size.x + 24.1F - 24.1F}), size);
  }
}

TEST_F(Layout, LosesNoLetterOfAnyJumbleAndStaysWithinItsWidth) {
  const std::vector<std::string> pieces{"x",      "x",      "W",      " ",      "-",       "\n",
                                        "(",      ")",      "1",      "\u05D0", "\u0628",  "\u0301",
                                        "\u00AD", "\u200D", "\u202E", "\u202C", "\u2067",  "\u2068",
                                        "\u2069", "一",     "。",     "\xFF",   "\xE2\x80"};
  const std::uint32_t letter = one_by_one(U"x").front();
  Random random(11);
  for (int round = 0; round < 400; ++round) {
    std::string jumble;
    for (int count = 0; count < 40; ++count) jumble += any_of(pieces, random);
    const Text text{.text = jumble, .width = random.between(40, 200)};
    EXPECT_LE(overlay.measure(text).x, text.width + 0.01F) << jumble;
    EXPECT_EQ(std::ranges::count(glyphs_of(text), letter), std::ranges::count(jumble, 'x'))
        << jumble;
  }
}

}  // namespace
}  // namespace daedal::test
