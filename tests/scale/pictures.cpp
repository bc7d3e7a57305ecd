#include "scale/pictures.hpp"

#include <algorithm>
#include <daedal/comparison.hpp>

namespace daedal::test {
namespace {

Pictures blank_pictures(std::size_t views, Size size) {
  Image colors({size.width, size.height * static_cast<int>(views)}, {1, 2, 3, 4});
  const std::size_t count = colors.pixels().size();
  return {std::move(colors),
          {std::vector(count, -1.0F), std::vector(count, ~0U), std::vector(count, glm::vec3(9))},
          {}};
}

}  // namespace

Pictures draw_each(Engine& engine, std::span<const BatchView> views, Size size) {
  Pictures all = blank_pictures(views.size(), size);
  const Target target =
      engine.create(TargetDesc{.size = size, .depth = true, .ids = true, .normals = true});
  std::ptrdiff_t first = 0;
  for (const BatchView& view : views) {
    const FrameStats stats = engine.render(*view.scene, view.view, target);
    all.stats.objects_drawn += stats.objects_drawn;
    all.stats.objects_culled += stats.objects_culled;
    all.stats.triangles += stats.triangles;
    std::ranges::copy(engine.read(target).pixels(), all.colors.pixels().begin() + first);
    const GroundTruth& truth = engine.read_ground_truth(target);
    std::ranges::copy(truth.depth, all.truth.depth.begin() + first);
    std::ranges::copy(truth.ids, all.truth.ids.begin() + first);
    std::ranges::copy(truth.normals, all.truth.normals.begin() + first);
    first += std::ssize(truth.ids);
  }
  engine.destroy(target);
  return all;
}

Pictures draw_batch(Engine& engine, std::span<const BatchView> views, Size size) {
  Pictures all = blank_pictures(views.size(), size);
  all.stats = engine.render(
      views, {size, all.colors.pixels(), all.truth.depth, all.truth.ids, all.truth.normals});
  return all;
}

testing::AssertionResult are_same(const Pictures& one, const Pictures& other) {
  if (one.truth.ids != other.truth.ids) return testing::AssertionFailure() << "the ids differ";
  if (one.colors != other.colors) {
    return testing::AssertionFailure() << "the colours differ: " << psnr(one.colors, other.colors);
  }
  return testing::AssertionResult(one.truth.depth == other.truth.depth &&
                                  one.truth.normals == other.truth.normals)
         << "the depths or the normals";
}

testing::AssertionResult are_alike(const Pictures& one, const Pictures& other) {
  std::size_t unlike = 0;
  for (std::size_t i = 0; i < one.truth.ids.size(); ++i) {
    const bool is_alike =
        one.truth.ids[i] == other.truth.ids[i] &&
        std::abs(one.truth.depth[i] - other.truth.depth[i]) <= one.truth.depth[i] / 500 &&
        glm::distance(one.truth.normals[i], other.truth.normals[i]) < 0.02F;
    unlike += is_alike ? 0 : 1;
  }
  const double decibels = psnr(one.colors, other.colors);
  return testing::AssertionResult(decibels >= 40 && unlike <= one.truth.ids.size() / 500)
         << decibels << " dB, and the ground truth differs in " << unlike << " pixels";
}

glm::vec3 point_within(Random& random, const glm::vec3& reach) {
  return reach * glm::vec3{random.between(-1, 1), random.between(-1, 1), random.between(-1, 1)};
}

}  // namespace daedal::test
