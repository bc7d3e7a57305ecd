// The copy of the opaque picture that glass shows.
#pragma once

#include "core/thread_pool.hpp"
#include "render/cpu/raster/raster_frame.hpp"
#include "render/cpu/texels.hpp"

namespace daedal::cpu {

class Backdrop {
 public:
  // Whether any glass may show, once the geometry phase has run.
  static bool is_needed(const RasterFrame& frame);
  // Copies as much of the view's picture, and makes as many mip levels, as that glass can read.
  const Texels& copy(const RasterFrame& frame, ThreadPool& threads);
  // Copies all of it, with no mip levels.
  const Texels& copy_all(const RasterFrame& frame, ThreadPool& threads);
  // After this, pictures up to that size take no allocation.
  void reserve(Size size);

 private:
  const Texels& copy(const RasterFrame& frame, const PixelRect& pixels, int level_count,
                     ThreadPool& threads);
  // Returns how many texels all levels have.
  int list_levels(Size size);
  void lay_out(Size size, int level_count);
  [[nodiscard]] std::uint64_t* row_of(int level, int y);
  void copy_row(const ViewSnapshot& view, int y, const PixelRect& part);
  void shrink_row(int level, int y, const PixelRect& part);
  void extend_into_border(int level, int y, const PixelRect& part);

  Texels texels_;
};

}  // namespace daedal::cpu
