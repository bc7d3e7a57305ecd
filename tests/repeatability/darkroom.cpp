#include "repeatability/darkroom.hpp"

#include <cstring>
#include <span>

#include "support/support.hpp"

namespace daedal::test {
namespace {

template <typename Item>
std::uint64_t mixed_in(std::uint64_t hash, std::span<const Item> items) {
  const std::byte* bytes = std::as_bytes(items).data();
  for (std::size_t at = 0, end = items.size_bytes(); at < end; at += sizeof(std::uint32_t)) {
    std::uint32_t word = 0;
    std::memcpy(&word, bytes + at, sizeof word);
    hash = (hash ^ (hash >> 32U) ^ word) * 0x100000001B3U;
  }
  return hash;
}

}  // namespace

std::uint64_t hash_of(const Image& image) { return mixed_in<Pixel>(0, image.pixels()); }

void Darkroom::draw(Scene& other, const View& view, Size size) {
  const Target target =
      engine.create(TargetDesc{.size = size, .depth = true, .ids = true, .normals = true});
  engine.render(other, view, target);
  const Image& picture = engine.read(target);
  EXPECT_TRUE(size.width == 1 || picture != Image(size, picture.at(0, 0))) << "a picture is blank";
  const GroundTruth& truth = engine.read_ground_truth(target);
  hash_ = mixed_in<Pixel>(hash_, picture.pixels());
  hash_ = mixed_in<float>(hash_, truth.depth);
  hash_ = mixed_in<std::uint32_t>(hash_, truth.ids);
  hash_ = mixed_in<glm::vec3>(hash_, truth.normals);
  engine.destroy(target);
}

void Darkroom::draw_both_ways(Size size) {
  draw({.shadow_map_side = 100}, size);
  draw({.samples = 4, .transparent = true, .anisotropy = 4, .shadow_map_side = 64}, size);
}

}  // namespace daedal::test
