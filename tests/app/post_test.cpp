// The flags for post effects.
#include <daedal/comparison.hpp>

#include "app/view_program.hpp"

namespace daedal::test {
namespace {

using PostFlags = ViewProgram;

TEST_F(PostFlags, EachChangesTheMazesPictureAndZeroChangesNothing) {
  const Words moment{"--time", "3", "--camera", "chase", "--frame-rate", "4"};
  const Image plain = picture(moment);
  for (const Words& flag : {Words{"--depth-of-field", "0.5,0.1"},
                            {"--motion-blur", "1"},
                            {"--bloom", "1,0.1"},
                            {"--ambient-occlusion", "1"},
                            {"--fog", "0.5"}}) {
    EXPECT_LT(psnr(picture(moment + flag), plain), 45) << flag[0];
  }
  EXPECT_EQ(picture(moment + Words{"--depth-of-field", "1,0", "--motion-blur", "0", "--bloom", "0",
                                   "--ambient-occlusion", "0", "--fog", "0"}),
            plain);
}

// The picture shows 16 pixels a metre, and the square slides half a metre a frame.
const Words slide_flags{"slide.gltf", "--camera-position",     "0,0,5", "--camera-focal-point",
                        "0,0,0",      "--camera-orthographic", "3",     "--frame-rate",
                        "8",          "--motion-blur",         "1"};

TEST_F(PostFlags, AFilesFirstFrameIsBlurredLikeAnyOther) {
  GltfFile file;
  file.add_slide("slide", {{0, 0, 0}, {4, 0, 0}});
  file.write(folder / "slide.gltf");
  EXPECT_EQ(covered(slide_flags), (Coverage{12, 8, 52, 40}));
  const Image first = viewed(slide_flags + Words{"--time", "0.125"});
  EXPECT_EQ(viewed(slide_flags + Words{"--frames", "2"}), first);
  EXPECT_EQ(viewed(slide_flags + Words{"--frames", "2", "--stats", "stats.json"}), first);
}

TEST_F(PostFlags, AClipThatStartsAgainAndACameraCutDoNotSmear) {
  GltfFile file;
  file.add_slide("slide", {{-1, 0, 0}, {0, 0, 0}});
  file.write(folder / "slide.gltf");
  const Coverage last = covered(slide_flags + Words{"--time", "0.999"});
  EXPECT_LE(last.right - last.left, 35);

  GltfFile cut;
  cut.add_slide("cut", {{0, 0, 5}, {0.7F, 0, 5}, {0.7F, 0, 5}});
  cut.json["cameras"] = {{{"type", "perspective"}, {"perspective", {{"yfov", 1}, {"znear", 0.1}}}}};
  cut.json["nodes"].push_back({{"camera", 0}});
  cut.json["scenes"][0]["nodes"].push_back(1);
  cut.json["animations"][0]["channels"][0]["target"]["node"] = 1;
  cut.json["animations"][0]["samplers"][0]["interpolation"] = "STEP";
  cut.write(folder / "cut.gltf");
  for (const char* time : {"0.999", "1"}) {
    const Words flags{"cut.gltf", "--camera-index", "0", "--time", time};
    EXPECT_EQ(viewed(flags + Words{"--motion-blur", "1"}), viewed(flags)) << time;
  }
}

TEST_F(PostFlags, BadValuesAreUsageErrorsThatNameThePart) {
  for (const auto& [flags, words] : {std::pair{Words{"--depth-of-field", "2"}, "FOCUS,APERTURE"},
                                     {{"--depth-of-field", "0,1"}, "as FOCUS"},
                                     {{"--depth-of-field", "1,-1"}, "as APERTURE"},
                                     {{"--motion-blur", "nan"}, "--motion-blur"},
                                     {{"--bloom", "1,2,3"}, "as THRESHOLD"},
                                     {{"--ambient-occlusion", "1,0"}, "as RADIUS"},
                                     {{"--fog-height", "0"}, "as METRES"}}) {
    EXPECT_TRUE(ended_with(2, words, run(Words{"maze"} + flags)));
  }
}

}  // namespace
}  // namespace daedal::test
