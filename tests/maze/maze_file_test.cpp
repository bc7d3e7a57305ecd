// Maze files: each dialect, the ways people save them, and what damaged ones are told.
#include <fmt/core.h>

#include <daedal/files.hpp>

#include "mazes.hpp"

namespace daedal::maze {
namespace {

using test::fails_with;

const std::string drawing =
    "o---o---o---o\n"
    "|       | G |\n"
    "o   o---o   o\n"
    "|     S     |\n"
    "o---o---o---o\n";

const std::string table =
    "0 0 0 0 1 1\n"
    "0 1 1 0 0 1\n"
    "1 0 1 0 1 0\n"
    "1 1 1 1 1 0\n"
    "2 0 0 1 1 0\n"
    "2 1 1 1 0 1\n";

// What `table` holds.
Maze unmarked() {
  Maze maze({3, 2});
  maze.set_wall({0, 0}, Direction::north, false);
  maze.set_wall({0, 0}, Direction::east, false);
  maze.set_wall({1, 0}, Direction::east, false);
  maze.set_wall({2, 0}, Direction::north, false);
  maze.set_wall({0, 1}, Direction::east, false);
  return maze;
}

// What `drawing` holds.
Maze marked() {
  Maze maze = unmarked();
  maze.set_start({1, 0});
  maze.set_goals(std::vector<Cell>{{2, 1}});
  return maze;
}

std::string replaced(std::string text, std::string_view from, std::string_view to) {
  for (std::size_t at = 0; (at = text.find(from, at)) != std::string::npos; at += to.size()) {
    text.replace(at, from.size(), to);
  }
  return text;
}

std::string utf16(std::string_view text, bool big_endian) {
  std::string bytes;
  for (const char letter : text)
    bytes += big_endian ? std::string{0, letter} : std::string{letter, 0};
  return bytes;
}

std::string binary_of(const Maze& maze) {
  std::string bytes;
  for (int x = 0; x < maze.size().width; ++x) {
    for (int y = 0; y < maze.size().height; ++y) {
      const auto wall = [&](Direction side) { return int{maze.has_wall({x, y}, side)}; };
      bytes += static_cast<char>(wall(Direction::north) + 2 * wall(Direction::east) +
                                 4 * wall(Direction::south) + 8 * wall(Direction::west));
    }
  }
  return bytes;
}

std::vector<std::string> ways_of_saving(const std::string& text) {
  return {text,
          replaced(text, "\n", "\r\n"),
          replaced(text, "\n", "\r"),
          replaced(text, "\n", "  \n\n"),
          replaced(text, " ", "\xC2\xA0"),
          "\t" + replaced(text, "\n", "\n\t"),
          text.substr(0, text.size() - 1),
          "\xEF\xBB\xBF" + text,
          "\xFF\xFE" + utf16(replaced(text, "\n", "\r\n"), false),
          "\xFE\xFF" + utf16(text, true),
          utf16(text, false),
          "old final, Z\xFCrich\n=====\n2024 10 12 09 30 00\n" + text + "-----\noptimal: 2 moves\n",
          "# one\n" + replaced(text, "\n", "\n// more\n")};
}

testing::AssertionResult is_rejected(const std::string& bytes, std::string_view words) {
  return fails_with(ErrorKind::bad_file, words, [&] { Maze::decode(bytes, "m.txt"); });
}

TEST(MazeFile, ADrawingIsReadHoweverItWasSaved) {
  for (const std::string& bytes : ways_of_saving(drawing)) {
    EXPECT_EQ(Maze::decode(bytes), marked()) << bytes;
  }
}

TEST(MazeFile, ATableIsReadHoweverItWasSaved) {
  for (const std::string& bytes : ways_of_saving(table)) {
    EXPECT_EQ(Maze::decode(bytes), unmarked()) << bytes;
  }
  for (const char* separator : {",", ";", "\t", ", ", ".0,"}) {
    EXPECT_EQ(Maze::decode(replaced("x y N E S W\n" + table, " ", separator)), unmarked());
  }
  EXPECT_EQ(Maze::decode(replaced(table, "\n", " note\n")), unmarked());
  EXPECT_EQ(Maze::decode(table.substr(24) + table.substr(0, 24)), unmarked());
}

TEST(MazeFile, AHeaderGivesTheOrderOfATablesColumns) {
  const Maze two_cells = Maze::decode("0 0 1 0 1 1\n1 0 1 1 1 0\n");
  EXPECT_EQ(Maze::decode("x,y,N,S,E,W\n0,0,1,1,0,1\n1,0,1,1,1,0\n"), two_cells);
  EXPECT_EQ(Maze::decode("West South East North Y X\n1 1 0 1 0 0\n0 1 1 1 0 1\n"), two_cells);
  EXPECT_TRUE(is_rejected("x y n e s w\n", "m.txt: the table has no rows"));
}

TEST(MazeFile, DrawingsDifferInPostsMarksAndSpacing) {
  EXPECT_EQ(Maze::decode(replaced(drawing, "o", "+")), marked());
  EXPECT_EQ(Maze::decode(replaced(drawing, "o", "O")), marked());
  EXPECT_EQ(Maze::decode(replaced(replaced(drawing, "S", "s"), "G", "g")), marked());
  EXPECT_EQ(Maze::decode(replaced(replaced(drawing, "S", " "), "G", "*")), unmarked());
  EXPECT_EQ(Maze::decode("+-+-+-+\n|   |G|\n+ +-+ +\n|  S  |\n+-+-+-+"), marked());
  EXPECT_EQ(Maze::decode("  " + drawing), marked());
}

TEST(MazeFile, AnUnknownWallStands) {
  EXPECT_EQ(Maze::decode(replaced(replaced(drawing, "| G", ". G"), "   o---o   ", "   o . o   ")),
            marked());
}

TEST(MazeFile, AnEntranceAndAnExitAreClosed) {
  EXPECT_EQ(Maze::decode(replaced(replaced(drawing, " G |", " G"), "|     S", "      S")),
            marked());
}

TEST(MazeFile, BinaryMazesRunColumnByColumn) {
  for (const int side : {16, 32}) {
    Maze maze = random_maze({side, side}, 50, 5);
    maze.set_start({0, 0});
    EXPECT_EQ(Maze::decode(binary_of(maze)), maze);
  }
}

TEST(MazeFile, MarksInABinaryMazesUpperBitsAreIgnoredEvenIfItThenLooksLikeText) {
  Maze maze = random_maze({16, 16}, 50, 5);
  maze.set_start({0, 0});
  for (int marks = 0x10; marks <= 0xF0; marks += 0x10) {
    std::string bytes = binary_of(maze);
    for (char& byte : bytes) byte = static_cast<char>(byte | marks);
    EXPECT_EQ(Maze::decode(bytes), maze) << marks;
  }
  EXPECT_EQ(Maze::decode(binary_of(Maze({32, 32}))), Maze({32, 32}));
  EXPECT_TRUE(is_rejected(std::string(256, ' '), "m.txt: not a maze"));
}

TEST(MazeFile, WhatIsSavedLoadsTheSame) {
  EXPECT_EQ(marked().encode(), drawing);
  const test::TemporaryFolder folder;
  for (const Maze& maze : {Maze({1, 1}), Maze::generate({1, 9}, 1),
                           Maze::generate({max_side, 2}, 2), random_maze({13, 6}, 80, 3)}) {
    maze.save(folder / "maze.maz");
    EXPECT_EQ(Maze::load(folder / "maze.maz"), maze);
  }
}

TEST(MazeFile, ErrorsInADrawingNameTheFileTheLineAndTheCause) {
  EXPECT_TRUE(is_rejected(drawing.substr(0, 56), "m.txt, line 4: the drawing ends before"));
  EXPECT_TRUE(
      is_rejected(drawing.substr(0, 28) + "o   o   o   o", "line 3: the outer wall is open"));
  EXPECT_TRUE(is_rejected(drawing + drawing, "line 6: expected a row of cells"));
  EXPECT_TRUE(
      is_rejected(replaced(drawing, "G", "S"), "line 4: 'S' in column 7 is a second start"));
  EXPECT_TRUE(is_rejected(replaced(drawing, " | G", " ! G"), "line 2: '!' in column 9 should be"));
  EXPECT_TRUE(is_rejected(replaced(drawing, " | G", "|  G"), "line 2: '|' in column 8 is not in"));
  EXPECT_TRUE(is_rejected(replaced(drawing, "G |", "G |   |"), "line 2: the row goes on beyond"));
  EXPECT_TRUE(is_rejected(replaced(drawing, "o   o-", "o x o-"), "line 3: this is neither"));
  EXPECT_TRUE(is_rejected("o---o--o\n", "line 1: the posts are not evenly spaced"));
}

TEST(MazeFile, ErrorsInATableNameTheFileTheLineAndTheCause) {
  EXPECT_TRUE(is_rejected(table + "3 0 1\n", "m.txt, line 7: expected six whole numbers"));
  EXPECT_TRUE(is_rejected(table + "3 0 1 2 1 1\n", "line 7: a wall is 0 or 1, not 2"));
  EXPECT_TRUE(is_rejected(table + "-1 0 1 1 1 1\n", "line 7: x and y must be from 0 to 4095"));
  EXPECT_TRUE(fails_with(ErrorKind::limit, "line 7: x and y must be",
                         [] { Maze::decode(table + "0 4096 1 1 1 1\n"); }));
  EXPECT_TRUE(is_rejected(table + "0 0 0 0 1 1\n", "line 7: cell (0, 0) is listed twice"));
  EXPECT_TRUE(is_rejected(table + "3 0 1 1 1 1\n", "cell (3, 1) of this 4x2 maze has no row"));
  EXPECT_TRUE(is_rejected(replaced(table, "0 1 1 0 0", "0 1 1 0 1"), "line 2: cells (0, 1) and"));
}

TEST(MazeFile, ANewerFormatIsRefusedEvenIfItsDrawingCouldBeRead) {
  EXPECT_EQ(Maze::decode("# daedal maze format: 1\n" + drawing), marked());
  const std::string newer = "# daedal maze format: 2\r\n" + drawing;
  const std::string binary = "# daedal maze format: 2\n" + std::string{'\0', '\1', '\xFF'};
  for (const std::string& bytes : {newer, "\xEF\xBB\xBF" + newer, utf16(newer, true), binary}) {
    EXPECT_TRUE(is_rejected(bytes, "m.txt, line 1: the maze has format 2, which needs a newer"));
  }
  EXPECT_TRUE(is_rejected("# daedal maze format: two\n" + drawing, "must be a whole number"));
}

TEST(MazeFile, OtherFilesAreRefused) {
  EXPECT_TRUE(is_rejected("", "m.txt: the file is empty"));
  EXPECT_TRUE(is_rejected("once upon a time\n", "m.txt: not a maze"));
  EXPECT_TRUE(is_rejected(std::string(255, '\1'), "256 or 1024 bytes, not 255"));
  EXPECT_TRUE(is_rejected(std::string(256, '\1'), "m.txt, byte 1: cells (0, 1) and (0, 0)"));
  std::string wide = "o";
  for (int x = 0; x <= max_side; ++x) wide += "-o";
  EXPECT_TRUE(fails_with(ErrorKind::limit, "4096 cells wide", [&] { Maze::decode(wide); }));
  EXPECT_TRUE(fails_with(ErrorKind::io, "no-such.maz", [] { Maze::load("no-such.maz"); }));
}

TEST(MazeFile, DamageGivesAnErrorOrAMazeThatCanBeSavedAgain) {
  Random random(11);
  int rejected = 0;
  for (const std::string& whole :
       {drawing, table, utf16(drawing, true), binary_of(Maze({16, 16}))}) {
    for (std::size_t at = 0; at < whole.size(); ++at) {
      std::string changed = whole;
      changed[at] = static_cast<char>(random.below(256));
      for (const std::string& bytes : {whole.substr(0, at), whole.substr(at), changed}) {
        try {
          const Maze maze = Maze::decode(bytes);
          EXPECT_EQ(Maze::decode(maze.encode()), maze);
        } catch (const Error& error) {
          EXPECT_EQ(error.kind(), ErrorKind::bad_file) << error.what();
          ++rejected;
        }
      }
    }
  }
  EXPECT_GT(rejected, 1000);
}

class ContestMazes : public testing::Test {
 protected:
  void SetUp() override {
    if (!test::data_folder()) GTEST_SKIP() << "DAEDAL_TEST_DATA is not set";
  }

