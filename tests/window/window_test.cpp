// Real windows on a virtual desktop, driven by xdotool.
#include "window/open_window.hpp"

namespace daedal::test {
namespace {

// X's key codes, which name positions whatever the layout.
constexpr const char* w_position = "25";
constexpr const char* left_shift = "50";
constexpr const char* right_shift = "62";

struct WindowOn : OpenWindow, testing::WithParamInterface<Backend> {
  WindowOn() : OpenWindow(GetParam()) {}
};

INSTANTIATE_TEST_SUITE_P(Each, WindowOn, testing::ValuesIn(with_hybrid(all_backends())),
                         backend_name);

TEST_P(WindowOn, ShowsTheOffscreenPictureAtEverySize) {
  EXPECT_EQ(stage.engine.info().backend, GetParam());
  expect_to_show(window_size);
  desktop.xdotool({"windowsize", id, "333", "111"});
  expect_to_show({333, 111});

  window->set_fullscreen(true);
  EXPECT_TRUE(window->is_fullscreen());
  expect_to_show(screen_size);
  window->set_fullscreen(false);
  EXPECT_FALSE(window->is_fullscreen());
  expect_to_show({333, 111});
}

TEST_P(WindowOn, DrawsWhileMinimisedAndShowsAgainAfterwards) {
  expect_to_show(window_size);
  desktop.xdotool({"windowminimize", id});
  ASSERT_TRUE(poll_until([&] { return window->is_minimized(); }));
  stage.view.background = {1, 0, 0};
  for (int frame = 0; frame < 10; ++frame) window->render(stage.scene, stage.view);
  desktop.xdotool({"windowactivate", id});
  ASSERT_TRUE(poll_until([&] { return !window->is_minimized(); }));
  expect_to_show(window_size);
}

TEST_P(WindowOn, DrawsThroughResizesThatItHasNotHeardOf) {
  for (const char* width : {"90", "400", "250"}) {
    desktop.xdotool({"windowsize", "--sync", id, width, "120"});
    for (int frame = 0; frame < 3; ++frame) window->render(stage.scene, stage.view);
  }
  expect_to_show({250, 120});
}

TEST_P(WindowOn, ShowsAnOverlay) {
  Overlay overlay(stage.engine);
  overlay.add(Text{.text = "In a window"});
  const Image plain = stage.render(window_size);
  stage.view.overlay = &overlay;
  expect_to_show(window_size);
  EXPECT_NE(window->screenshot(), plain);
}

TEST_F(OpenWindow, HasTheScaleThatTheDesktopAsksFor) {
  const TemporaryFolder folder;
  write_file(folder / "settings", "Xft.dpi: 192\n");
  const ScopedVariable settings("XENVIRONMENT", folder / "settings");
  window.reset();
  window.emplace(stage.engine, WindowDesc{.title = "Under test", .size = window_size});
  find_window();
  EXPECT_EQ(window->scale(), 2);
  window->set_fullscreen(true, {480, 360});
  EXPECT_TRUE(poll_until([&] { return window->scale() == 1.5F; })) << window->scale();
}

TEST_P(WindowOn, ShowsThePictureOfFourSamples) {
  stage.view.samples = 4;
  expect_to_show(window_size);
}

// A window may keep its channels in another order than textures do.
TEST_P(WindowOn, ShowsShadowsAndTheTexturesOfATarget) {
  const Target target = stage.engine.create(TargetDesc{.size = {45, 30}});
  const Texture colors = stage.engine.create(target);
  const Texture data = stage.engine.create(target, {.color_space = ColorSpace::linear});
  stage.engine.render(stage.scene, stage.view, target);
  stage.add(rectangle().desc(),
            {.base_color_texture = colors, .emissive = glm::vec3(0.2F), .emissive_texture = data},
            {.position = {0, 0, -2}});
  stage.scene.add(Light{.direction = {-1, -1, -3}, .casts_shadows = true});
  stage.view.shadow_map_side = 64;
  expect_to_show(window_size);
  const Image shown = window->screenshot();
  window.reset();
  EXPECT_EQ(stage.render(window_size), shown);
}

TEST_P(WindowOn, LeavesItsEngineAsItFoundIt) {
  const Target target = stage.engine.create(TargetDesc{.size = window_size});
  stage.engine.render(stage.scene, stage.view, target);
  const Image picture = stage.render(window_size);
  window.reset();
  EXPECT_EQ(stage.engine.info().backend, GetParam());
  EXPECT_EQ(stage.engine.read(target), picture);
  EXPECT_EQ(stage.render(window_size), picture);

  window.emplace(stage.engine, WindowDesc{.title = "Again", .fullscreen = true});
  id = desktop.find_window("Again");
  expect_to_show(screen_size);
}

TEST_P(WindowOn, SharesItsThreadWithAnotherEngine) {
  Stage other(GetParam());
  other.view.background = {1, 0, 0};
  window->render(stage.scene, stage.view);
  EXPECT_EQ(other.render(), Image({8, 8}, {255, 0, 0}));
  expect_to_show(window_size);
}

struct AutomaticWindow : OpenWindow {
  AutomaticWindow() : OpenWindow(Backend::automatic) {}
};

TEST_F(AutomaticWindow, PrefersNativeToASoftwareDriver) {
  EXPECT_EQ(stage.engine.info().backend, Backend::native);
  expect_to_show(window_size);
}

TEST_F(OpenWindow, ReportsEachPressOnceAndAHoldUntilItEnds) {
  user_does({"keydown", "w", "key", "F11", "1", "0", "Next"});
  EXPECT_TRUE(seen.pressed[Key::w] && seen.held[Key::w]);
  for (const Key tapped : {Key::f11, Key::digit1, Key::digit0, Key::page_down}) {
    EXPECT_TRUE(seen.pressed[tapped] && !seen.held[tapped]);
  }
  user_does({"keydown", left_shift, "keydown", right_shift, "keyup", right_shift});
  EXPECT_TRUE(seen.held[Key::w] && seen.held[Key::shift]);
  EXPECT_FALSE(seen.pressed[Key::f11]);
  user_does({"keyup", "w", "keyup", left_shift});
  EXPECT_FALSE(seen.held[Key::w] || seen.held[Key::shift]);
}

TEST_F(OpenWindow, NamesKeysByPositionOnAFrenchKeyboard) {
  ASSERT_EQ(Process({"setxkbmap", "fr"}).wait(), 0);
  user_does({"key", w_position});
  EXPECT_TRUE(seen.pressed[Key::w]);
  user_does({"key", "a"});
  EXPECT_TRUE(seen.pressed[Key::q]);
}

TEST_F(OpenWindow, ReportsButtonsAndTheWheel) {
  user_does(
      {"mousemove", "--window", id, "50", "50", "mousedown", "3", "click", "4", "click", "4"});
  EXPECT_TRUE(seen.pressed[Key::mouse_right] && seen.held[Key::mouse_right]);
  EXPECT_EQ(seen.wheel, 2);
}

TEST_F(OpenWindow, ACapturedMouseMovesWithoutBoundsOrAFirstJump) {
  window->set_mouse_captured(true);
  EXPECT_TRUE(window->is_mouse_captured());
  user_does({"mousemove_relative", "70", "70"});
  EXPECT_EQ(seen.mouse_motion, glm::vec2(0));
  user_does({"mousemove_relative", "900", "5", "mousemove_relative", "--", "800", "-12"});
  EXPECT_EQ(seen.mouse_motion, glm::vec2(1700, -7));
}

TEST_F(OpenWindow, LosingTheFocusReleasesKeysAndRegainingItDoesNotJump) {
  window->set_mouse_captured(true);
  user_does({"keydown", "w", "mousemove_relative", "1", "1", "mousemove_relative", "1", "1"});
  desktop.xdotool({"windowminimize", id});
  ASSERT_TRUE(poll_until([&] { return window->is_minimized() && !window->is_focused(); }));
  EXPECT_FALSE(seen.held[Key::w]);

  seen = {};
  desktop.xdotool({"keyup", "w", "mousemove", "600", "400", "windowactivate", id});
  ASSERT_TRUE(poll_until([&] { return !window->is_minimized() && window->is_focused(); }));
  EXPECT_EQ(seen.mouse_motion, glm::vec2(0));
  user_does({"mousemove_relative", "70", "70", "mousemove_relative", "3", "4"});
  EXPECT_EQ(seen.mouse_motion, glm::vec2(3, 4));
}

TEST_F(OpenWindow, TwoWindowsEachGetTheirOwnInput) {
  Engine other_engine;
  Window other(other_engine, {.title = "First name", .size = {100, 100}});
  other.set_title("Other");
  const std::string other_id = desktop.find_window("Other");
  desktop.xdotool({"windowactivate", other_id});
  ASSERT_TRUE(poll_until([&] { return other.is_focused(); }));
  desktop.xdotool({"key", "k", "windowactivate", id});
  ASSERT_TRUE(poll_until([&] { return window->is_focused(); }));
  EXPECT_FALSE(seen.pressed[Key::k]);
  user_does({"key", "j"});
  const Input others = other.poll();
  EXPECT_TRUE(others.pressed[Key::k] && !others.pressed[Key::j]);
}

TEST_F(OpenWindow, AHostRunsUntilTheDesktopClosesTheWindow) {
  int presses = 0;
  int frames = 0;
  const auto tick = [&](const Input& input, double /*seconds*/) {
    if (input.pressed[Key::space]) ++presses;
  };
  Host(*window).run(tick, [&](float /*blend*/) {
    window->render(stage.scene, stage.view);
    if (++frames == 1) desktop.xdotool({"key", "space"});
    // Again and again: openbox misses keys while it reloads the map of xdotool's new keyboard.
    if (presses > 0) desktop.xdotool({"key", "alt+F4"});
  });
  EXPECT_EQ(presses, 1);
  EXPECT_FALSE(window->is_open());
}

TEST_F(OpenWindow, RefusesWhatMakesNoSense) {
  const auto refuses = [](std::string_view words, const std::function<void()>& action) {
    return fails_with(ErrorKind::invalid_argument, words, action);
  };
  EXPECT_TRUE(refuses("no frame", [&] { static_cast<void>(window->screenshot()); }));
  EXPECT_TRUE(refuses("already has a window", [&] { const Window second(stage.engine); }));
  EXPECT_TRUE(refuses("0x5", [&] { const Window flat(stage.engine, {.size = {0, 5}}); }));
  EXPECT_TRUE(refuses("tick_rate", [&] { const Host host(*window, {.tick_rate = 0}); }));
  EXPECT_TRUE(refuses("frame_rate", [&] { const Host host(*window, {.frame_rate = -1}); }));
  EXPECT_TRUE(refuses("needs a tick", [&] { Host(*window).run({}, {}); }));
}

TEST(WindowWithoutDisplay, IsAnErrorEvenOnSdlsInvisibleDrivers) {
  const ScopedVariable no_x11("DISPLAY", std::nullopt);
  const ScopedVariable no_wayland("WAYLAND_DISPLAY", std::nullopt);
  const ScopedVariable no_session_bus("DBUS_SESSION_BUS_ADDRESS", "disabled:");
  Engine engine;
  for (const char* driver : {"", "offscreen", "dummy", "x11"}) {
    const ScopedVariable chosen("SDL_VIDEODRIVER", driver);
    EXPECT_TRUE(fails_with(ErrorKind::unavailable, "no display", [&] { const Window w(engine); }));
  }
}

}  // namespace
}  // namespace daedal::test
