// The program's real window on a virtual desktop, driven by keys and mouse.
#include <csignal>
#include <daedal/comparison.hpp>
#include <daedal/engine.hpp>
#include <daedal/maze.hpp>

#include "app/view_program.hpp"
#include "support/backends.hpp"
#include "support/colors.hpp"
#include "window/desktop.hpp"

namespace daedal::test {
namespace {

constexpr Size screen_size{400, 300};
constexpr Size window_size{201, 150};

// A maze that stands still at its third second, beside a twin in this process that draws offscreen.
class MazeWindow : public Program {
 protected:
  MazeWindow() {
    twin.advance(3);
    twin.handle(pressing(Key::p));
    EXPECT_TRUE(eventually([&] { return desktop.xdotool({"getwindowfocus", "-f"}) == id; }));
  }

  static Input pressing(Key key) {
    Input input;
    input.pressed.set(key);
    return input;
  }

  // The twin gets what a tick of the real loop gives the real game.
  void tell_twin(const Input& input) {
    twin.handle(input);
    twin.advance(1.0 / 60);
  }

  Image offscreen() {
    const View view = twin.prepare_frame({.size = window_size});
    return engine.render_image(twin.scene(), view, window_size);
  }

  [[nodiscard]] bool comes_to_show(const Image& expected) const {
    return eventually([&] { return desktop.capture(id) == expected; });
  }

  [[nodiscard]] bool title_comes_to_hold(std::string_view words) const {
    return eventually([&] {
      return desktop.xdotool({"getwindowname", id}).find(words) != std::string::npos;
    });
  }

  [[nodiscard]] Image press_f12(const std::string& name) const {
    desktop.xdotool({"key", "F12"});
    EXPECT_TRUE(eventually([&] { return std::filesystem::exists(folder / name); }));
    return Image::load(folder / name);
  }

