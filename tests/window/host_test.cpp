// The host loop, on a made-up window and clock.
#include <functional>
#include <vector>

#include "engine/host_loop.hpp"
#include "support/support.hpp"

namespace daedal {
namespace {

using testing::Each;
using testing::ElementsAre;

struct FakeClock {
  [[nodiscard]] double now() const { return time; }
  void sleep(double seconds) {
    sleeps.push_back(seconds);
    time += seconds + oversleep;
  }

  double time = 1000.0;
  double oversleep = 0.0;
  std::vector<double> sleeps;
};

struct FakeWindow {
  Input poll() {
    if (polls == last_poll) open = false;
    return input_at(polls++);
  }
  [[nodiscard]] bool is_open() const { return open; }
  [[nodiscard]] bool is_minimized() const { return minimized; }
  [[nodiscard]] bool is_focused() const { return focused; }
  [[nodiscard]] static double refresh_rate() { return 32.0; }

  std::function<Input(int)> input_at = [](int) { return Input{}; };
  int polls = 0;
  int last_poll = 0;
  bool open = true;
  bool minimized = false;
  bool focused = true;
};

// Rates are powers of two, so that every time is exact.
struct HostLoop : testing::Test {
  // The first frame is at time 0, before any tick.
  void run(int frame_count) {
    window.last_poll = frame_count;
    const auto tick = [&](const Input& input, double seconds) {
      EXPECT_EQ(seconds, 1 / desc.tick_rate);
      ticks.push_back(input);
      if (input.pressed[Key::escape]) window.open = false;
    };
    const auto frame = [&](float blend) {
      shown.push_back((static_cast<double>(ticks.size()) + blend) / desc.tick_rate);
      clock.time += frame_cost(static_cast<int>(shown.size()) - 1);
    };
    run_host_loop(window, clock, desc, tick, frame);
  }

  HostDesc desc{.tick_rate = 64, .background_frame_rate = 8};
  FakeWindow window;
  FakeClock clock;
  std::function<double(int)> frame_cost = [](int) { return 0.0; };
  std::vector<Input> ticks;
  std::vector<double> shown;  // The simulated time of each frame.
};

TEST_F(HostLoop, FramesBetweenTicksShowTheTimeBetween) {
  desc.frame_rate = 256;
  run(6);
  EXPECT_EQ(ticks.size(), 1U);
  EXPECT_THAT(shown, ElementsAre(0, 1 / 256.0, 2 / 256.0, 3 / 256.0, 4 / 256.0, 5 / 256.0));
}

TEST_F(HostLoop, SleepsForWhatIsLeftOfTheDisplaysFrame) {
  frame_cost = [](int) { return 1 / 128.0; };
  run(3);
  EXPECT_THAT(clock.sleeps, ElementsAre(3 / 128.0, 3 / 128.0, 3 / 128.0));
}

TEST_F(HostLoop, LateWakesDoNotLowerTheFrameRate) {
  clock.oversleep = 1 / 256.0;
  run(33);
  EXPECT_EQ(shown.back(), 1 + clock.oversleep);
}

TEST_F(HostLoop, SlowFramesDoNotSlowTheSimulation) {
  frame_cost = [](int) { return 1 / 8.0; };
  run(9);
  EXPECT_EQ(ticks.size(), 64U);
  EXPECT_THAT(clock.sleeps, Each(0.0));
}

TEST_F(HostLoop, AfterAStallItCatchesUpOnlySoFarAndDoesNotHurry) {
  frame_cost = [](int frame) { return frame == 0 ? 100.0 : 0.0; };
  run(3);
  EXPECT_THAT(shown, ElementsAre(0, 0.25, 0.25 + 1 / 32.0));
}

TEST_F(HostLoop, ALowFrameRateIsNoStall) {
  desc.frame_rate = 1;
  run(3);
  EXPECT_THAT(shown, ElementsAre(0, 1, 2));
}

TEST_F(HostLoop, UnfocusedItDrawsLessOften) {
  window.focused = false;
  run(3);
  EXPECT_THAT(shown, ElementsAre(0, 1 / 8.0, 2 / 8.0));
}

TEST_F(HostLoop, MinimisedItTicksAndSleepsButDoesNotDraw) {
  window.minimized = true;
  run(9);
  EXPECT_EQ(ticks.size(), 64U);
  EXPECT_TRUE(shown.empty());
  EXPECT_THAT(clock.sleeps, Each(1 / 8.0));
}

TEST_F(HostLoop, InputWaitsThroughFramesWithoutATick) {
  desc.frame_rate = 256;
  window.input_at = [](int poll) {
    Input input{.mouse_motion = {1, 2}, .wheel = 1};
    input.pressed.set(poll == 1 ? Key::a : Key::b, poll < 3);
    return input;
  };
  run(9);
  ASSERT_EQ(ticks.size(), 2U);
  EXPECT_TRUE(ticks[0].pressed[Key::a] && ticks[0].pressed[Key::b]);
  EXPECT_FALSE(ticks[1].pressed[Key::a] || ticks[1].pressed[Key::b]);
  EXPECT_EQ(ticks[0].mouse_motion, glm::vec2(5, 10));
  EXPECT_EQ(ticks[1].wheel, 4);
}

TEST_F(HostLoop, OfManyTicksInAFrameOneGetsThePressAndAllTheHold) {
  window.input_at = [](int poll) {
    Input input{.mouse_motion = {poll, 0}};
    input.held.set(Key::w, poll == 1);
    input.pressed = input.held;
    return input;
  };
  run(2);
  ASSERT_EQ(ticks.size(), 2U);
  EXPECT_TRUE(ticks[0].pressed[Key::w] && ticks[0].held[Key::w] && ticks[1].held[Key::w]);
  EXPECT_FALSE(ticks[1].pressed[Key::w]);
  EXPECT_EQ(ticks[0].mouse_motion + ticks[1].mouse_motion, glm::vec2(1, 0));
}

TEST_F(HostLoop, NothingRunsAfterATickClosesTheWindow) {
  window.input_at = [](int poll) {
    Input input;
    input.pressed.set(Key::escape, poll == 1);
    return input;
  };
  run(100);
  EXPECT_EQ(ticks.size(), 1U);
  EXPECT_EQ(shown.size(), 1U);
}

}  // namespace
}  // namespace daedal
