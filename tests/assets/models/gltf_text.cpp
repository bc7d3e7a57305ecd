#include "assets/models/gltf_text.hpp"

#include <fmt/format.h>

namespace daedal::test {

GltfText& GltfText::view(std::string_view bytes, std::string_view members) {
  views_.push_back(fmt::format(R"({{"buffer":0,"byteOffset":{},"byteLength":{}{}}})",
                               buffer_.size(), bytes.size(), members));
  buffer_.append(bytes).resize((buffer_.size() + 3) / 4 * 4);
  return *this;
}

GltfText& GltfText::accessor(std::string_view members) {
  accessors_.push_back(fmt::format("{{{}}}", members));
  return *this;
}

GltfText& GltfText::packed(std::string_view type, int code, std::size_t numbers,
                           std::string_view bytes, std::string_view members) {
  const std::size_t components = type == "SCALAR" ? 1 : type == "MAT4" ? 16 : type.back() - '0';
  accessor(fmt::format(R"("bufferView":{},"componentType":{},"type":"{}","count":{}{})",
                       views_.size(), code, type, numbers / components, members));
  return view(bytes);
}

std::string GltfText::json(std::string_view uri, std::string_view members) const {
  return fmt::format(R"({{"asset":{{"version":"2.0"}},"buffers":[{{{}"byteLength":{}}}],)"
                     R"("bufferViews":[{}],"accessors":[{}],{}}})",
                     uri, buffer_.size(), fmt::join(views_, ","), fmt::join(accessors_, ","),
                     members);
}

std::string GltfText::with(std::string_view members) const {
  return json(fmt::format(R"("uri":"{}",)", data_uri(buffer_)), members);
}

std::string GltfText::with_primitive(std::string_view primitive, std::string_view members) const {
  return with(fmt::format(R"("nodes":[{{"mesh":0}}],"meshes":[{{"primitives":[{{{}}}]}}]{})",
                          primitive, members));
}

std::string GltfText::as_glb(std::string_view members) const {
  std::string text = json("", members);
  text.resize((text.size() + 3) / 4 * 4, ' ');
  const auto word = [](std::size_t number) {
    return raw_bytes(std::vector{static_cast<std::uint32_t>(number)});
  };
  return "glTF" + word(2) + word(28 + text.size() + buffer_.size()) + word(text.size()) + "JSON" +
         text + word(buffer_.size()) + "BIN" + '\0' + buffer_;
}

GltfText gltf_triangle() { return GltfText().array<float>("VEC3", {0, 0, 0, 1, 0, 0, 0, 1, 0}); }

std::string gltf_with_image(std::string_view uri) {
  return gltf_triangle().with_primitive(
      R"("attributes":{"POSITION":0},"material":0)",
      fmt::format(R"(,"materials":[{{"pbrMetallicRoughness":{{"baseColorTexture":{{"index":0}}}},)"
                  R"("emissiveFactor":[1,1,1],"emissiveTexture":{{"index":0}}}}],)"
                  R"("textures":[{{"source":0}}],"images":[{{"uri":"{}"}}])",
                  uri));
}

std::string data_uri(std::string_view bytes) {
  constexpr std::string_view digits =
      "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
  std::string uri = "data:application/octet-stream;base64,";
  for (std::size_t first = 0; first < bytes.size(); first += 3) {
    const std::string_view group = bytes.substr(first, 3);
    std::uint32_t bits = 0;
    for (std::size_t at = 0; at < group.size(); ++at) {
      bits |= static_cast<std::uint8_t>(group[at]) << (16 - 8 * at);
    }
    for (std::size_t at = 0; at < 4; ++at) {
      uri += at <= group.size() ? digits[bits >> (18 - 6 * at) & 63] : '=';
    }
  }
  return uri;
}

std::string repeated(std::string_view text, int times, std::string_view separator) {
  std::string result(text);
  for (int time = 1; time < times; ++time) result.append(separator).append(text);
  return result;
}

}  // namespace daedal::test