  static std::filesystem::path folder() { return *test::data_folder() / "micromouse"; }
};

TEST_F(ContestMazes, AllAreSquareAndCanBeSolved) {
  int count = 0;
  for (const auto& entry : std::filesystem::recursive_directory_iterator(folder())) {
    if (entry.is_directory()) continue;
    const Maze maze = Maze::load(entry.path());
    EXPECT_EQ(maze.size().width, maze.size().height) << entry.path();
    EXPECT_EQ(maze.start(), Cell{}) << entry.path();
    EXPECT_GT(maze.shortest_path(), 0) << entry.path();
    ++count;
  }
  EXPECT_GE(count, 31);
}

TEST_F(ContestMazes, BinaryAndDrawnCopiesAgree) {
  for (const char* name : {"1stworld", "japan2017ef", "uk2000f", "us88"}) {
    EXPECT_EQ(Maze::load(folder() / fmt::format("binary/{}.maz", name)),
              Maze::load(folder() / fmt::format("o-plain/{}.txt", name)));
  }
}

TEST_F(ContestMazes, MarkedDrawingsAreWrittenBackByteForByte) {
  for (const char* name : {"o-marked/apec2019.txt", "o-marked/japan2012hef.txt",
                           "plus-marked/09MM2019C_Cheese.maze"}) {
    EXPECT_EQ(Maze::load(folder() / name).encode(),
              replaced(read_file(folder() / name, 1U << 20U), "+", "o"));
  }
}

}  // namespace
}  // namespace daedal::maze
