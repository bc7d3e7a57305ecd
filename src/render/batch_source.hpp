// A batch of views, as a back end that draws many at once gets it.
#pragma once

#include <cstddef>
#include <daedal/batch.hpp>

#include "frame/snapshot.hpp"

namespace daedal {

// Some views' entries in one of a batch's arrays, which may be empty.
template <typename T>
std::span<T> entries_of_views(std::span<T> all, Size size, std::size_t first, std::size_t count) {
  const std::size_t pixels = static_cast<std::size_t>(size.width) * size.height;
  return all.empty() ? all : all.subspan(first * pixels, count * pixels);
}

class BatchSource {
 public:
  BatchSource() = default;
  BatchSource(const BatchSource&) = delete;
  BatchSource& operator=(const BatchSource&) = delete;
  virtual ~BatchSource() = default;

  [[nodiscard]] virtual std::size_t view_count() const = 0;
  [[nodiscard]] virtual const BatchOutput& output() const = 0;
  // The frame lasts until the next call. Its target only tells what is wanted.
  virtual FrameSnapshot build(std::size_t number) = 0;
  // Has a view drawn later as a frame of its own. Its entries may hold anything meanwhile.
  virtual void put_off(std::size_t number) = 0;
};

}  // namespace daedal
