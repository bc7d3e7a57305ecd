// What `daedal view` does with its files and flags, and what it says when something is amiss.
#include <daedal/files.hpp>

#include "app/view_program.hpp"

namespace daedal::test {
namespace {

using ViewFlags = ViewProgram;
using ViewFiles = ViewProgram;

TEST_F(ViewFlags, TheDefaultsAreAsDocumented) {
  const Image picture = viewed({"cube.gltf"});
  EXPECT_EQ(picture, viewed({"cube.gltf", "--samples=4", "--shadows", "--tone-mapping=neutral",
                             "--camera-view-angle=30", "--background-color=0.2,0.2,0.2"}));
  EXPECT_NE(picture, viewed({"cube.gltf", "--samples=1"}));
  EXPECT_EQ(picture.at(0, 0), (Pixel{51, 51, 51}));
  EXPECT_GT(picture.at(32, 24).r, 180);
  EXPECT_LT(picture.at(32, 24).g, 70);
}

TEST_F(ViewFlags, NonsenseEndsWithStatusTwoAndNamesTheFlag) {
  for (const std::string mistake :
       {"--samples=2", "--anisotropy=17", "--depth=a.png", "--ids={frame:}.npy", "--scene=-1",
        "--camera-index=x", "--camera-intrinsics=1,1,1", "--camera-intrinsics=0,1,1,1",
        "--camera-azimuth-angle=nan", "--reference-threshold=40", "--save=a.obj"}) {
    EXPECT_TRUE(
        ended_with(2, mistake.substr(0, mistake.find('=')), try_view({"cube.gltf", mistake})));
  }
  EXPECT_TRUE(ended_with(2, "needs a model file", try_view({})));
  EXPECT_TRUE(
      ended_with(2, "needs --reference", try_view({"cube.gltf", "--reference-threshold=0"})));
  EXPECT_TRUE(ended_with(2, "--camera-index",
                         try_view({"cube.gltf", "--camera-index=0", "--camera-position=1,1,1"})));
  EXPECT_TRUE(
      ended_with(2, "replaces",
                 try_view({"cube.gltf", "--camera-intrinsics=9,9,0,0", "--camera-view-angle=9"})));
  EXPECT_TRUE(ended_with(2, "a .jpg file has no alpha",
                         try_view({"cube.gltf", "--no-background", "--output=a.jpg"})));
}

TEST_F(ViewFlags, ATransparentBackgroundLeavesNoDarkFringe) {
  const Image picture = viewed({"square.gltf", "--no-background"});
  EXPECT_EQ(picture.at(0, 0).a, 0);
  int edge_pixels = 0;
  for (const Pixel pixel : picture.pixels()) {
    if (pixel.a == 0 || pixel.a == 255) continue;
    ++edge_pixels;
    EXPECT_NEAR(pixel.r, picture.at(32, 24).r, 8);
  }
  EXPECT_GT(edge_pixels, 20);
}

TEST_F(ViewFlags, TheKeyLightCastsShadows) {
  GltfFile file;
  file.json["nodes"][1] = {{"mesh", 0}, {"translation", {0, 0, -1}}, {"scale", {3, 3, 3}}};
  file.json["scenes"][0]["nodes"] = {0, 1};
  file.write(folder / "two.gltf");
  const Words flags{"two.gltf", "--camera-position=0,0,9", "--camera-orthographic=6"};
  const Image shaded = viewed(flags);
  const Image plain = viewed(flags + Words{"--no-shadows"});
  // The light comes from the upper left.
  EXPECT_LT(shaded.at(43, 30).r, plain.at(43, 30).r - 20);
  EXPECT_EQ(shaded.at(20, 12), plain.at(20, 12));
}

TEST_F(ViewFlags, AnHdriFileIsAllTheLight) {
  std::string green = "#?RADIANCE\nFORMAT=32-bit_rle_rgbe\n\n-Y 2 +X 4\n";
  for (int texel = 0; texel < 8; ++texel) green += std::string("\x00\x80\x00\x80", 4);
  write_file(folder / "green.hdr", green);
  GltfFile file;
  file.json["materials"][0]["pbrMetallicRoughness"]["baseColorFactor"] = {1, 1, 1, 1};
  file.write(folder / "white.gltf");
  const Words flags{"white.gltf", "--hdri-file=green.hdr", "--tone-mapping=none"};
  // Half of white is 188 in sRGB.
  const Pixel lit = viewed(flags).at(32, 24);
  EXPECT_EQ(lit.r, 0);
  EXPECT_NEAR(lit.g, 188, 2);
  EXPECT_EQ(viewed(flags + Words{"--studio-intensity=3"}).at(32, 24), (Pixel{0, 255, 0}));
  EXPECT_GT(viewed(flags + Words{"--shadows"}).at(32, 24).r, 50);
  EXPECT_TRUE(ended_with(1, "none.hdr", try_view({"white.gltf", "--hdri-file=none.hdr"})));
}

TEST_F(ViewFlags, AClipIsChosenByNameOrPosition) {
  GltfFile file;
  file.add_slide("Right", {{0, 0, 0}, {2, 0, 0}});
  file.add_slide("Up", {{0, 0, 0}, {0, 2, 0}});
  file.write(folder / "clips.gltf");
  const Words flags{"clips.gltf", "--time=0.5", "--camera-position=0,0,9",
                    "--camera-focal-point=0,0,0", "--camera-orthographic=6"};
  EXPECT_EQ(covered(flags), (Coverage{32, 16, 48, 32}));
  EXPECT_EQ(covered(flags + Words{"--animation=Up"}), (Coverage{24, 8, 40, 24}));
  EXPECT_EQ(covered(flags + Words{"--animation=1", "--time=7.5"}), (Coverage{24, 8, 40, 24}));
  EXPECT_EQ(covered(flags + Words{"--animation=none"}), (Coverage{24, 16, 40, 32}));
  EXPECT_TRUE(
      ended_with(1, "choose 0 (Right) or 1 (Up)", try_view({"clips.gltf", "--animation=2"})));
}

TEST_F(ViewFlags, TheSceneAndTheAssetRootReachTheLoader) {
  GltfFile file;
  file.json["scenes"][1] = nlohmann::json::object();
  file.write(folder / "scenes.gltf");
  EXPECT_TRUE(
      ended_with(1, "nothing to draw", try_view({"scenes.gltf", "--scene=1", "--output=a.png"})));
  std::filesystem::create_directory(folder / "root");
  EXPECT_TRUE(ended_with(1, "square.gltf.bin", try_view({"square.gltf", "--asset-root=root"})));
  EXPECT_EQ(viewed({"square.gltf", "--asset-root=."}), viewed({"square.gltf"}));
  EXPECT_THAT(files(), testing::Not(testing::Contains("a.png")));
}

TEST_F(ViewFlags, ABlankPictureComesWithItsReason) {
  GltfFile file;
  file.json["materials"][0]["alphaMode"] = "BLEND";
  file.json["materials"][0]["pbrMetallicRoughness"]["baseColorFactor"][3] = 0;
  file.write(folder / "clear.gltf");
  const auto says = [&](std::string_view reason, const Words& flags) {
    return ended_with(0, reason, try_view(flags + Words{"--output=a.png"}));
  };
  EXPECT_TRUE(says("fully transparent", {"clear.gltf"}));
  EXPECT_TRUE(says("only back faces", {"square.gltf", "--camera-azimuth-angle=160"}));
  EXPECT_TRUE(says("edge on", {"square.gltf", "--camera-position=9,0,0"}));
  EXPECT_TRUE(says("inside the model", {"cube.gltf", "--camera-position=0,0,0.5"}));
  EXPECT_TRUE(
      says("looks away", {"cube.gltf", "--camera-position=0,0,5", "--camera-focal-point=0,0,9"}));
  EXPECT_TRUE(says("smaller than a pixel", {"cube.gltf", "--camera-position=0,0,9000"}));
  const Words unlit{"cube.gltf", "--studio-intensity=0"};
  EXPECT_TRUE(says("background's colour", unlit + Words{"--background-color=0,0,0"}));
  EXPECT_TRUE(says("fills the view", unlit + Words{"--camera-position=0,0,1.5"}));
}

TEST_F(ViewFlags, AReferenceGivesAFigureAndAVerdict) {
  view({"cube.gltf", "--output=cube.png"});
  EXPECT_EQ(view({"cube.gltf", "--reference={model}.png", "--reference-threshold=0"}),
            "cube: difference 0.000000 from cube.png (PSNR inf dB)\n");

  // In 10 of the 3072 pixels, red alone is 0.4 out.
  Image off = Image::load(folder / "cube.png");
  for (int x = 0; x < 10; ++x) off.at(x, 0).r += 102;
  off.save(folder / "off.png");
  EXPECT_THAT(view({"cube.gltf", "--reference=off.png"}), testing::HasSubstr("0.013176"));
  const ProcessResult strict = try_view(
      {"cube.gltf", "--reference=off.png", "--reference-threshold=0.013", "--output=kept.png"});
  EXPECT_EQ(strict.status, 1);
  EXPECT_THAT(strict.output, testing::HasSubstr("0.013176"));
  EXPECT_EQ(contents("kept.png"), contents("cube.png"));
  EXPECT_TRUE(ended_with(1, "is 64x48",
                         try_view({"cube.gltf", "--reference=off.png", "--resolution=48x64"})));
}

TEST_F(ViewFiles, ASavedModelLooksTheSame) {
  view({"cube.gltf", "square.gltf", "--save={model}.glb"});
  EXPECT_EQ(viewed({"cube.glb"}), viewed({"cube.gltf"}));
  EXPECT_EQ(viewed({"square.glb"}), viewed({"square.gltf"}));
}

TEST_F(ViewFiles, OneBadFileDoesNotStopTheRest) {
  write_file(folder / "bad.gltf", "{");
  const ProcessResult result =
      try_view({"bad.gltf", "cube.gltf", "--output={model}.png", "missing.glb", "square.gltf"});
  EXPECT_TRUE(ended_with(1, "2 of 4 files failed", result));
  EXPECT_THAT(result.errors, testing::ContainsRegex("bad.gltf.*missing.glb"));
  EXPECT_EQ(Image::load(folder / "cube.png"), viewed({"cube.gltf"}));
  EXPECT_EQ(Image::load(folder / "square.png"), viewed({"square.gltf"}));
  EXPECT_THAT(files(), testing::Not(testing::Contains("bad.png")));
}

TEST_F(ViewFiles, NoResultReplacesAnotherOrAnInput) {
  view({"cube.gltf", "--save=cube.glb", "--output=cube.png"});
  std::filesystem::create_symlink("cube.glb", folder / "link.png");
  const Words before = files();
  EXPECT_TRUE(ended_with(2, "{model}", try_view({"cube.gltf", "square.gltf", "--output=a.png"})));
  EXPECT_TRUE(
      ended_with(2, "'cube.jpg'", try_view({"cube.gltf", "cube.glb", "--output={model}.jpg"})));
  EXPECT_TRUE(ended_with(
      2, "both", try_view({"a.glb", "a1.glb", "--frames=12", "--output={model}{frame}.png"})));
  EXPECT_TRUE(ended_with(2, "both", try_view({"cube.gltf", "--depth=a.npy", "--ids=./a.npy"})));
  EXPECT_TRUE(ended_with(2, "the input", try_view({"cube.glb", "--save={model}.glb"})));
  EXPECT_TRUE(ended_with(2, "the input", try_view({"cube.glb", "--output=link.png"})));
  EXPECT_TRUE(ended_with(2, "the input",
                         try_view({"cube.glb", "--output=cube.png", "--reference=cube.png"})));
  EXPECT_EQ(files(), before);
}

TEST_F(ViewFiles, AThumbnailDoesNotReplaceItsModelsTexture) {
  write_file(folder / "flag.obj",
             "mtllib flag.mtl\nusemtl cloth\nv 0 0 0\nv 1 0 0\nv 0 1 0\nvt 0 0\nf 1/1 2/1 3/1\n");
  write_file(folder / "flag.mtl", "newmtl cloth\nmap_Kd flag.png\n");
  const Image texture({2, 2}, {0, 255, 0});
  texture.save(folder / "flag.png");
  EXPECT_TRUE(ended_with(1, "flag.obj: a result would replace the input 'flag.png'",
                         try_view({"flag.obj", "cube.gltf", "--output={model}.png"})));
  EXPECT_EQ(Image::load(folder / "flag.png"), texture);
  EXPECT_EQ(Image::load(folder / "cube.png").size(), size);
}

TEST_F(ViewFiles, WithNoDisplayEachFileGetsAPicture) {
  EXPECT_TRUE(ended_with(0, "daedal-view-2.png", try_view({"cube.gltf", "square.gltf"})));
  EXPECT_EQ(Image::load(folder / "daedal-view.png"), viewed({"cube.gltf"}));
  EXPECT_EQ(Image::load(folder / "daedal-view-2.png"), viewed({"square.gltf"}));
}

TEST_F(ViewFiles, StatsHoldTheModelsBounds) {
  const auto stats = nlohmann::json::parse(view({"square.gltf", "--stats=-", "--no-shadows"}));
  EXPECT_EQ(stats.at("triangles"), 2);
  EXPECT_EQ(stats.at("model"),
            (nlohmann::json{{"file", "square.gltf"}, {"min", {-1, -1, 0}}, {"max", {1, 1, 0}}}));
}

}  // namespace
}  // namespace daedal::test
