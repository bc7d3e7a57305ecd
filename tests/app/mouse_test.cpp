// daedal mouse, as a user runs it.
#include <chrono>
#include <daedal/files.hpp>
#include <daedal/maze_layout.hpp>
#include <map>
#include <sstream>
#include <thread>

#include "app/program.hpp"

namespace daedal::test {
namespace {

using testing::HasSubstr;
using TableRow = std::map<std::string, std::string>;

std::vector<TableRow> rows_of_table(const std::string& table) {
  std::istringstream lines(table);
  std::string header;
  std::getline(lines, header);
  std::vector<TableRow> rows;
  for (std::string line; std::getline(lines, line);) {
    std::istringstream names(header);
    std::istringstream values(line);
    TableRow& row = rows.emplace_back();
    for (std::string name; std::getline(names, name, '\t');) std::getline(values, row[name], '\t');
  }
  return rows;
}

class MouseCommand : public Program {
 protected:
  // In each the centre is straight ahead, and the north end is marked as the goal.
  void SetUp() override {
    write_file(folder / "3.txt", "o-o\n| |\no o\n| |\no o\n| |\no-o\n");
    write_file(folder / "5.txt", "o-o\n| |\no o\n| |\no o\n| |\no o\n| |\no o\n| |\no-o\n");
    write_file(folder / "marked.txt", "o-o\n|G|\no o\n| |\no o\n|S|\no-o\n");
  }

