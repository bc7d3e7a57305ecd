// The files that the program writes: pictures, sequences and videos, whole or not at all.
#include <fcntl.h>
#include <sys/stat.h>

#include <array>
#include <chrono>
#include <csignal>
#include <cstdlib>
#include <daedal/comparison.hpp>
#include <daedal/files.hpp>
#include <thread>

#include "app/program.hpp"

namespace daedal::test {
namespace {

namespace fs = std::filesystem;
using testing::HasSubstr;

class Output : public Program {
 protected:
  // "width,height,rate,frames", as ffprobe finds them.
  [[nodiscard]] std::string probe(const std::string& name) const {
    return ChildProcess({"ffprobe", "-v", "error", "-count_frames", "-of", "csv=p=0",
                         "-show_entries", "stream=width,height,r_frame_rate,nb_read_frames",
                         folder / name})
        .wait()
        .output;
  }

  [[nodiscard]] Image first_frame(const std::string& name) const {
    ChildProcess ffmpeg(
        {"ffmpeg", "-i", folder / name, "-frames:v", "1", "-c:v", "png", "-f", "image2pipe", "-"});
    return Image::decode(ffmpeg.wait().output);
  }
};

// A test that used this and did not end early would never end.
Words endless() { return {"maze", "--resolution=320x180", "--frames=10000000"}; }

TEST_F(Output, TheExtensionChoosesTheFormat) {
  maze({"--output", "a.png"});
  maze({"--output", "b.JPG"});
  EXPECT_EQ(contents("a.png"), maze({"--output", "-"}));
  EXPECT_EQ(contents("a.png"), maze({"--output", "/dev/stdout"}));
  EXPECT_THAT(contents("b.JPG"), testing::StartsWith("\xFF\xD8"));
  EXPECT_GT(psnr(Image::load(folder / "b.JPG"), Image::load(folder / "a.png")), 30.0);
}

TEST_F(Output, StandardOutputHoldsOneResultByWhicheverName) {
  write_file(folder / "maze", "o---o---o\n| S   G |\no---o---o\n");
  for (const char* name : {"-", "/dev/stdout", "/dev/fd/1", "/proc/self/fd/1"}) {
    EXPECT_TRUE(ended_with(2, "both", run({"maze", "--stats=-", "--output", name}))) << name;
    EXPECT_EQ(run({"path", "maze", "--save", name}).output, "x\ty\n0\t0\n1\t0\n") << name;
  }
}

TEST_F(Output, FrameKShowsTheStartPlusKOverTheRate) {
  const Words timeline{"--time=1", "--frames=4", "--frame-rate=3"};
  maze(timeline + Words{"--output", "{model}-{x}-{frame:3}-{frame}.png"});
  ASSERT_EQ(files(), (Words{"maze-{x}-000-0.png", "maze-{x}-001-1.png", "maze-{x}-002-2.png",
                            "maze-{x}-003-3.png"}));
  const Image last = Image::load(folder / files().back());
  EXPECT_NE(last, Image::load(folder / files().front()));
  EXPECT_EQ(last, picture({"--time=2"}));
  EXPECT_EQ(last, picture(timeline));
  EXPECT_EQ(last, picture(timeline + Words{"--stats=/dev/null"}));
}

TEST_F(Output, WithNoDisplayItWritesANewPictureAndSaysSo) {
  write_file(folder / "daedal-maze.png", "older");
  EXPECT_TRUE(ended_with(0, "daedal-maze-2.png", run({})));
  EXPECT_EQ(Image::load(folder / "daedal-maze-2.png").size(), (Size{1280, 720}));
  EXPECT_EQ(contents("daedal-maze.png"), "older");
}

TEST_F(Output, ABadDestinationIsFoundBeforeRendering) {
  fs::create_directory(folder / "folder.png");
  for (const char* flag : {"--output=no/a.mp4", "--output=folder.png", "--stats=no/a.json"}) {
    EXPECT_TRUE(ended_with(1, "cannot write", run(endless() + Words{flag})));
  }
  EXPECT_TRUE(ended_with(1, "no/a.txt", run(endless() + Words{"--stats=-", "--save=no/a.txt"})));
}

TEST_F(Output, AFullDiskIsAFailure) {
  const Words small{"maze", "--resolution=64x48"};
  EXPECT_TRUE(
      ended_with(1, "No space left",
                 run(small + Words{"--output=-"}, {"sh", "-c", R"(exec "$@" >/dev/full)", "sh"})));
  fs::create_symlink("/dev/full", folder / "full.gif");
  EXPECT_TRUE(ended_with(1, "No space left", run(small + Words{"--output=full.gif"})));
}

TEST_F(Output, ADiskThatFillsUpLeavesEachOlderFileWhole) {
  write_file(folder / "maze", maze({"--size=40x40", "--save=-"}));
  const std::array<std::array<std::string, 3>, 5> runs{{{"maze", "--output", "a.png"},
                                                        {"maze", "--depth", "a.npy"},
                                                        {"maze", "--output", "a.gif"},
                                                        {"path", "--output", "a.jpg"},
                                                        {"path", "--save", "a.tsv"}}};
  for (const auto& [name, flag, file] : runs) {
    write_file(folder / file, "older");
    const Words input = name == "path" ? Words{"maze"} : Words{"--resolution=64x48"};
    // No file may pass 512 bytes.
    const ProcessResult result =
        run(Words{name, flag, file} + input, {"sh", "-c", R"(ulimit -f 1; exec "$@")", "sh"});
    EXPECT_EQ(result.status, 1) << file;
    EXPECT_THAT(result.errors, HasSubstr("cannot write " + file));
    EXPECT_EQ(contents(file), "older");
    fs::remove(folder / file);
    EXPECT_EQ(files(), Words{"maze"});
  }
}

TEST_F(Output, AClosedPipeIsAFailureOfEveryCommand) {
  write_file(folder / "maze", "o---o---o\n| S   G |\no---o---o\n");
  const Words closed_pipe{"sh", "-c", R"(mkfifo p; exec 3<>p >p 3<&-; rm p; exec "$@")", "sh"};
  for (const Words& words : {Words{"--help"}, Words{"path", "maze"}, Words{"maze", "--save=-"},
                             Words{"mouse", "maze", "--", "true"}}) {
    EXPECT_TRUE(ended_with(1, "standard output: Broken pipe", run(words, closed_pipe)));
  }
}

TEST_F(Output, CtrlCEndsAWaitForInputWithAMessage) {
  ASSERT_EQ(mkfifo((folder / "pipe").c_str(), 0600), 0);
  ChildProcess program(command({"path", "pipe"}));
  const Descriptor writer(open((folder / "pipe").c_str(), O_WRONLY));  // It waits for the reader.
  program.interrupt();
  EXPECT_TRUE(ended_with(128 + SIGINT, "daedal: interrupted\n", program.wait()));
}

TEST_F(Output, VideosKeepTheirSizeRateAndColours) {
  for (const std::string size : {"64,48", "65,49"}) {
    const Image expected = picture({"--resolution", size});
    for (const char* name : {"-a:%d $x.mp4", "-a:%d $x.gif"}) {
      maze({"--resolution", size, "--frames=5", "--frame-rate=25", "--output", name});
      ASSERT_EQ(files(), Words{name});
      fs::rename(folder / name, folder / "video");
      EXPECT_EQ(probe("video"), size + ",25/1,5\n");
      EXPECT_GT(psnr(first_frame("video"), expected), 27.0) << name << ' ' << size;
      fs::remove(folder / "video");
    }
  }
}

TEST_F(Output, AMissingOrFailingFfmpegLeavesTheOlderVideo) {
  write_file(folder / "a.mp4", "older");
  const TemporaryFolder programs;
  const Words path{"PATH=" + programs.path().string()};
  const Words arguments = endless() + Words{"--output=a.mp4"};
  EXPECT_TRUE(ended_with(1, "Install ffmpeg", run(arguments, path)));

  write_file(programs / "ffmpeg", "#!/bin/sh\necho no such encoder >&2\nexit 3\n");
  fs::permissions(programs / "ffmpeg", fs::perms::owner_all);
  EXPECT_TRUE(ended_with(1, "no such encoder", run(arguments, path)));
  EXPECT_TRUE(
      ended_with(1, "status 3", run(arguments + Words{"--frames=1", "--resolution=2x2"}, path)));
  EXPECT_EQ(files(), Words{"a.mp4"});
  EXPECT_EQ(contents("a.mp4"), "older");
}

TEST_F(Output, CtrlCLeavesNoPartOfAVideo) {
  ChildProcess program(command(endless() + Words{"--output=a.mp4", "--stats=a.json"}));
  const auto video_has_begun = [&] {
    const Words names = files();
    std::error_code gone;
    return !names.empty() && fs::file_size(folder / names.front(), gone) > 0 && !gone;
  };
  while (!video_has_begun()) std::this_thread::sleep_for(std::chrono::milliseconds(10));
  program.interrupt();
  program.interrupt();  // An impatient user, or `timeout`, sends two.
  EXPECT_TRUE(ended_with(128 + SIGINT, "daedal: interrupted\n", program.wait()));
  EXPECT_THAT(files(), testing::IsEmpty());
}

TEST_F(Output, ATerminalGetsProgressButNoPng) {
  const Descriptor terminal(posix_openpt(O_RDWR | O_NOCTTY | O_CLOEXEC));
  ASSERT_EQ(unlockpt(terminal.number()), 0);
  const Words on_terminal{"sh", "-c", R"(exec "$@" >"$0" 2>&1)", ptsname(terminal.number())};
  EXPECT_EQ(run({"maze", "--resolution=8x8", "--frames=3", "--stats=a.json"}, on_terminal).status,
            0);
  std::string shown;
  std::array<char, 256> buffer{};
  std::error_code hung_up;
  while (const std::size_t count = terminal.read_some(buffer, hung_up)) {
    shown.append(buffer.data(), count);
  }
  EXPECT_THAT(shown, HasSubstr("####] 3/3 frames"));
  for (const char* flag : {"--output=-", "--output=/dev/stdout"}) {
    EXPECT_EQ(run({"maze", "--resolution=8x8", flag}, on_terminal).status, 2) << flag;
  }
}

}  // namespace
}  // namespace daedal::test
