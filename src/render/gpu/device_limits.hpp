// Refusing what is too large for a device, with `ErrorKind::limit`.
#pragma once

#include <string_view>

#include "render/gpu/device.hpp"

namespace daedal::gpu {

void check_fits(const Device& device, std::string_view what, Size size, int max_side);
void check_table_fits(const Device& device, std::string_view what, std::size_t texels);

}  // namespace daedal::gpu
