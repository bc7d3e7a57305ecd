// Starting the program in its folder, and looking at what it left.
#include "app/program.hpp"

#include <algorithm>
#include <daedal/files.hpp>

namespace daedal::test {

Words operator+(Words first, const Words& second) {
  first.insert(first.end(), second.begin(), second.end());
  return first;
}

Words Program::command(const Words& arguments, const Words& launcher) const {
  // No file or language of the real player's may change a result.
  const std::string data_home = "XDG_DATA_HOME=" + (folder / "data-home").string();
  return Words{"env", data_home, "LANGUAGE=en", "env", "-C", folder.path()} + launcher +
         Words{DAEDAL_PROGRAM_PATH} + arguments;
}

ProcessResult Program::run(const Words& arguments, const Words& launcher) const {
  const Words no_display{"-u", "DISPLAY", "-u", "WAYLAND_DISPLAY", "-u", "SDL_VIDEODRIVER"};
  return ChildProcess(command(arguments, no_display + launcher)).wait();
}

std::string Program::maze(const Words& flags) const {
  const ProcessResult result = run(Words{"maze", "--resolution", "64x48"} + flags);
  EXPECT_EQ(result.status, 0);
  EXPECT_EQ(result.errors, "");
  return result.output;
}

Image Program::picture(const Words& flags) const {
  return Image::decode(maze(flags + Words{"--output", "-"}));
}

Words Program::files() const {
  Words names;
  for (const auto& entry : std::filesystem::directory_iterator(folder.path())) {
    names.push_back(entry.path().filename());
  }
  std::ranges::sort(names);
  return names;
}

std::string Program::contents(const std::string& name) const {
  return read_file(folder / name, std::size_t{1} << 26);
}

testing::AssertionResult ended_with(int status, std::string_view words,
                                    const ProcessResult& result) {
  if (result.status == status && result.output.empty() &&
      result.errors.find(words) != std::string::npos) {
    return testing::AssertionSuccess();
  }
  return testing::AssertionFailure() << "status " << result.status << ", " << result.output.size()
                                     << " bytes of output, and: " << result.errors;
}

}  // namespace daedal::test
