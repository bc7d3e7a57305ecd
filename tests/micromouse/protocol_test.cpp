// The mms protocol and its scoring. The expected values are worked out on paper.
#include "maze/mazes.hpp"
#include "micromouse/scripted.hpp"

namespace daedal::micromouse {
namespace {

std::string replies_to(const std::string& script) { return ScriptedMouse().run(script); }

TEST(Protocol, TellsTheWidthAndTheHeight) {
  EXPECT_EQ(ScriptedMouse{Maze({5, 2})}.run("mazeWidth;mazeHeight"), "5 2");
}

TEST(Protocol, SensesWallsRelativeToTheHeading) {
  const std::string senses = "wallFront;wallRight;wallBack;wallLeft";
  EXPECT_EQ(replies_to(senses), "false true true true");
  EXPECT_EQ(replies_to("turnRight;" + senses), "ack true true true false");
  EXPECT_EQ(replies_to("turnLeft90;" + senses), "ack true false true true");
  EXPECT_EQ(replies_to("turnRight90;turnLeft45;turnLeft;turnLeft45;" + senses),
            "ack ack ack ack true false true true");
}

TEST(Protocol, SensesAnyWallWithinSoManyHalfSteps) {
  EXPECT_EQ(replies_to("wallFront 4;wallFront 5;wallFront 2147483647"), "false true true");
  // What is no positive number is one half step.
  EXPECT_EQ(replies_to("wallFront 0;wallFront -3;wallFront far;wallLeft 0"),
            "false false false true");
}

TEST(Protocol, PostsBlockDiagonalsFromAMiddleAndSidewaysFromASide) {
  const std::string diagonals = "wallFrontLeft;wallFrontRight;wallBackRight;wallBackLeft";
  EXPECT_EQ(replies_to(diagonals), "true true true true");
  EXPECT_EQ(replies_to("moveForwardHalf 3;wallLeft;wallRight;wallBack;" + diagonals),
            "ack true true false true false true true");
}

TEST(Protocol, CutsCornersDiagonallyFromSideToSide) {
  ScriptedMouse mouse;
  EXPECT_EQ(mouse.run("moveForwardHalf 3;turnRight45;wallFront 1;wallFront 2;moveForwardHalf"),
            "ack ack false true ack");
  EXPECT_EQ(mouse.state.stance, (Stance{2, 5, 1}));
  EXPECT_EQ(mouse.run("turnRight45;moveForwardHalf;getStat total-turns"), "ack ack 2");
  EXPECT_EQ(mouse.state.stance, (Stance{3, 5, 2}));
}

TEST(Protocol, ACrashOnTheSpotIsFreeAndOneOnTheWayIsChargedInFull) {
  ScriptedMouse mouse;
  EXPECT_EQ(mouse.run("moveForward 0;moveForward -1;moveForward x;moveForward 1073741824;"
                      "moveForward 99999999999;turnLeft;moveForward;getStat total-distance"),
            "crash crash crash crash crash ack crash 0");
  EXPECT_EQ(mouse.run("turnRight;moveForward 7;getStat total-distance"), "ack crash 14");
  EXPECT_EQ(mouse.state.stance, (Stance{1, 5, 0}));
}

TEST(Protocol, IgnoresWhatIsNoCommand) {
  for (const char* line : {"hello",
                           " ",
                           "MOVEFORWARD",
                           "turnLeft 2",
                           "moveForward 1 2",
                           "moveForward\t1",
                           "getStat",
                           "getStat luck",
                           "getStat total-",
                           "mazeWidth 1",
                           "setWall 0 0 N",
                           "setWall 0 0 north",
                           "setWall 0 n",
                           "setColor 0 0 v",
                           "setColor 0.5 0 r",
                           " setColor 0 0 r",
                           "clearColor 0",
                           "clearAllText now",
                           "setText",
                           "setText 0",
                           "setText  0 0 a",
                           "setTexts 0 0 a"}) {
    EXPECT_EQ(replies_to(line), "?") << line;
  }
}

TEST(Protocol, TakesWindowsLineEndsExtraSpacesAndAByteOrderMark) {
  EXPECT_EQ(replies_to("\xEF\xBB\xBFmazeWidth\r;  moveForward   +2 \r;wall\rFront"), "3 ack true");
}

TEST(Protocol, DrawsWithoutReplying) {
  ScriptedMouse mouse;
  EXPECT_EQ(mouse.run("setWall 1 1 e;setWall 0 0 s;setColor 2 0 V;setText 0 2 a b\té 0123456789;"
                      "setColor 3 0 r;setText -1 0 outside;setText 1 0 gone;setText 1 0 "),
            "");
  const Markings& markings = mouse.recording.last_markings();
  EXPECT_EQ(markings.at({1, 1}).walls, (std::array{false, true, false, false}));
  EXPECT_EQ(markings.at({2, 1}).walls, (std::array{false, false, false, true}));
  EXPECT_EQ(palette.at(markings.at({2, 0}).color - 1).letter, 'V');
  EXPECT_EQ(std::string(markings.at({0, 2}).label.data(), 10), "a b?? 0123");
  EXPECT_EQ(mouse.run("moveForward 2;turnRight;moveForward 2;turnRight;moveForward;turnRight;"
                      "wallFront"),
            "ack ack ack ack ack ack false");

  mouse.run("clearWall 2 1 w;clearWall 0 0 s;clearColor 2 0;clearText 0 2");
  EXPECT_EQ(markings, Markings({3, 3}));
  mouse.run("setColor 0 0 r;setText 1 1 x;clearAllColor");
  EXPECT_EQ(markings.at({1, 1}).label[0], 'x');
  mouse.run("clearAllText");
  EXPECT_EQ(markings, Markings({3, 3}));
}

TEST(Scoring, IsTwoThousandUntilTheGoalIsReached) {
  EXPECT_EQ(replies_to("moveForward;getStat score;getStat best-run-turns;getStat best-run-distance;"
                       "getStat best-run-effective-distance;getStat current-run-distance"),
            "ack 2000 -1 -1 -1 2");
}

// Two drives of 4 half steps count 3 each, and two of 2 count 2; with 3 turns that makes 13.
TEST(Scoring, AddsATenthOfEverythingToTheBestRun) {
  ScriptedMouse mouse;
  mouse.run(std::string("turnLeft;turnRight;") + spiral_route);
  EXPECT_EQ(mouse.run("getStat best-run-distance;getStat best-run-effective-distance;"
                      "getStat best-run-turns;getStat total-turns;getStat score"),
            "12 10 3 5 14.5");
  EXPECT_EQ(mouse.run("turnLeft;getStat current-run-turns;getStat score"), "ack 3 14.6");
  EXPECT_EQ(replies_to("moveForwardHalf 3;getStat total-effective-distance"), "ack 2.5");
}

TEST(Scoring, ChargesAResetOnceToTheNextRunAndKeepsTheBetterRun) {
  ScriptedMouse mouse;
  mouse.run(spiral_route);
  mouse.state.reset_is_pressed = true;
  EXPECT_EQ(mouse.run("wasReset;ackReset;ackReset;wasReset;getStat total-effective-distance"),
            "true ack ack false 10");
  EXPECT_EQ(mouse.state.stance, Stance{});
  mouse.run(spiral_route);
  EXPECT_EQ(mouse.run("getStat current-run-effective-distance;getStat best-run-effective-distance;"
                      "getStat score"),
            "25 10 17.1");
}

TEST(Scoring, BeginsANewRunAtEachDriveFromTheStart) {
  ScriptedMouse mouse;
  mouse.run(std::string("moveForward;turnLeft;turnLeft;moveForward;turnLeft;turnLeft;"));
  EXPECT_EQ(mouse.run("getStat current-run-turns"), "2");
  mouse.run(spiral_route);
  EXPECT_EQ(mouse.run("getStat best-run-turns;getStat score"), "3 15.1");
}

TEST(Scoring, DoesNotCountDrivingThroughTheGoal) {
  ScriptedMouse mouse{maze::random_maze({1, 5}, 100, 0)};
  EXPECT_EQ(mouse.run("moveForward 4;getStat score"), "ack 2000");
  // The south side of a cell belongs to it.
  EXPECT_EQ(mouse.run("turnLeft;turnLeft;moveForwardHalf 5;getStat score"), "ack ack ack 11.55");
}

TEST(Protocol, NoTextPutsTheMouseInAWallOrOutsideTheMaze) {
  const std::array words{"moveForward", "moveForwardHalf", "moveForwardHalf", "turnLeft45",
                         "turnRight",   "wallBackLeft",    "setText",         "setWall",
                         "setColor",    "getStat",         "\xFF\r",          ""};
  const std::array values{" 1", " 2", " 3", " -1", " 2147483647", " n", " ", "\t"};
  Random random(1);
  int diagonal_drives = 0;
  for (std::uint64_t seed = 0; seed < 20; ++seed) {
    ScriptedMouse mouse{maze::random_maze({int(seed % 5) + 1, 4}, 80, seed)};
    for (int i = 0; i < 500; ++i) {
      std::string line = words[random.below(words.size())];
      while (random.below(2) == 0) line += values[random.below(values.size())];
      const Stance before = mouse.state.stance;
      mouse.run(line);
      const Stance& after = mouse.state.stance;
      ASSERT_TRUE(mouse.maze.contains(after.cell()) && !is_blocked(mouse.maze, after)) << line;
      diagonal_drives += int{before.x != after.x && before.y != after.y};
    }
  }
  EXPECT_GT(diagonal_drives, 20);
}

}  // namespace
}  // namespace daedal::micromouse
