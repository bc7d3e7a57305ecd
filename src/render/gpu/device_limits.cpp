// The messages for what is too large for a device.
#include "render/gpu/device_limits.hpp"

#include <algorithm>

#include "core/fail.hpp"

namespace daedal::gpu {

void check_fits(const Device& device, std::string_view what, Size size, int max_side) {
  if (std::max(size.width, size.height) <= max_side) return;
  fail(ErrorKind::limit, "a {} of {}x{} is too large for {}, whose limit is {} a side", what,
       size.width, size.height, device.info().name, max_side);
}

void check_table_fits(const Device& device, std::string_view what, std::size_t texels) {
  const DeviceInfo& info = device.info();
  if (texels <= info.max_table_texels) return;
  fail(ErrorKind::limit, "{} take {} bytes, and shaders on {} can read only {}", what,
       texels * table_texel_bytes, info.name, info.max_table_texels * table_texel_bytes);
}

}  // namespace daedal::gpu
