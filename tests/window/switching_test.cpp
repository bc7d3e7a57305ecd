// Changing a real window's back end and resolution.
#include <malloc.h>

#include <daedal/comparison.hpp>

#include "support/colors.hpp"
#include "window/open_window.hpp"

#ifdef __SANITIZE_ADDRESS__
extern "C" std::size_t __sanitizer_get_current_allocated_bytes();  // NOLINT
#endif

namespace daedal::test {
namespace {

// What is in use, and not what an allocator keeps for later.
std::int64_t heap_bytes() {
#ifdef __SANITIZE_ADDRESS__
  return static_cast<std::int64_t>(__sanitizer_get_current_allocated_bytes());
#else
  const struct mallinfo2 heap = mallinfo2();
  return static_cast<std::int64_t>(heap.uordblks + heap.hblkhd);
#endif
}

std::ptrdiff_t entries_in(const char* folder) {
  return std::distance(std::filesystem::directory_iterator(folder), {});
}

struct Switching : OpenWindow {
  [[nodiscard]] std::string geometry() const {
    const std::string lines = Process({"xdotool", "getwindowgeometry", id}).read_all();
    return lines.substr(lines.find('\n'));  // After the id.
  }

  void switch_backend() {
    window->cycle_backend();
    find_window();
  }
};

TEST_F(Switching, FiftyTimesRestoresTheWindowAndThePictureAndKeepsMemoryFlat) {
  constexpr Size low_resolution{320, 200};
  // Each device holds a copy of it, of 4 MB.
  stage.engine.create(Image({1024, 1024}), {.filter = Filter::nearest});
  desktop.xdotool({"windowmove", "--sync", id, "70", "90"});
  expect_to_show(window_size);
  const std::string place = geometry();
  const Image first = window->screenshot();

  // Rounds of a change to the full screen, all the back ends, and a change back.
  // Goes once through the back ends, and says how many toggles that took.
  const auto round = [&](Size resolution) {
    int toggles = 0;
    const auto toggle = [&](const std::function<void()>& change, Size size) {
      change();
      ++toggles;
      ASSERT_TRUE(poll_until([&] { return window->size() == size && window->is_focused(); }));
      window->render(stage.scene, stage.view);
      if (size != window_size) return;
      EXPECT_GT(psnr(window->screenshot(), first), 40);
    };
    const Size full = resolution == Size{} ? screen_size : resolution;
    do {
      toggle([&] { window->set_fullscreen(true, resolution); }, full);
      if (resolution == Size{}) toggle([&] { window->cycle_backend(); }, full);
      toggle([&] { window->set_fullscreen(false); }, window_size);
      if (resolution != Size{}) toggle([&] { window->cycle_backend(); }, window_size);
    } while (stage.engine.info().backend != Backend::native);
    return toggles;
  };
  int toggles = round({});
  toggles += round(low_resolution);
  const std::int64_t bytes = heap_bytes();
  const std::ptrdiff_t threads = entries_in("/proc/self/task");
  const std::ptrdiff_t descriptors = entries_in("/proc/self/fd");
  for (int more = 0; toggles < 50; ++more) {
    toggles += round(more % 2 == 0 ? Size{} : low_resolution);
  }

  EXPECT_LT(heap_bytes() - bytes, 2 << 20);
  EXPECT_LE(entries_in("/proc/self/task"), threads);
  EXPECT_LE(entries_in("/proc/self/fd"), descriptors);
  find_window();
  expect_to_show(window_size);
  EXPECT_EQ(window->screenshot(), first);
  EXPECT_EQ(geometry(), place);
}

TEST_F(Switching, KeepsTheTitleTheSizeAndTheCapturedMouse) {
  window->set_title("Under test, renamed");
  desktop.xdotool({"windowsize", id, "333", "111"});
  ASSERT_TRUE(poll_until([&] { return window->size() == Size{333, 111}; }));
  window->set_mouse_captured(true);
  switch_backend();
  EXPECT_EQ(desktop.xdotool({"getwindowname", id}), "Under test, renamed");
  expect_to_show({333, 111});
  user_does({"mousemove_relative", "70", "70"});
  user_does({"mousemove_relative", "900", "5"});
  EXPECT_EQ(seen.mouse_motion, glm::vec2(900, 5));
}

TEST_F(Switching, AKeyThatIsStillHeldIsNotPressedAgainButItsNextPressCounts) {
  if (gpu_backends().empty()) GTEST_SKIP() << "the build has one back end";
  desktop.xdotool({"keydown", "b"});
  ASSERT_TRUE(poll_until([&] { return seen.pressed[Key::b]; }));
  seen = {};
  switch_backend();
  ASSERT_TRUE(poll_until([&] { return seen.held[Key::b]; }));  // It has begun to repeat.
  user_does({"sleep", "0.5", "keyup", "b"});
  EXPECT_FALSE(seen.pressed[Key::b]);

  // This time it is released before the new window hears of it.
  desktop.xdotool({"keydown", "b"});
  ASSERT_TRUE(poll_until([&] { return seen.pressed[Key::b]; }));
  window->cycle_backend();
  desktop.xdotool({"keyup", "b"});
  find_window();
  user_does({"key", "b"});
  EXPECT_TRUE(seen.pressed[Key::b]);
}

struct ResolutionOn : OpenWindow, testing::WithParamInterface<Backend> {
  ResolutionOn() : OpenWindow(GetParam()) {}
};

INSTANTIATE_TEST_SUITE_P(Each, ResolutionOn, testing::ValuesIn(all_backends()), backend_name);

// Xvfb has one mode, so 160x60 is scaled by 4, with bars of 120 above and below.
TEST_P(ResolutionOn, ADisplayWithoutThatModeShowsThePictureScaledBetweenBars) {
  Scene scene(stage.engine);
  scene.add({.mesh = stage.engine.create(rectangle({0, 0}, {9, 9}).desc()),
             .material = stage.engine.create(unlit({1, 0, 0, 1}))});
  stage.view.background = {0, 1, 0};
  window->set_fullscreen(true, {160, 60});
  EXPECT_EQ(window->size(), (Size{160, 60}));
  Image shown;
  ASSERT_TRUE(poll_until([&] {
    window->render(scene, stage.view);
    shown = desktop.capture(id);
    return shown.size() == screen_size && shown.at(639, 120) == red;
  }));
  EXPECT_EQ(window->screenshot().size(), (Size{160, 60}));
  for (const int y : {0, 119, 360, 479}) EXPECT_EQ(shown.at(330, y), black) << y;
  EXPECT_EQ(shown.at(323, 236), red);
  EXPECT_EQ(shown.at(316, 236), green);
  EXPECT_EQ(shown.at(323, 243), green);
  EXPECT_EQ(shown.at(0, 359), green);

  EXPECT_TRUE(fails_with(ErrorKind::invalid_argument, "0x5", [&] {
    window->set_fullscreen(true, {0, 5});
  }));
  window->set_fullscreen(false);
  expect_to_show(window_size);
}

TEST_F(OpenWindow, ReloadsFilesAndReportsFailuresUnlessToldNotTo) {
  const TemporaryFolder folder;
  Image({1, 1}, red).save(folder / "paint.png");
  stage.add(rectangle({-9, -9}, {9, 9}).desc(),
            {.base_color_texture = stage.engine.load_texture(folder / "paint.png"), .unlit = true},
            {.position = {0, 0, 2}});
  std::vector<std::string> errors;
  window.reset();
  window.emplace(stage.engine,
                 WindowDesc{.size = window_size, .on_reload_error = [&](const Error& error) {
                              errors.emplace_back(error.what());
                            }});
  write_file(folder / "paint.png", "nonsense");
  ASSERT_TRUE(poll_until([&] { return !errors.empty(); }));
  EXPECT_EQ(stage.render(), Image({8, 8}, red));
  Image({1, 1}, green).save(folder / "paint.png");
  EXPECT_TRUE(poll_until([&] { return stage.render() == Image({8, 8}, green); }));
  EXPECT_THAT(errors, testing::ElementsAre(testing::HasSubstr("paint.png")));

  window.reset();
  window.emplace(stage.engine, WindowDesc{.size = window_size, .reloads_files = false});
  Image({1, 1}, red).save(folder / "paint.png");
  for (int look = 0; look < 3; ++look) {
    desktop.xdotool({"sleep", "0.21"});
    window->poll();
  }
  EXPECT_EQ(stage.render(), Image({8, 8}, green));
}

}  // namespace
}  // namespace daedal::test
