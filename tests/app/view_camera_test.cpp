// Where `daedal view` puts its camera, and the ground truth that it sees from there.
#include <fmt/core.h>

#include <cstring>
#include <daedal/comparison.hpp>

#include "app/view_program.hpp"
#include "support/near.hpp"

namespace daedal::test {
namespace {

class ViewCamera : public ViewProgram {
 protected:
  // The numbers of a .npy file, whose header must be as NumPy writes it.
  template <typename T>
  std::vector<T> load_array(const std::string& name, const char* type, const char* shape) const {
    constexpr std::size_t header_size = 128;
    const std::string bytes = contents(name);
    const std::string text =
        fmt::format("{{'descr': '{}', 'fortran_order': False, 'shape': ({}), }}", type, shape);
    EXPECT_EQ(bytes.substr(0, header_size),
              std::string("\x93NUMPY\x01\x00\x76\x00", 10) + fmt::format("{:117}\n", text));
    std::vector<T> values((bytes.size() - header_size) / sizeof(T));
    std::memcpy(values.data(), &bytes[header_size], values.size() * sizeof(T));
    return values;
  }

  [[nodiscard]] float depth_in_middle(const Words& flags) const {
    view(flags + Words{"--depth=depth.npy"});
    return load_array<float>("depth.npy", "<f4", "48, 64").at(middle);
  }