  [[nodiscard]] ProcessResult mouse(const Words& flags, const std::string& script) const {
    return run(Words{"mouse"} + flags + Words{"--", "sh", "-c", script});
  }
};

TEST_F(MouseCommand, PrintsARowForEachMaze) {
  const ProcessResult result = mouse({"3.txt", "5.txt"}, "echo moveForward");
  EXPECT_EQ(result.status, 0);
  EXPECT_EQ(result.errors, "");
  EXPECT_THAT(result.output,
              testing::StartsWith(
                  "maze\tsolved\tscore\tbest_run_distance\tbest_run_effective_distance\t"
                  "best_run_turns\tcurrent_run_distance\tcurrent_run_effective_distance\t"
                  "current_run_turns\ttotal_distance\ttotal_effective_distance\ttotal_turns\t"
                  "moves\tcrashes\tend\tseconds\n"
                  "3.txt\ttrue\t2.2\t2\t2\t0\t2\t2\t0\t2\t2\t0\t1\t0\texited\t"));
  EXPECT_THAT(result.output, HasSubstr("\n5.txt\tfalse\t2000\t-1\t-1\t-1\t2\t2\t0\t2\t2\t0\t1\t"));
}

// The first program ends only once the second has run.
TEST_F(MouseCommand, RunsMazesAtOnceAndPrintsThemInOrder) {
  const ProcessResult result =
      mouse({"3.txt", "5.txt", "--jobs", "2"},
            "echo mazeHeight; read n; touch $n; until [ -e 5 ]; do sleep 0.01; done");
  EXPECT_EQ(result.status, 0);
  EXPECT_EQ(rows_of_table(result.output).at(0).at("maze"), "3.txt");
}

TEST_F(MouseCommand, GoesOnAfterABadFileOrRunAndThenFails) {
  const ProcessResult result =
      mouse({"missing.txt", "5.txt", "3.txt", "--log", "{model}.log"},
            "echo mazeHeight; read n; echo moveForward; echo height $n >&2; [ $n = 3 ]");
  EXPECT_EQ(result.status, 1);
  const std::vector<TableRow> rows = rows_of_table(result.output);
  EXPECT_EQ(rows.at(0).at("end"), "error");
  EXPECT_EQ(rows.at(1).at("end"), "failed");
  EXPECT_EQ(rows.at(2).at("solved"), "true");
  EXPECT_THAT(result.errors, HasSubstr("5.txt: the program exited with status 1\n  | height 5\n"));
  EXPECT_THAT(result.errors, HasSubstr("2 of 3 runs failed"));
  EXPECT_EQ(contents("3.log"), "height 3\n");
}

TEST_F(MouseCommand, TakesTheCentreForTheGoalUnlessToldOtherwise) {
  const ProcessResult plain = mouse({"marked.txt"}, "echo moveForward 2");
  EXPECT_EQ(rows_of_table(plain.output).at(0).at("solved"), "false");
  EXPECT_THAT(plain.errors, HasSubstr("--goal marked"));
  const ProcessResult marked = mouse({"marked.txt", "--goal=marked"}, "echo moveForward 2");
  EXPECT_EQ(rows_of_table(marked.output).at(0).at("score"), "3.3");
}

TEST_F(MouseCommand, RefusesWrongUsageBeforeItRunsAnything) {
  EXPECT_TRUE(ended_with(2, "MAZE... -- COMMAND...", run({"mouse", "3.txt", "true"})));
  EXPECT_TRUE(ended_with(2, "MAZE... -- COMMAND...", run({"mouse", "--", "true"})));
  EXPECT_TRUE(ended_with(2, "--timeout", mouse({"3.txt", "--timeout=0"}, "true")));
  EXPECT_TRUE(ended_with(2, "{model}", mouse({"3.txt", "5.txt", "--output=a.png"}, "true")));
  EXPECT_TRUE(ended_with(2, "replace the input", mouse({"3.txt", "--log=3.txt"}, "true")));
  EXPECT_TRUE(ended_with(1, "./absent", run({"mouse", "3.txt", "--", "./absent", "--help"})));
}

TEST_F(MouseCommand, DrawsTheEndOfARunOrAllOfIt) {
  const std::string script = "echo moveForward 2; echo setColor 0 1 g";
  const Words small{"3.txt", "--resolution=48x48", "--camera=top", "--no-shadows"};
  const ProcessResult end = mouse(small + Words{"--output=-"}, script);
  EXPECT_THAT(end.errors, HasSubstr("3.txt\tfalse"));
  const Pixel green = Image::decode(end.output).at(21, 22);
  EXPECT_GT(green.g, green.r + 60);

  // Half a second of driving, and a second of rest.
  EXPECT_EQ(mouse(small + Words{"--output={frame}.png", "--frame-rate=2"}, script).status, 0);
  EXPECT_THAT(files(),
              testing::ElementsAre("0.png", "1.png", "2.png", "3.txt", "5.txt", "marked.txt"));
  EXPECT_NE(contents("0.png"), end.output);
  EXPECT_EQ(contents("2.png"), end.output);
}

TEST_F(MouseCommand, LeavesNoProgramRunningEvenIfItIsKilled) {
  const auto comes_true = [](const auto& condition) {
    for (int i = 0; i < 3000 && !condition(); ++i) {
      std::this_thread::sleep_for(std::chrono::milliseconds(10));
    }
    return condition();
  };
  {
    const ChildProcess daedal(
        command({"mouse", "3.txt", "--", "sh", "-c", "printf $$ >new; mv new id; exec sleep 999"}));
    ASSERT_TRUE(comes_true([&] { return std::filesystem::exists(folder / "id"); }));
  }
  EXPECT_TRUE(comes_true([&] { return !std::filesystem::exists("/proc/" + contents("id")); }));
}

#ifdef DAEDAL_EXAMPLE_MOUSE
TEST_F(MouseCommand, TheExampleRacesAlongAShortestRoute) {
  std::vector<std::filesystem::path> paths;
  for (const std::uint64_t seed : {1, 2, 3}) {
    maze::Maze maze = maze::Maze::generate({9, 6}, seed);
    for (int x = 0; x < 9; x += 2) maze.set_wall({x, x / 2}, maze::Direction::north, false);
    maze.save(paths.emplace_back(folder / (std::to_string(seed) + ".maze")));
  }
  if (const auto data = data_folder()) {
    for (const auto& file : std::filesystem::directory_iterator(*data / "micromouse/binary")) {
      paths.push_back(file);
    }
  }
  const ProcessResult result =
      run(Words{"mouse"} + Words(paths.begin(), paths.end()) + Words{"--", DAEDAL_EXAMPLE_MOUSE});
  const std::vector<TableRow> rows = rows_of_table(result.output);
  ASSERT_EQ(rows.size(), paths.size());
  for (const TableRow& row : rows) {
    maze::Maze maze = maze::Maze::load(row.at("maze"));
    maze.set_start({});
    maze.set_goals(maze::Maze(maze.size()).goals());
    EXPECT_EQ(row.at("current_run_distance"), std::to_string(2 * maze.shortest_path()));
    EXPECT_EQ(row.at("crashes") + row.at("end"), "0exited");
  }
}
#endif

}  // namespace
}  // namespace daedal::test
