// Recording a search, and drawing all of it.
#include <daedal/path.hpp>
#include <utility>

#include "path/canvas.hpp"

namespace daedal::path {

Trace record(Searcher& searcher, Point start, Point goal) {
  Trace trace{.start = start, .goal = goal};
  Observer own = searcher.set_observer([&](const Event& event) { trace.events.push_back(event); });
  try {
    trace.result = searcher.find(start, goal);
  } catch (...) {
    searcher.set_observer(std::move(own));
    throw;
  }
  searcher.set_observer(std::move(own));
  return trace;
}

Image draw(const Map& map, const Trace& trace, int cell_pixels) {
  Canvas canvas(map, trace, cell_pixels);
  canvas.paint_events(trace.events.size());
  canvas.paint_walls();
  canvas.paint_route();
  return canvas.image();
}

}  // namespace daedal::path
