// Dealing a batch's views into pages, and reading those back.
#include "render/gpu/atlas.hpp"

#include <algorithm>
#include <utility>

namespace daedal::gpu {
namespace {

// On llvmpipe and lavapipe smaller pages are slower.
constexpr std::size_t pixels_in_a_page = std::size_t{1} << 20U;

}  // namespace

void Atlas::draw(BatchSource& source) {
  const std::size_t count = source.view_count();
  if (count == 0) return;
  const Size size = source.output().size;
  const std::size_t most =
      std::min<std::size_t>(pixels_in_a_page / size.width / size.height,
                            recording_.device.info().max_canvas_side / size.height);
  const std::size_t page_count = (count - 1) / std::max<std::size_t>(most, 1) + 1;
  const std::size_t per_page = (count - 1) / page_count + 1;
  page_size_ = {size.width, size.height * static_cast<int>(per_page)};

  const Page* waiting = nullptr;
  for (std::size_t first = 0; first < count; first += per_page) {
    Page& page = pages_.at(first / per_page % pages_.size());
    page.first_view = first;
    page.view_count = std::min(per_page, count - first);
    draw_page(source, page);
    if (waiting != nullptr) read(*waiting, source.output());
    waiting = &page;
  }
  read(*waiting, source.output());
}

void Atlas::draw_page(BatchSource& source, Page& page) {
  const Size size = source.output().size;
  pictures_ = truths_ = {};
  begin_recording();
  for (std::size_t cell = 0; cell < page.view_count; ++cell) {
    const FrameSnapshot frame = source.build(page.first_view + cell);
    if (takes(frame, page)) {
      add(frame, page, {0, static_cast<int>(cell) * size.height, size});
    } else {
      source.put_off(page.first_view + cell);
    }
  }
  submit(&page);
}

// What reads its own picture, or another's, needs canvases to itself.
bool Atlas::takes(const FrameSnapshot& frame, const Page& page) const {
  const auto fits = [&](const ViewSnapshot& view) {
    if (view.kind == ViewKind::shadow || view.kind == ViewKind::ground_truth) return true;
    if (view.kind != ViewKind::color || backdrop_levels_read(view) > 0) return false;
    if (view.post != nullptr || view.overlay != nullptr) return false;
    return !pictures_.has_begun ||
           (view.samples == page.samples && view.transparent == page.transparent);
  };
  return std::ranges::all_of(frame.views, fits);
}

void Atlas::add(const FrameSnapshot& frame, Page& page, const Area& cell) {
  // The views take turns with the shadow maps, which each may have made anew.
  if (frame.shadow_layer_count > 0) {
    submit(nullptr);
    begin_recording();
  }
  FrameSnapshot shadows = frame;
  shadows.views = frame.views.first(frame.shadow_layer_count);
  views_.record(shadows);
  for (const ViewSnapshot& view : frame.views) {
    if (view.kind == ViewKind::color) add_picture(view, page, cell);
    if (view.kind == ViewKind::ground_truth) add_ground_truth(view, page, cell);
  }
}

void Atlas::add_picture(ViewSnapshot view, Page& page, const Area& cell) {
  view.lighting.light_tiles = {};  // Shaders would look for them by the page's pixels.
  const std::optional<glm::vec4> background = background_of(view);
  if (!pictures_.has_begun) {
    pictures_.desc = views_.picture_pass(view, page.canvases, page_size_);
    page.samples = view.samples;
    page.transparent = view.transparent;
  }
  open(pictures_);
  const bool is_cleared = background == pictures_.desc.clear_color;
  recording_.commands.add(command::SetArea{cell, is_cleared ? std::nullopt : background});
  views_.record_lit_view(view, pictures_.desc, page.canvases, false);
}

void Atlas::add_ground_truth(const ViewSnapshot& view, Page& page, const Area& cell) {
  if (!truths_.has_begun) {
    truths_.desc =
        views_.ground_truth_pass(view.target->truth, page.canvases, page.truth_depth, page_size_);
  }
  std::swap(recording_.commands, truth_commands_);
  open(truths_);
  recording_.commands.add(command::SetArea{cell, std::nullopt});
  views_.record_ground_truth_in_pass(view);
  std::swap(recording_.commands, truth_commands_);
}

void Atlas::open(Pass& pass) {
  if (std::exchange(pass.is_open, true)) return;
  const bool is_first = !std::exchange(pass.has_begun, true);
  recording_.commands.add(command::BeginPass{is_first ? pass.desc : pass.desc.resumed()});
}

void Atlas::begin_recording() {
  recording_.stream.begin_frame();
  recording_.commands.clear();
  truth_commands_.clear();
}

void Atlas::submit(Page* finished) {
  if (std::exchange(pictures_.is_open, false)) recording_.commands.add(command::EndPass{});
  if (std::exchange(truths_.is_open, false)) truth_commands_.add(command::EndPass{});
  if (finished != nullptr && pictures_.has_begun) {
    views_.finish_picture(pictures_.desc, finished->canvases, page_size_, finished->samples,
                          finished->transparent);
  }
  recording_.stream.upload();
  recording_.commands.issue(recording_.device, recording_.stream);
  truth_commands_.issue(recording_.device, recording_.stream);
  recording_.stream.mark_submitted(recording_.device.submit());
}

template <typename T>
void Atlas::read(const Canvas& canvas, std::span<T> entries, std::vector<T>& whole_page) {
  if (entries.empty()) return;
  const std::size_t pixels = static_cast<std::size_t>(page_size_.width) * page_size_.height;
  if (entries.size() == pixels) return canvas.read(recording_.device, entries);
  whole_page.resize(pixels);
  canvas.read(recording_.device, std::span(whole_page));
  std::copy_n(whole_page.begin(), entries.size(), entries.begin());
}

void Atlas::read(const Page& page, const BatchOutput& output) {
  const auto part_of = [&](auto all) {
    return entries_of_views(all, output.size, page.first_view, page.view_count);
  };
  read(page.canvases.picture, part_of(output.colors), spare_colors_);
  read(page.canvases.true_depth, part_of(output.depth), spare_truth_.depth);
  read(page.canvases.true_ids, part_of(output.ids), spare_truth_.ids);
  read(page.canvases.true_normals, part_of(output.normals), spare_truth_.normals);
}

}  // namespace daedal::gpu
