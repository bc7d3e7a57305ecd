// Real windows whose device is lost.
#include "render/gpu/faults.hpp"
#include "window/open_window.hpp"

namespace daedal::test {
namespace {

struct FaultyWindow : Faults, OpenWindow {};

struct FaultyWindowOn : FaultyWindow, testing::WithParamInterface<Backend> {};

INSTANTIATE_TEST_SUITE_P(Each, FaultyWindowOn, testing::ValuesIn(with_hybrid(gpu_backends())),
                         backend_name);

TEST_P(FaultyWindowOn, ShowsTheFrameThatALossInterrupted) {
  inject(stage.engine, GetParam());
  const Image expected = stage.render(window_size);
  losses = {"draw_indexed", "present"};
  window->render(stage.scene, stage.view);
  EXPECT_THAT(losses, testing::IsEmpty());
  EXPECT_EQ(window->screenshot(), expected);
  find_window();
  expect_to_show(window_size);

  window->set_fullscreen(true, window_size);
  losses = {"stretch"};
  EXPECT_TRUE(poll_until([&] {
    window->render(stage.scene, stage.view);
    return losses.empty();
  }));
  EXPECT_TRUE(window->is_fullscreen());
  EXPECT_EQ(window->screenshot(), expected);
}

TEST_F(FaultyWindow, AutomaticFallsBackToNativeWhenNoDeviceComesBack) {
  if (!is_built(Backend::opengl)) GTEST_SKIP() << "the build has no OpenGL";
  const Image on_native = stage.render(window_size);
  inject(stage.engine, Backend::automatic);
  ASSERT_EQ(stage.engine.info().backend, Backend::opengl);
  losses = {"present"};
  refuses_to_start = true;
  window->render(stage.scene, stage.view);
  EXPECT_EQ(stage.engine.info().backend, Backend::native);
  EXPECT_EQ(window->screenshot(), on_native);

  // Nor does another GPU back end start, which leaves the window as it is.
  find_window();
  EXPECT_THROW(stage.engine.set_backend(Backend::vulkan), Error);
  EXPECT_EQ(stage.engine.info().backend, Backend::native);
  expect_to_show(window_size);
  window->cycle_backend();
  EXPECT_EQ(stage.engine.info().backend,
            is_built(Backend::trace) ? Backend::trace : Backend::native);
}

}  // namespace
}  // namespace daedal::test
