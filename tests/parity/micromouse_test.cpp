// The micromouse arena, with all that a program can draw.
#include "micromouse/arena.hpp"
#include "micromouse/scripted.hpp"
#include "parity/agreement.hpp"
#include "support/backends.hpp"

namespace daedal::test {
namespace {

TEST(MicromouseArena, ShowsTheSameOnEveryBackEnd) {
  micromouse::ScriptedMouse mouse;
  mouse.run(
      "setColor 1 1 y;setText 1 1 Goal;setText 2 0 0123456789;setWall 0 0 e;setWall 1 2 e;"
      "moveForward 3;turnRight45");
  const auto draw = [&](Engine& engine) {
    micromouse::Arena arena(engine, mouse.maze, mouse.recording, true);
    arena.show(mouse.recording.seconds());
    const View view{.camera = Camera::looking_at({2, 3, 1}, {1.5F, 0, -1.3F})};
    return draw_with_depth(engine, arena.scene(), view, {480, 270});
  };
  std::vector<Engine> engines = start_every_backend();
  const Drawing native = draw(engines.front());
  for (Engine& engine : std::span(engines).subspan(1)) {
    expect_agreement(native, draw(engine), engine.info().backend, "arena", least_decibels);
  }
}

}  // namespace
}  // namespace daedal::test