  static constexpr std::size_t middle = 24 * 64 + 32;
  const Words from_front{"--camera-azimuth-angle=0", "--camera-elevation-angle=0"};
};

testing::AssertionResult is_whole_and_large(const Coverage& box, Size size, double share = 0.75) {
  const bool is_whole =
      box.left > 0 && box.top > 0 && box.right < size.width && box.bottom < size.height;
  const bool is_large =
      box.right - box.left > share * size.width || box.bottom - box.top > share * size.height;
  if (is_whole && is_large) return testing::AssertionSuccess();
  return testing::AssertionFailure() << "it covers " << box;
}

TEST_F(ViewCamera, AModelFillsWideAndTallPicturesWithoutBeingCut) {
  for (const char* file : {"square.gltf", "cube.gltf"}) {
    EXPECT_TRUE(is_whole_and_large(covered({file, "--resolution=160x90"}), {160, 90}));
    EXPECT_TRUE(is_whole_and_large(covered({file, "--resolution=90x200"}), {90, 200}));
  }
}

TEST_F(ViewCamera, ABoxIsCentredInSpiteOfPerspective) {
  for (const double height : {1.0, 0.05}) {
    GltfFile file(cube_corners());
    file.json["nodes"][0]["scale"] = {1, height, 1};
    file.write(folder / "box.gltf");
    const Coverage box = covered({"box.gltf", "--resolution=200x200"});
    EXPECT_NEAR(box.left, 200 - box.right, 3) << height;
    EXPECT_NEAR(box.top, 200 - box.bottom, 3) << height;
  }
}

TEST_F(ViewCamera, ScaleAndDistanceFromTheOriginMakeNoDifference) {
  const Image expected = viewed({"cube.gltf"});
  for (const auto& [scale, distance] :
       {std::pair{1e-7, 0.0}, {1e9, 0.0}, {1.0, 3e7}, {1e-3, -1e6}}) {
    GltfFile file(cube_corners());
    file.json["nodes"][0]["scale"] = {scale, scale, scale};
    file.json["nodes"][0]["translation"] = {distance, distance, -distance};
    file.write(folder / "moved.gltf");
    EXPECT_GT(psnr(viewed({"moved.gltf"}), expected), 40) << scale << " at " << distance;
  }
}

TEST_F(ViewCamera, ASinglePointShowsInTheMiddle) {
  GltfFile file({{500, -3, 7}});
  file.json["meshes"][0]["primitives"][0]["mode"] = 0;
  file.write(folder / "point.gltf");
  EXPECT_EQ(covered({"point.gltf", "--resolution=33x21", "--samples=1"}),
            (Coverage{16, 10, 17, 11}));
}

TEST_F(ViewCamera, AnAnimatedModelStaysInThePicture) {
  GltfFile file;
  file.add_slide("Slide", {{0, 0, 0}, {8, 0, 0}, {4, 0, 0}});
  file.write(folder / "slide.gltf");
  // Ten metres take 94 % of 200 pixels.
  const Words flags = from_front + Words{"slide.gltf", "--resolution=200x100", "--samples=1"};
  EXPECT_EQ(covered(flags), (Coverage{6, 31, 44, 69}));
  EXPECT_EQ(covered(flags + Words{"--time=1"}), (Coverage{156, 31, 194, 69}));
}

TEST_F(ViewCamera, ATurntableGoesOnceRoundWithRoomOnEverySide) {
  GltfFile file(cube_corners());
  file.json["nodes"][0]["scale"] = {3, 1, 0.5};
  file.write(folder / "slab.gltf");
  const Words flags{"slab.gltf", "--turntable", "--no-background", "--resolution=100x100"};
  view(flags + Words{"--frames=8", "--output={frame}.png"});
  for (int frame = 0; frame < 8; ++frame) {
    const Image picture = Image::load(folder / fmt::format("{}.png", frame));
    EXPECT_TRUE(is_whole_and_large(coverage_of(picture), {100, 100}, 0.3)) << frame;
  }
  EXPECT_GT(
      psnr(Image::load(folder / "2.png"), viewed(flags + Words{"--camera-azimuth-angle=120"})), 45);
  EXPECT_GT(
      psnr(Image::load(folder / "7.png"), viewed(flags + Words{"--camera-azimuth-angle=-15"})), 45);
}

TEST_F(ViewCamera, AnglesTurnAGivenCameraAboutItsFocalPoint) {
  const Words normals{"cube.gltf", "--normals=normals.npy"};
  const auto normal_in_middle = [&](const Words& flags) {
    view(normals + flags);
    return load_array<glm::vec3>("normals.npy", "<f4", "48, 64, 3").at(middle);
  };
  const Words behind{"--camera-position=0,0,-9"};
  EXPECT_TRUE(near(normal_in_middle(behind), {0, 0, -1}, 1e-3F));
  EXPECT_TRUE(
      near(normal_in_middle(behind + Words{"--camera-azimuth-angle=90"}), {-1, 0, 0}, 1e-3F));
  EXPECT_TRUE(
      near(normal_in_middle(behind + Words{"--camera-elevation-angle=90"}), {0, 1, 0}, 1e-3F));
  EXPECT_TRUE(
      near(normal_in_middle(from_front + Words{"--camera-view-up=0,0,2"}), {0, -1, 0}, 1e-3F));
}

TEST_F(ViewCamera, GroundTruthIsAsOnPaper) {
  // At 4 metres, a metre is 10 pixels across and 5 down. The axis meets the corner of pixel 20, 30.
  view({"square.gltf", "--camera-position=0,0,4", "--camera-intrinsics=40,20,19.5,29.5",
        "--depth={model}-depth.npy", "--ids=ids-{frame}.npy", "--normals=normals.npy"});
  const auto depth = load_array<float>("square-depth.npy", "<f4", "48, 64");
  const auto ids = load_array<std::uint32_t>("ids-0.npy", "<u4", "48, 64");
  const auto normals = load_array<glm::vec3>("normals.npy", "<f4", "48, 64, 3");
  ASSERT_EQ(depth.size(), 64 * 48);
  for (int pixel = 0; pixel < 64 * 48; ++pixel) {
    const int x = pixel % 64;
    const int y = pixel / 64;
    const bool is_on_square = x >= 10 && x < 30 && y >= 25 && y < 35;
    ASSERT_NEAR(depth[pixel], is_on_square ? 4 : 0, 1e-5) << x << ", " << y;
    ASSERT_EQ(ids.at(pixel) != 0, is_on_square);
    ASSERT_TRUE(near(normals.at(pixel), {0, 0, is_on_square ? 1 : 0}));
  }
}

TEST_F(ViewCamera, AGivenCameraGetsPlanesThatSuitIt) {
  EXPECT_NEAR(depth_in_middle({"square.gltf", "--camera-position=0,0,0.02"}), 0.02, 1e-6);
  EXPECT_NEAR(
      depth_in_middle({"square.gltf", "--camera-position=0,0,5000", "--camera-view-angle=0.1"}),
      5000, 0.01);
  const Words orthographic{"square.gltf", "--camera-position=0,0,7", "--camera-orthographic=4"};
  EXPECT_NEAR(depth_in_middle(orthographic), 7, 1e-5);
  EXPECT_EQ(covered(orthographic), (Coverage{20, 12, 44, 36}));
}

TEST_F(ViewCamera, CamerasOfTheFlagsAndOfTheFileAreInTheFilesSpace) {
  GltfFile file;
  file.json["nodes"][0]["translation"] = {9000, 0, 0};
  file.json["nodes"][1] = {{"camera", 0}, {"translation", {9000, 0, 3}}};
  file.json["scenes"][0]["nodes"] = {0, 1};
  file.json["cameras"][0] = {{"type", "perspective"},
                             {"perspective", {{"yfov", pi / 2}, {"znear", 0.1}}}};
  file.write(folder / "far.gltf");
  EXPECT_EQ(covered({"far.gltf", "--camera-index=0"}), (Coverage{24, 16, 40, 32}));
  EXPECT_NEAR(depth_in_middle({"far.gltf", "--camera-position=9000,0,5"}), 5, 1e-5);
  EXPECT_TRUE(
      ended_with(1, "far.gltf has no camera 1", try_view({"far.gltf", "--camera-index=1"})));
}

TEST_F(ViewCamera, TheMazeHasGroundTruthToo) {
  maze({"--camera-position=0.5,0.25,-0.5", "--camera-focal-point=0.5,0,-0.5",
        "--depth={model}.npy"});
  EXPECT_NEAR(load_array<float>("maze.npy", "<f4", "48, 64").at(middle), 0.25, 0.02);
}

}  // namespace
}  // namespace daedal::test
