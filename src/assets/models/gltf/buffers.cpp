#include "assets/models/gltf/buffers.hpp"

#include "assets/models/gltf/meshopt.hpp"
#include "assets/models/gltf/uri.hpp"

namespace daedal::gltf {
namespace {

std::string_view read_buffer_uri(const Json& uri, ModelSource& source) {
  const std::string_view text = uri.text();
  try {
    return read_uri(text, source);
  } catch (const Error& error) {
    uri.refuse_as(error.kind(), error.what());
  }
}

}  // namespace

Buffers::Buffers(const Json& root, std::optional<std::string_view> binary, ModelSource& source)
    : buffers_(root["buffers"]), views_(root["bufferViews"]), source_(source) {
  source.reserve_memory(views_.size() * sizeof(Expansion), views_.place());
  expansions_ = std::vector<Expansion>(views_.size());

  for (std::size_t number = 0; number < buffers_.size(); ++number) {
    const Json buffer = buffers_.at(number);
    std::optional<std::string_view>& content = contents_.emplace_back();
    // A fallback is for readers that cannot decompress, and need not exist.
    if (meshopt_extension_of(buffer)["fallback"].flag_or(false)) continue;
    if (const Json uri = buffer["uri"]) {
      content = read_buffer_uri(uri, source);
    } else if (number == 0) {
      content = binary;
    }
    if (!content) continue;

    const Json length = buffer["byteLength"];
    if (length.whole() > content->size()) {
      length.refuse("this is {}, but the data has only {} bytes", length.whole(), content->size());
    }
    content = content->substr(0, length.whole());
  }
}

std::string_view Buffers::bytes_in(const Json& range) const {
  const std::uint32_t number = range["buffer"].position_in(buffers_);
  const std::optional<std::string_view>& content = contents_[number];
  if (!content) range["buffer"].refuse("buffers[{}] has no data", number);
  const std::uint64_t offset = range["byteOffset"].whole_or(0);
  const std::uint64_t length = range["byteLength"].whole();
  if (offset + length > content->size()) {
    range.refuse("this ends at byte {}, but buffers[{}] has {}", offset + length, number,
                 content->size());
  }
  return content->substr(offset, length);
}

BufferView Buffers::view(const Json& link) {
  const std::uint32_t number = link.position_in(views_);
  const Json view = views_.at(number);
  constexpr std::uint64_t longest_stride = 256;
  const std::uint64_t stride = view["byteStride"].whole_or(0);
  if (stride > longest_stride) view["byteStride"].refuse("{} is too long a stride", stride);

  const Json compression = meshopt_extension_of(view);
  if (!compression) return {bytes_in(view), stride};
  Expansion& expansion = expansions_[number];
  const std::scoped_lock lock(expansion.mutex);
  if (!expansion.bytes)
    expansion.bytes = decode_meshopt(compression, bytes_in(compression), source_);
  return {*expansion.bytes, stride};
}

}  // namespace daedal::gltf
