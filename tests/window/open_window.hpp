// The fixture of the tests that open a real window in their own process.
#pragma once

#include <daedal/daedal.hpp>
#include <daedal/window.hpp>
#include <optional>

#include "render/gpu/stage.hpp"
#include "support/support.hpp"
#include "window/desktop.hpp"

namespace daedal::test {

// X's key code, which names a position whatever the layout.
inline constexpr const char* z_position = "52";

// A focused window that shows a textured ball off its centre.
struct OpenWindow : testing::Test {
  static constexpr Size screen_size{640, 480};
  static constexpr Size window_size{201, 150};

  explicit OpenWindow(Backend backend = Backend::native) : stage(backend) {
    stage.view.background = {0.1F, 0.3F, 0.6F};
    stage.add(sphere().desc(), {.base_color_texture = stage.engine.create(noise({8, 8}))},
              {.position = {0.5F, 0.5F, 0}});
    window.emplace(stage.engine, WindowDesc{.title = "Under test", .size = window_size});
    find_window();
  }

  // A change of back end makes a new one.
  void find_window() {
    EXPECT_TRUE(poll_until([&] { return window->is_focused(); }));
    id = desktop.find_window("Under test");
  }

  // Adds up the input in `seen` while it waits.
  bool poll_until(const std::function<bool()>& condition) {
    return eventually([&] {
      const Input input = window->poll();
      seen.held = input.held;
      seen.pressed |= input.pressed;
      seen.mouse_motion += input.mouse_motion;
      seen.wheel += input.wheel;
      return condition();
    });
  }

  // Returns once the window has had what xdotool did, because a later key has arrived.
  void user_does(const std::vector<std::string>& action) {
    seen = {};
    desktop.xdotool(action);
    desktop.xdotool({"key", z_position});
    EXPECT_TRUE(poll_until([&] { return seen.pressed[Key::z]; }));
  }

  // The screen, the screenshot and a frame drawn offscreen are all one picture of this size.
  void expect_to_show(Size size) {
    ASSERT_TRUE(poll_until([&] { return window->size() == size; }));
    const Image offscreen = stage.render(size);
    EXPECT_TRUE(poll_until([&] {
      window->render(stage.scene, stage.view);
      return desktop.capture(id) == offscreen;
    }));
    EXPECT_EQ(window->screenshot(), offscreen);
  }

  Desktop desktop{screen_size};
  Stage stage;
  std::optional<Window> window;
  std::string id;
  Input seen;
};

}  // namespace daedal::test
