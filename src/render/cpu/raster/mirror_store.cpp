#include "render/cpu/raster/mirror_store.hpp"

namespace daedal::cpu {
namespace {

std::size_t in_whole_tiles(int pixels) { return tiles_across(pixels) * tile_side; }

std::size_t depth_count(Size size) {
  return in_whole_tiles(size.width) * in_whole_tiles(size.height);
}

}  // namespace

ViewSnapshot MirrorStore::begin(const ViewSnapshot& reflection) {
  const Size held = target_.image.size();
  const Size room{std::max(reflection.mirror->room.width, held.width),
                  std::max(reflection.mirror->room.height, held.height)};
  if (room != held) {
    // Pages cost nothing until they are touched.
    for (Backdrop& colors : colors_) colors.reserve(room);
    for (HugePageVector<float>& depths : depths_) depths.reserve(depth_count(room));
    target_.image = Image(room);
  }
  ViewSnapshot picture = reflection;
  picture.kind = ViewKind::color;
  picture.target = &target_;
  return picture;
}

ShadowMaps MirrorStore::depths_of(const Mirror& mirror) {
  HugePageVector<float>& depths = depths_[mirror.number];
  if (depths.size() < depth_count(mirror.size)) depths.resize(depth_count(mirror.size));
  const std::size_t stride = in_whole_tiles(mirror.size.width);
  images_[mirror.number].depths = depths.data();
  images_[mirror.number].depth_stride = static_cast<int>(stride);
  return {depths.data(), mirror.size.width, stride, depths.size()};
}

void MirrorStore::keep(const RasterFrame& frame, ThreadPool& threads) {
  const int number = frame.view().mirror->number;
  images_[number].colors = &colors_[number].copy_all(frame, threads);
}

}  // namespace daedal::cpu
