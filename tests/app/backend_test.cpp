// The program on each GPU back end, and on machines that lack one.
#include <fstream>
#include <nlohmann/json.hpp>

#include "app/program.hpp"
#include "support/backends.hpp"

namespace daedal::test {
namespace {

struct GpuProgram : Program, testing::WithParamInterface<Backend> {};
INSTANTIATE_TEST_SUITE_P(On, GpuProgram, testing::Values(Backend::opengl, Backend::vulkan),
                         backend_name);

TEST_P(GpuProgram, DrawsTheSameMaze) {
  validate_vulkan();
  const std::string name = name_of_backend(GetParam());
  const ProcessResult result =
      run({"maze", "--backend", name, "--resolution=320x180", "--output=gpu.png", "--stats=-"});
  if (!is_built(GetParam())) {
    EXPECT_TRUE(ended_with(1, "this build has no", result));
    return;
  }
  ASSERT_EQ(result.status, 0) << result.output << result.errors;
  EXPECT_EQ(nlohmann::json::parse(result.output).at("backend"), name);
  EXPECT_GT(psnr(Image::load(folder / "gpu.png"), picture({"--resolution=320x180"})), 40.0);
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

}  // namespace
}  // namespace daedal::test
