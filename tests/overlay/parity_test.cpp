// One busy overlay, on every back end, thread count and instruction set.
#include <algorithm>
#include <array>
#include <cstdlib>
#include <daedal/daedal.hpp>
#include <string>

#include "render/gpu/stage.hpp"
#include "support/support.hpp"

namespace daedal::test {
namespace {

Image busy_picture(const EngineDesc& desc, bool transparent) {
  Engine engine(desc);
  Scene scene(engine);
  Overlay overlay(engine);
  overlay.set_scale(1.3F);
  const std::array textures{engine.create(noise({37, 50})),
                            engine.create(noise({9, 5}), {.filter = Filter::bilinear}),
                            engine.create(noise({8, 8}), {.filter = Filter::nearest}),
                            engine.create(noise({64, 3}), {.color_space = ColorSpace::linear})};
  Random random(3);
  const auto pair = [&](float low, float high) {
    return glm::vec2{random.between(low, high), random.between(low, high)};
  };
  const auto color = [&] { return glm::vec4{pair(0, 1), pair(0, 1)}; };
  for (std::size_t round = 0; round < 16; ++round) {
    overlay.add(Rectangle{pair(-20, 180), pair(1, 90), color(), random.between(0, 12)});
    overlay.add(Sprite{textures.at(round % textures.size()), pair(-20, 180), pair(3, 60), color(),
                       random.between(0, 6), pair(0, 1), pair(0, 1)});
    overlay.add(Text{"Waltz, שלום 12 مرحبا!", pair(-20, 180), random.between(6, 30), color(), 99});
  }
  return engine.render_image(
      scene, {.background = {0.1F, 0.3F, 0.2F}, .transparent = transparent, .overlay = &overlay},
      {251, 243});
}

TEST(OverlayParity, TheCpuGivesTheSameBytesEveryWay) {
  for (const bool transparent : {false, true}) {
    const Image expected = busy_picture({.threads = 1}, transparent);
    for (const std::string& simd : simd_targets()) {
      EXPECT_EQ(busy_picture({.threads = 5, .simd = simd}, transparent), expected) << simd;
    }
  }
  if (is_built(Backend::trace)) {
    EXPECT_EQ(busy_picture({.backend = Backend::trace}, true), busy_picture({}, true));
  }
}

TEST(OverlayParity, GpusDifferOnlyByRounding) {
  validate_vulkan();
  for (const bool transparent : {false, true}) {
    const Image expected = busy_picture({}, transparent);
    for (const Backend backend : with_hybrid(gpu_backends())) {
      const Image drawn = busy_picture({.backend = backend}, transparent);
      int worst = 0;
      for (std::size_t index = 0; index < drawn.pixels().size(); ++index) {
        const Pixel one = expected.pixels()[index];
        const Pixel other = drawn.pixels()[index];
        // A colour counts as much as it shows.
        for (const int difference : {one.r - other.r, one.g - other.g, one.b - other.b}) {
          worst = std::max({worst, std::abs(difference) * one.a / 255, std::abs(one.a - other.a)});
        }
      }
      EXPECT_LE(worst, 3) << name_of_backend(backend) << (transparent ? ", transparent" : "");
    }
  }
}

}  // namespace
}  // namespace daedal::test
