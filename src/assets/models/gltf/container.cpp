#include "assets/models/gltf/container.hpp"

#include <cstdint>
#include <cstring>
#include <limits>

#include "assets/models/model_source.hpp"
#include "core/fail.hpp"
#include "text/strings.hpp"

namespace daedal::gltf {
namespace {

constexpr std::string_view glb_signature = "glTF";
constexpr std::string_view json_chunk_type = "JSON";
constexpr std::string_view binary_chunk_type{"BIN\0", 4};
constexpr std::size_t glb_header_bytes = 12;
constexpr std::size_t chunk_header_bytes = 8;

std::uint32_t glb_word_at(std::string_view bytes, std::size_t offset) {
  std::uint32_t word = 0;
  std::memcpy(&word, &bytes[offset], sizeof word);
  return word;
}

void append_glb_word(std::string& bytes, std::size_t number) {
  const auto word = static_cast<std::uint32_t>(number);
  bytes.append(reinterpret_cast<const char*>(&word), sizeof word);
}

std::size_t padded_chunk_size(std::string_view content) { return (content.size() + 3) / 4 * 4; }

void append_glb_chunk(std::string& bytes, std::string_view type, std::string_view content,
                      char padding) {
  append_glb_word(bytes, padded_chunk_size(content));
  bytes.append(type).append(content).append(padded_chunk_size(content) - content.size(), padding);
}

Container unwrap_glb(std::string_view bytes, std::string_view name) {
  if (bytes.size() < glb_header_bytes + chunk_header_bytes) {
    fail(ErrorKind::bad_file, "{}: the GLB file is truncated in its header", name);
  }
  if (const std::uint32_t version = glb_word_at(bytes, 4); version != 2) {
    fail(ErrorKind::bad_file, "{}: this is GLB version {}; only 2 is supported", name, version);
  }
  const std::size_t length = glb_word_at(bytes, 8);
  if (length > bytes.size()) {
    fail(ErrorKind::bad_file, "{}: the GLB file is truncated: it has {} of its {} bytes", name,
         bytes.size(), length);
  }

  Container container;
  for (std::size_t at = glb_header_bytes; at + chunk_header_bytes <= length;) {
    const std::size_t size = glb_word_at(bytes, at);
    if (size > length - at - chunk_header_bytes) {
      fail(ErrorKind::bad_file, "{}: the GLB chunk at byte {} runs past the file's end", name, at);
    }
    const std::string_view type = bytes.substr(at + 4, 4);
    const std::string_view content = bytes.substr(at + chunk_header_bytes, size);
    if (at == glb_header_bytes && type == json_chunk_type) container.json = content;
    if (type == binary_chunk_type && !container.binary) container.binary = content;
    at += chunk_header_bytes + size;
  }
  if (container.json.empty()) {
    fail(ErrorKind::bad_file, "{}: the GLB file does not start with a JSON chunk", name);
  }
  return container;
}

}  // namespace

bool is_gltf(std::string_view bytes) {
  if (bytes.starts_with(glb_signature)) return true;
  bytes = text::without_byte_order_mark(bytes);
  const std::size_t first = bytes.find_first_not_of(" \t\r\n");
  return first != std::string_view::npos && bytes[first] == '{';
}

Container unwrap(std::string_view bytes, std::string_view name) {
  return bytes.starts_with(glb_signature) ? unwrap_glb(bytes, name) : Container{.json = bytes};
}

std::string wrap_as_glb(std::string_view json, std::string_view binary) {
  std::size_t length = glb_header_bytes + chunk_header_bytes + padded_chunk_size(json);
  if (!binary.empty()) length += chunk_header_bytes + padded_chunk_size(binary);
  if (length > std::numeric_limits<std::uint32_t>::max()) {
    fail(ErrorKind::limit, "the model takes {} bytes, and a GLB file holds at most 4 GiB", length);
  }
  std::string bytes(glb_signature);
  bytes.reserve(length);
  append_glb_word(bytes, 2);
  append_glb_word(bytes, length);
  append_glb_chunk(bytes, json_chunk_type, json, ' ');
  if (!binary.empty()) append_glb_chunk(bytes, binary_chunk_type, binary, '\0');
  return bytes;
}

}  // namespace daedal::gltf
