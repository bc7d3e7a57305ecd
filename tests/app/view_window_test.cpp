// The real window of `daedal view` on a virtual desktop, driven by keys and mouse.
#include <daedal/comparison.hpp>
#include <daedal/files.hpp>

#include "app/view_program.hpp"
#include "support/backends.hpp"
#include "window/desktop.hpp"

namespace daedal::test {
namespace {

class ViewWindow : public ViewProgram {
 protected:
  void open(const Words& arguments) {
    program.emplace(command(Words{"view", "--no-overlay"} + flags + arguments));
    id = desktop.find_window("^Daedal view.* fps, native");
    EXPECT_TRUE(eventually([&] { return desktop.xdotool({"getwindowfocus", "-f"}) == id; }));
  }

  // Whether the window comes to show what these arguments draw offscreen.
  [[nodiscard]] bool comes_to_match(const Words& arguments) const {
    const Image expected = viewed(flags + arguments);
    return eventually([&] { return psnr(desktop.capture(id), expected) > 45; });
  }

  [[nodiscard]] bool comes_to_be_titled(std::string_view words) const {
    return eventually([&] {
      return desktop.xdotool({"getwindowname", id}).find(words) != std::string::npos;
    });
  }

  void drag(const std::string& button, const std::string& right, const std::string& down) const {
    desktop.xdotool({"mousemove", "--window", id, "40", "40", "sleep", "0.3", "mousedown", button,
                     "sleep", "0.3", "mousemove_relative", "--", right, down});
  }

  const Words flags{"--resolution=160x120", "--no-shadows"};
  Desktop desktop{{400, 300}};
  std::optional<ChildProcess> program;
  std::string id;
};

TEST_F(ViewWindow, TheDragOrbitsPansAndZooms) {
  const Words start{"cube.gltf", "--camera-position=0,0,9", "--camera-orthographic=6"};
  open(start);
  ASSERT_TRUE(comes_to_match(start));

  // A count of the mouse is 0.008 radians.
  drag("1", "-50", "25");
  ASSERT_TRUE(comes_to_match(
      start + Words{"--camera-azimuth-angle=22.918", "--camera-elevation-angle=11.459"}));
  desktop.xdotool({"mouseup", "1", "key", "Return"});
  ASSERT_TRUE(comes_to_match(start));

  // The model follows the pointer, at 20 pixels a metre.
  drag("3", "20", "0");
  const Words panned = start + Words{"--camera-position=-1,0,9", "--camera-focal-point=-1,0,0"};
  ASSERT_TRUE(comes_to_match(panned));
  desktop.xdotool({"mouseup", "3", "click", "4"});
  EXPECT_TRUE(comes_to_match(panned + Words{"--camera-orthographic=5.22"}));
}

TEST_F(ViewWindow, AClickPicksWhatIsUnderThePointer) {
  if (!is_built(Backend::trace)) GTEST_SKIP() << "this build has no rays";
  open({"square.gltf", "--camera-position=0,0,9", "--camera-orthographic=6"});
  desktop.xdotool({"mousemove", "--window", id, "85", "50", "sleep", "0.3", "click", "1"});
  ASSERT_TRUE(comes_to_be_titled("picked node"));
  desktop.xdotool({"key", "Escape"});
  // At 20 pixels a metre, from the middle of 160x120.
  EXPECT_THAT(program->wait().output, testing::ContainsRegex("triangle . at 0.27[45].*,0.47[45]"));
}

TEST_F(ViewWindow, KeysReachEveryGoodFileAndClip) {
  GltfFile file;
  file.add_slide("Right", {{0, 0, 0}, {2, 0, 0}});
  file.add_slide("Up", {{0, 0, 0}, {0, 2, 0}});
  file.write(folder / "clips.gltf");
  write_file(folder / "bad.gltf", "{");
  open({"cube.gltf", "bad.gltf", "clips.gltf"});

  desktop.xdotool({"key", "space", "Right"});
  ASSERT_TRUE(comes_to_be_titled("clips.gltf (3/3), clip Right, paused"));
  desktop.xdotool({"key", "Down"});
  ASSERT_TRUE(comes_to_match({"clips.gltf", "--animation=Up"}));
  desktop.xdotool({"key", "Right"});
  ASSERT_TRUE(comes_to_match({"cube.gltf"}));
  desktop.xdotool({"key", "Escape"});
  EXPECT_TRUE(ended_with(0, "bad.gltf", program->wait()));
}

TEST_F(ViewWindow, FollowsItsFilesAsTheyAreSaved) {
  GltfFile before;
  before.add_slide("Gone", {{0, 0, 0}, {0, 0, 0}});
  before.write(folder / "work.gltf");
  open({"work.gltf"});
  write_file(folder / "work.gltf", "{");
  desktop.xdotool({"sleep", "0.6"});
  ASSERT_TRUE(comes_to_match({"square.gltf"}));
  GltfFile(cube_corners()).write(folder / "work.gltf");
  ASSERT_TRUE(comes_to_match({"cube.gltf"}));
  desktop.xdotool({"key", "Escape"});
  EXPECT_EQ(program->wait().status, 0);
}

}  // namespace
}  // namespace daedal::test
