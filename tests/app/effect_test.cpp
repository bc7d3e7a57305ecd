// --effect and --effect-parameter.
#include <daedal/files.hpp>

#include "app/view_program.hpp"
#include "support/near.hpp"
#include "support/shapes.hpp"

namespace daedal::test {
namespace {

class EffectFlags : public ViewProgram {
 protected:
  // Writes an effect that glows in one colour, and returns the flags that show just that.
  Words glowing(const std::string& uniforms, const std::string& color) {
    write_file(folder / "glow.glsl",
               uniforms + "\nvoid surface(Point p, inout Surface s) { s.base_color = vec3(0.0);" +
                   " s.metallic = 1.0; s.emissive = vec3(" + color + "); }\n");
    return {"--effect", "glow.glsl", "--tone-mapping", "none"};
  }
  static Pixel middle_of(const Image& image) {
    return image.at(image.size().width / 2, image.size().height / 2);
  }
  static testing::AssertionResult shows(const Image& image, const glm::vec3& color) {
    return near_pixel(middle_of(image), pixel_of(color), 2);
  }

  const Words square{"square.gltf"};
};

TEST_F(EffectFlags, TimeFollowsEachCommandsClock) {
  const Words flags =
      glowing("uniform float time;", "time") + Words{"--time=0.2", "--frames=3", "--frame-rate=10"};
  EXPECT_TRUE(shows(viewed(square + flags), glm::vec3(0.4F)));
  EXPECT_TRUE(shows(picture(flags), glm::vec3(0.4F)));
  EXPECT_TRUE(shows(picture(flags + Words{"--paused"}), glm::vec3(0.2F)));
}

TEST_F(EffectFlags, ParametersTakeNumbersTruthsAndImages) {
  Image({1, 1}, {128, 128, 128}).save(folder / "grey.png");
  Words flags = glowing(
      "uniform bool on; uniform int count; uniform float gain; uniform vec2 pair;"
      "uniform sampler2D color; uniform sampler2D data;",
      "(on ? float(count) * gain * pair.y : 0.0) + 0.25, texture(color, p.uv).g,"
      "texture(data, p.uv).b");
  for (const char* setting : {"on=true", "count=-2", "gain=7", "gain=.5", "pair=9,-5e-1",
                              "color=grey.png", "data=linear:grey.png"}) {
    flags = flags + Words{"--effect-parameter", setting};
  }
  EXPECT_TRUE(shows(viewed(square + flags), {0.75F, 0.216F, 0.502F}));
}

TEST_F(EffectFlags, SubjectSizeIsTheModelsDiagonalUnlessItIsGiven) {
  const Words flags = square + glowing("uniform float subject_size;", "subject_size / 4.0");
  EXPECT_TRUE(shows(viewed(flags), glm::vec3(std::sqrt(8.0F) / 4)));
  EXPECT_TRUE(shows(viewed(flags + Words{"--effect-parameter=subject_size=1"}), glm::vec3(0.25F)));
}

TEST_F(EffectFlags, MistakesAreToldBeforeAnythingIsWritten) {
  const Words output = square + Words{"--output", "out.png"};
  const Words flags = output + glowing("uniform float gain; uniform sampler2D map;", "gain");
  const auto setting = [&](const char* text) {
    return try_view(flags + Words{"--effect-parameter", text});
  };
  EXPECT_TRUE(ended_with(2, "NAME=VALUE", setting("gain")));
  EXPECT_TRUE(ended_with(2, "not 5", setting("gain=1,2,3,4,5")));
  EXPECT_TRUE(ended_with(2, "replace the input", setting("map=out.png")));
  EXPECT_TRUE(ended_with(1, "gain (float), map (sampler2D)", setting("gian=1")));
  EXPECT_TRUE(ended_with(1, "has the type float", setting("gain=half")));
  EXPECT_TRUE(ended_with(1, "\"1;2\" is not true, false or numbers", setting("gain=1;2")));
  EXPECT_TRUE(ended_with(1, "missing.png", setting("map=missing.png")));
  EXPECT_TRUE(ended_with(2, "needs --effect", try_view(output + Words{"--effect-parameter=a=1"})));
  EXPECT_TRUE(ended_with(1, "glow.glsl:2", try_view(output + glowing("", "undeclared"))));
  EXPECT_FALSE(std::filesystem::exists(folder / "out.png"));
}

}  // namespace
}  // namespace daedal::test
