// Draws a batch's views into the cells of a few large canvases, in one pass and one read for each.
#pragma once

#include <array>
#include <vector>

#include "render/batch_source.hpp"
#include "render/gpu/view_recorder.hpp"

namespace daedal::gpu {

// A page is a column of views, which is how the caller's arrays hold them too. One page is read
// while the device draws the next.
class Atlas {
 public:
  Atlas(Recording& recording, ViewRecorder& views) : recording_(recording), views_(views) {}

  // The device must be held.
  void draw(BatchSource& source);

 private:
  // What a page's views of one kind are drawn in.
  struct Pass {
    PassDesc desc;
    bool has_begun = false;
    bool is_open = false;
  };

  struct Page {
    TargetCanvases canvases;
    Canvas truth_depth;
    std::size_t first_view = 0;
    std::size_t view_count = 0;
    // Those of its first picture, which the others must share.
    int samples = 1;
    bool transparent = false;
  };

  void draw_page(BatchSource& source, Page& page);
  [[nodiscard]] bool takes(const FrameSnapshot& frame, const Page& page) const;
  void add(const FrameSnapshot& frame, Page& page, const Area& cell);
  void add_picture(ViewSnapshot view, Page& page, const Area& cell);
  void add_ground_truth(const ViewSnapshot& view, Page& page, const Area& cell);
  void open(Pass& pass);
  void begin_recording();
  // Ends the passes, which can be opened again, and starts the device on them.
  void submit(Page* finished);
  void read(const Page& page, const BatchOutput& output);
  template <typename T>
  void read(const Canvas& canvas, std::span<T> entries, std::vector<T>& whole_page);

  Recording& recording_;
  ViewRecorder& views_;
  Size page_size_;
  std::array<Page, 2> pages_;
  Pass pictures_;
  Pass truths_;
  CommandList truth_commands_;  // Apart, so that the two passes need not take turns.
  // For a last page that is not full.
  std::vector<Pixel> spare_colors_;
  GroundTruth spare_truth_;
};

}  // namespace daedal::gpu
