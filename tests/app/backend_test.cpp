// The program on each GPU back end, and on machines that lack one.
#include <daedal/comparison.hpp>
#include <fstream>
#include <nlohmann/json.hpp>

#include "app/program.hpp"
#include "support/backends.hpp"

namespace daedal::test {
namespace {

struct GpuProgram : Program, testing::WithParamInterface<Backend> {};
INSTANTIATE_TEST_SUITE_P(On, GpuProgram,
                         testing::Values(Backend::opengl, Backend::vulkan, Backend::hybrid),
                         backend_name);

TEST_P(GpuProgram, DrawsTheSameMaze) {
  validate_vulkan();
  const std::string name = name_of_backend(GetParam());
  const ProcessResult result = run({"maze", "--backend", name, "--resolution=320x180", "--shadows",
                                    "--output=gpu.png", "--stats=-"});
  if (!is_built(GetParam())) {
    EXPECT_TRUE(ended_with(1, "this build has no", result));
    return;
  }
  ASSERT_EQ(result.status, 0) << result.output << result.errors;
  EXPECT_EQ(nlohmann::json::parse(result.output).at("backend"), name);
  EXPECT_GT(psnr(Image::load(folder / "gpu.png"), picture({"--resolution=320x180", "--shadows"})),
            40.0);
}

using OnAServer = Program;

TEST_F(OnAServer, StartingEveryBackEndPrintsNoComplaint) {
  const ProcessResult info = run({"info"}, {"-u", "XDG_RUNTIME_DIR"});
  EXPECT_EQ(info.status, 0);
  EXPECT_EQ(info.errors, "");
}

struct WithoutVulkan : Program {
  void expect_all_else_to_work(const std::string& variable, const std::string& reason) const {
    if (!is_built(Backend::vulkan)) GTEST_SKIP() << "the build has no Vulkan";
    const Words draw{"maze", "--resolution=32x24", "--output=maze.png"};
    EXPECT_TRUE(ended_with(1, reason, run(draw + Words{"--backend=vulkan"}, {variable})));
    EXPECT_EQ(run(draw + Words{"--backend=auto"}, {variable}).status, 0);
    const ProcessResult info = run({"info"}, {variable});
    EXPECT_EQ(info.status, 0);
    EXPECT_THAT(info.output, testing::ContainsRegex("vulkan +unavailable: [^\n]*" + reason));
    if (!is_built(Backend::opengl)) return;
    EXPECT_THAT(info.output, testing::ContainsRegex("hybrid +CPU and [^\n]* through OpenGL"));
  }
};

TEST_F(WithoutVulkan, AMissingDriverIsNamed) {
  expect_all_else_to_work("VK_DRIVER_FILES=" + (folder / "absent.json").string(), "no driver");
}

// Empty files hide the system's.
TEST_F(WithoutVulkan, AMissingLoaderIsNamed) {
  for (const char* name : {"libvulkan.so.1", "libvulkan.so"}) std::ofstream(folder / name).close();
  expect_all_else_to_work("LD_LIBRARY_PATH=" + folder.path().string(), "libvulkan, is missing");
}

using WithoutDrivers = Program;

TEST_F(WithoutDrivers, AutoDrawsAndEachGpuBackEndSaysWhatIsMissing) {
  const Words no_drivers{"VK_DRIVER_FILES=" + folder.path().string(),
                         "__EGL_VENDOR_LIBRARY_DIRS=" + folder.path().string()};
  const Words draw{"maze", "--resolution=32x24", "--output=maze.png"};
  for (const auto& [backend, missing] : {std::pair{"opengl", "OpenGL"},
                                         {"vulkan", "Vulkan"},
                                         {"hybrid", "hybrid needs Vulkan or OpenGL"}}) {
    EXPECT_TRUE(ended_with(1, missing, run(draw + Words{"--backend", backend}, no_drivers)));
  }
  EXPECT_THAT(files(), testing::IsEmpty());
  EXPECT_EQ(run(draw + Words{"--backend=auto"}, no_drivers).status, 0);
  EXPECT_THAT(
      run({"info"}, no_drivers).output,
      testing::ContainsRegex("opengl +unavailable.*vulkan +unavailable.*hybrid +unavailable"));
}

}  // namespace
}  // namespace daedal::test
