// The windows of `daedal path` and `daedal mouse`, whose replays have the same keys.
#include <daedal/files.hpp>

#include "app/program.hpp"
#include "window/desktop.hpp"

namespace daedal::test {
namespace {

class ReplayWindow : public Program {
 protected:
  void open(const std::string& name, const Words& rest) {
    for (const char* file : {"a.txt", "b.txt", "c.txt"}) {
      write_file(folder / file, "o---o---o---o\n| S   G     |\no---o---o---o\n");
    }
    const Words flags{name, "--show", "--resolution=64x48", "--samples=1", "--no-shadows"};
    program.emplace(command(flags + rest));
    id = desktop.find_window("^Daedal " + name + ".* fps");
    EXPECT_TRUE(eventually([&] { return desktop.xdotool({"getwindowfocus", "-f"}) == id; }));
  }

  [[nodiscard]] bool titles_it(const std::string& key, std::string_view words) const {
    desktop.xdotool({"key", key});
    return eventually([&] {
      return desktop.xdotool({"getwindowname", id}).find(words) != std::string::npos;
    });
  }

  Desktop desktop{{400, 300}};
  std::optional<ChildProcess> program;
  std::string id;
};

TEST_F(ReplayWindow, KeysGoThroughASearch) {
  open("path", {"a.txt", "--paused"});
  ASSERT_TRUE(titles_it("Return", "2 of 2 expanded"));
  ASSERT_TRUE(titles_it("r", "0 of 2 expanded"));
  ASSERT_TRUE(titles_it("Right", "1 of 2 expanded"));
  EXPECT_TRUE(titles_it("Tab", "jps,"));
}

TEST_F(ReplayWindow, TheSameKeysGoThroughAMousesRuns) {
  open("mouse", {"a.txt", "b.txt", "c.txt", "--", "sh", "-c",
                 "echo turnRight; read reply; echo moveForward; read reply"});
  ASSERT_TRUE(titles_it("equal", ", 2x"));
  ASSERT_TRUE(titles_it("minus", ", 1x"));
  ASSERT_TRUE(titles_it("space", "paused"));
  ASSERT_TRUE(titles_it("Up", "c.txt, move 0 of 2"));
  ASSERT_TRUE(titles_it("Return", "move 2 of 2"));
  ASSERT_TRUE(titles_it("Left", "move 1 of 2"));
  ASSERT_TRUE(titles_it("r", "move 0 of 2"));
  EXPECT_TRUE(titles_it("Down", "a.txt"));
}

}  // namespace
}  // namespace daedal::test
