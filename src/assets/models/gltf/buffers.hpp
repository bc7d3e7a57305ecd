// A glTF file's buffers, and the range-checked views into them.
#pragma once

#include <mutex>

#include "assets/models/gltf/json.hpp"
#include "assets/models/model_source.hpp"

namespace daedal::gltf {

struct BufferView {
  std::string_view bytes{};
  std::size_t stride = 0;  // 0 where elements are packed.
};

class Buffers {
 public:
  // Reads every buffer. `binary` is a `.glb` file's own.
  Buffers(const Json& root, std::optional<std::string_view> binary, ModelSource& source);

  // The view that `link` names, decompressed on first use. Any thread may ask.
  BufferView view(const Json& link);

 private:
  struct Expansion {
    std::mutex mutex;
    std::optional<std::string> bytes;
  };

  // What the members `buffer`, `byteOffset` and `byteLength` of `range` select.
  [[nodiscard]] std::string_view bytes_in(const Json& range) const;

  Json buffers_;
  Json views_;
  ModelSource& source_;
  std::vector<std::optional<std::string_view>> contents_;
  std::vector<Expansion> expansions_;  // One for each view.
};

// What every part of the reader works from.
struct Document {
  Json root;
  ModelSource& source;
  Buffers& buffers;

  void warn(const Json& place, std::string_view message) const {
    source.warn(fmt::format("{}: {}", place.place(), message));
  }
};

}  // namespace daedal::gltf