  const Words flags{"--size=5x4", "--time=3", "--resolution=201x150"};
  Desktop desktop{screen_size};
  ChildProcess program{command(Words{"maze", "--no-overlay", "--paused"} + flags)};
  std::string id = desktop.find_window("^Daedal maze.* fps, native");
  Engine engine;
  maze::Game twin{engine, {.size = {5, 4}}};
};

TEST_F(MazeWindow, ScreenAndScreenshotEqualTheOffscreenFrame) {
  const Image own_view = picture(flags);
  ASSERT_TRUE(comes_to_show(own_view));
  EXPECT_EQ(press_f12("daedal-maze.png"), own_view);

  desktop.xdotool({"key", "F11"});
  const Image full_view = picture(flags + Words{"--resolution=400x300"});
  ASSERT_TRUE(comes_to_show(full_view));
  EXPECT_EQ(press_f12("daedal-maze-2.png"), full_view);
  EXPECT_EQ(Image::load(folder / "daedal-maze.png"), own_view);
  desktop.xdotool({"key", "F11"});
  ASSERT_TRUE(comes_to_show(own_view));

  program.interrupt();
  EXPECT_EQ(program.wait().status, 128 + SIGINT);
}

TEST_F(MazeWindow, KeysAndMouseReachTheGame) {
  const Image first_maze = offscreen();
  desktop.xdotool({"key", "n"});
  tell_twin(pressing(Key::n));
  EXPECT_NE(offscreen(), first_maze);
  ASSERT_TRUE(comes_to_show(offscreen()));

  // The free camera takes the mouse. Its first motion is dropped, so that the view cannot jump.
  desktop.xdotool({"key", "f"});
  tell_twin(pressing(Key::f));
  ASSERT_TRUE(title_comes_to_hold("free camera, paused"));
  const Image before_looking = offscreen();
  desktop.xdotool({"mousemove_relative", "5", "5", "mousemove_relative", "120", "30"});
  tell_twin({.mouse_motion = {120, 30}});
  EXPECT_NE(offscreen(), before_looking);
  ASSERT_TRUE(comes_to_show(offscreen()));

  // The first Escape only releases the mouse, which then crosses the window to no effect.
  desktop.xdotool({"key", "Escape"});
  EXPECT_EQ(press_f12("daedal-maze.png"), offscreen());
  desktop.xdotool({"mousemove", "--window", id, "20", "20", "mousemove_relative", "9", "9",
                   "mousemove_relative", "9", "9"});
  EXPECT_EQ(press_f12("daedal-maze-2.png"), offscreen());

  desktop.xdotool({"key", "k", "p", "space"});
  EXPECT_TRUE(title_comes_to_hold("sky camera, autopilot off - "));
  desktop.xdotool({"key", "Escape"});
  const ProcessResult result = program.wait();
  EXPECT_EQ(result.status, 0) << result.errors;
}

TEST_F(MazeWindow, BGoesRoundTheBackEnds) {
  std::vector<Backend> round = with_hybrid(gpu_backends());
  if (is_built(Backend::trace)) round.push_back(Backend::trace);
  round.push_back(Backend::native);
  for (const Backend backend : round) {
    desktop.xdotool({"key", "b"});
    id = desktop.find_window("^Daedal maze.* fps, " + name_of_backend(backend));
    if (backend == Backend::trace) continue;  // Its picture is another, as the next test has it.
    EXPECT_TRUE(eventually([&] { return psnr(desktop.capture(id), offscreen()) > 40; }));
  }
  EXPECT_TRUE(comes_to_show(offscreen()));
}

TEST_F(MazeWindow, TSwitchesRayTracingOnAndOff) {
  if (!is_built(Backend::trace)) GTEST_SKIP() << "this build has no rays";
  desktop.xdotool({"key", "t"});
  id = desktop.find_window("^Daedal maze.* fps, trace");
  // The picture stands still, so it comes to be as smooth as one of many samples.
  engine.set_backend(Backend::trace);
  View view = twin.prepare_frame({.size = window_size});
  view.samples = 8;
  const Image smooth = engine.render_image(twin.scene(), view, window_size);
  const double at_first = psnr(offscreen(), smooth);
  EXPECT_TRUE(eventually([&] { return psnr(desktop.capture(id), smooth) > at_first + 6; }));

  desktop.xdotool({"key", "t"});
  id = desktop.find_window("^Daedal maze.* fps, native");
  engine.set_backend(Backend::native);
  EXPECT_TRUE(comes_to_show(offscreen()));
}

TEST_F(Program, AMazeWindowFollowsItsTexturesAndItsCharacter) {
  const Desktop desktop(screen_size);
  const Words flags{"--size=3x3",           "--camera=chase",       "--time=1",
                    "--resolution=100x75",  "--texture=wall=w.png", "--texture=sky=s.png",
                    "--character=hero.gltf"};
  const auto save_files = [&](Pixel wall, Pixel sky, const std::vector<glm::vec3>& corners) {
    Image({2, 2}, wall).save(folder / "w.png");
    Image({8, 4}, sky).save(folder / "s.png");
    GltfFile(corners).write(folder / "hero.gltf");
  };
  save_files(red, green, square_corners());
  const ChildProcess program(command(Words{"maze", "--no-overlay", "--paused"} + flags));
  const std::string id = desktop.find_window("^Daedal maze.* fps");
  save_files(green, white, cube_corners());
  const Image expected = picture(flags);
  EXPECT_TRUE(eventually([&] { return desktop.capture(id) == expected; }));
}

TEST_F(Program, FullscreenWithAResolutionDrawsAtThatResolution) {
  const Desktop desktop(screen_size);
  const Words flags{"--size=3x3", "--resolution=100x50"};
  const ChildProcess program(
      command(Words{"maze", "--no-overlay", "--paused", "--fullscreen"} + flags));
  const std::string id = desktop.find_window("^Daedal maze.* fps");
  EXPECT_TRUE(eventually([&] { return desktop.capture(id).size() == screen_size; }));
  desktop.xdotool({"key", "F12"});
  ASSERT_TRUE(eventually([&] { return std::filesystem::exists(folder / "daedal-maze.png"); }));
  EXPECT_EQ(Image::load(folder / "daedal-maze.png"), picture(flags));
}

TEST_F(Program, AWindowHasADisplayWithHelpAndLanguages) {
  const Desktop desktop({640, 480});
  const Words flags{"--size=3x3", "--resolution=480x300"};
  const ChildProcess program(command(Words{"maze", "--paused"} + flags));
  const std::string id = desktop.find_window("^Daedal maze - own view, paused.* fps");
  EXPECT_TRUE(eventually([&] { return desktop.xdotool({"getwindowfocus", "-f"}) == id; }));
  const Image bare = picture(flags);
  const auto covers = [&](int x, int y) { return desktop.capture(id).at(x, y) != bare.at(x, y); };
  EXPECT_TRUE(eventually([&] { return covers(20, 20) && !covers(240, 150); }));
  desktop.xdotool({"key", "F2", "F1"});
  EXPECT_TRUE(eventually([&] { return !covers(20, 20) && covers(240, 150); }));
  desktop.xdotool({"key", "F1"});
  EXPECT_TRUE(eventually([&] { return desktop.capture(id) == bare; }));
  desktop.xdotool({"key", "F3", "sleep", "0.5", "key", "F3"});
  EXPECT_EQ(desktop.find_window("^Daedal maze - eigene Sicht, pausiert"), id);
}

TEST_F(Program, AWindowClosesAfterItsFrames) {
  const Desktop desktop(screen_size);
  const ProcessResult result =
      ChildProcess(command({"maze", "--frames=3", "--resolution=64x48"})).wait();
  EXPECT_EQ(result.status, 0) << result.errors;
  EXPECT_THAT(files(), testing::IsEmpty());
}

}  // namespace
}  // namespace daedal::test
