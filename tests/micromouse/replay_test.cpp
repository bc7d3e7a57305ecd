// Replays, and the arena that shows them.
#include <daedal/daedal.hpp>

#include "micromouse/arena.hpp"
#include "micromouse/scripted.hpp"
#include "support/support.hpp"

namespace daedal::micromouse {
namespace {

TEST(Replay, DrivesFourCellsASecondAndTurnsTheShortWay) {
  ScriptedMouse mouse;
  mouse.run("moveForward 2;turnLeft");
  const Replay replay(mouse.maze.size(), mouse.recording);
  EXPECT_EQ(replay.pose_at(0.125).position, maze::PlanPoint(0.5, 1.0));
  EXPECT_NEAR(sine(replay.pose_at(0.575).heading), -sine(pi / 4), 1e-5);
  EXPECT_NEAR(cosine(replay.pose_at(0.575).heading), cosine(pi / 4), 1e-5);
  EXPECT_EQ(replay.pose_at(99).position, maze::PlanPoint(0.5, 2.5));
}

TEST(Replay, ShowsWhatWasDrawnByEachMomentInAnyOrder) {
  ScriptedMouse mouse;
  mouse.run("setText 0 0 a;moveForward;setText 0 0 b;moveForward;setText 0 0 c");
  Replay replay(mouse.maze.size(), mouse.recording);
  for (const auto& [seconds, letter] :
       {std::pair{0.3, 'b'}, {0.0, 'a'}, {0.5, 'c'}, {0.25, 'b'}, {0.2, 'a'}}) {
    replay.seek(seconds);
    EXPECT_EQ(replay.markings().at({}).label[0], letter) << seconds;
  }
}

TEST(Replay, KeepsOnlyChangesAndOnlySoManyButAlwaysTheEnd) {
  ScriptedMouse mouse{.recording = Recording({3, 3}, 2)};
  mouse.run("setText 0 0 a;setText 0 0 a;clearAllColor;setText 0 0 b");
  EXPECT_FALSE(mouse.recording.lacks_marks());
  mouse.run("setText 0 0 c;moveForward");
  EXPECT_TRUE(mouse.recording.lacks_marks());
  EXPECT_EQ(mouse.recording.marks().size(), 2U);
  Replay replay(mouse.maze.size(), mouse.recording);
  replay.seek(1);
  EXPECT_EQ(replay.markings().at({}).label[0], 'c');
}

// From straight above, at 40 pixels a cell.
Image plan_of(Engine& engine, Arena& arena, double seconds) {
  arena.show(seconds);
  Camera camera = Camera::looking_at({1.5F, 5, -1.5F}, {1.5F, 0, -1.5F}, {0, 0, -1});
  camera.orthographic_height = 3;
  return engine.render_image(arena.scene(), {.camera = camera}, {120, 120});
}

Pixel at(const Image& plan, float x, float y) { return plan.at(int(x * 40), int(120 - y * 40)); }

// Its strongest channel, or '-' for a grey.
char hue_of(Pixel pixel) {
  const auto [low, high] = std::minmax({pixel.r, pixel.g, pixel.b});
  if (high - low < 60) return '-';
  return high == pixel.r ? 'r' : (high == pixel.g ? 'g' : 'b');
}

TEST(Arena, ShowsTheProgramsColoursWallsAndText) {
  ScriptedMouse mouse;
  mouse.run(
      "moveForward 2;setColor 2 0 r;setColor 2 2 g;setWall 0 0 e;setWall 1 2 e;setText 1 0 I");
  Engine engine;
  Arena arena(engine, mouse.maze, mouse.recording, false);
  const Image before = plan_of(engine, arena, 0);
  const Image after = plan_of(engine, arena, 9);
  const auto change_at = [&](float x, float y) {
    return std::string{hue_of(at(before, x, y)), hue_of(at(after, x, y))};
  };
  EXPECT_EQ(change_at(2.5F, 0.5F), "-r");
  EXPECT_EQ(change_at(2.5F, 2.5F), "-g");
  EXPECT_EQ(change_at(1.0F, 0.5F), "-r");  // A wall that is found.
  EXPECT_EQ(change_at(1.0F, 1.5F), "--");  // One that is not.
  EXPECT_EQ(change_at(2.0F, 2.5F), "-r");  // One that is imagined.
  EXPECT_EQ(change_at(0.5F, 1.5F), "-b");  // The trail.
  EXPECT_EQ(change_at(0.5F, 2.6F), "-r");  // The robot.
  EXPECT_GT(at(after, 1.5F, 0.5F).g, at(before, 1.5F, 0.5F).g + 100);
  EXPECT_EQ(hue_of(at(plan_of(engine, arena, 0.45), 0.5F, 1.5F)), 'b');
  EXPECT_EQ(plan_of(engine, arena, 0), before);
}

}  // namespace
}  // namespace daedal::micromouse
