#include "assets/models/gltf/uri.hpp"

#include <algorithm>
#include <array>
#include <charconv>

#include "core/fail.hpp"
#include "text/strings.hpp"

namespace daedal::gltf {
namespace {

// A percent sign that starts no escape stands for itself.
std::string unescape_uri(std::string_view uri) {
  std::string text;
  for (std::size_t at = 0; at < uri.size(); ++at) {
    auto byte = static_cast<unsigned char>(uri[at]);
    if (byte == '%' && at + 2 < uri.size()) {
      unsigned char escaped = 0;
      const char* digits = &uri[at + 1];
      if (std::from_chars(digits, digits + 2, escaped, 16).ptr == digits + 2) {
        byte = escaped;
        at += 2;
      }
    }
    text += static_cast<char>(byte);
  }
  return text;
}

std::string decode_base64(std::string_view text) {
  static constexpr std::uint8_t no_digit = 64;
  static constexpr auto digit_values = [] {
    constexpr std::string_view digits =
        "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
    std::array<std::uint8_t, 256> values{};
    values.fill(no_digit);
    for (std::uint8_t value = 0; value < no_digit; ++value) values[digits[value]] = value;
    return values;
  }();

  std::string bytes;
  bytes.reserve(text.size() / 4 * 3 + 2);
  std::uint32_t bits = 0;
  int bit_count = 0;
  for (const char letter : text) {
    const std::uint8_t value = digit_values[static_cast<unsigned char>(letter)];
    if (value == no_digit) {
      if (letter == '=' || letter == '\n' || letter == '\r' || letter == ' ') continue;
      fail(ErrorKind::bad_file, "the data URI is not valid base64");
    }
    bits = bits << 6 | value;
    bit_count += 6;
    if (bit_count >= 8) {
      bit_count -= 8;
      bytes += static_cast<char>(bits >> bit_count);
    }
  }
  return bytes;
}

std::string decode_data_uri(std::string_view uri) {
  const std::size_t comma = uri.find(',');
  if (comma == std::string_view::npos) fail(ErrorKind::bad_file, "the data URI has no comma");
  const std::string_view content = uri.substr(comma + 1);
  if (!text::in_lower_case(uri.substr(0, comma)).ends_with(";base64")) return unescape_uri(content);
  const bool has_escapes = content.find('%') != std::string_view::npos;
  return has_escapes ? decode_base64(unescape_uri(content)) : decode_base64(content);
}

std::string scheme_of_uri(std::string_view uri) {
  const std::size_t end = uri.find_first_of(":/\\");
  const bool has_scheme = end != std::string_view::npos && uri[end] == ':';
  return has_scheme ? text::in_lower_case(uri.substr(0, end)) : std::string();
}

}  // namespace

std::string_view read_uri(std::string_view uri, ModelSource& source) {
  const std::string scheme = scheme_of_uri(uri);
  if (scheme == "data") return source.keep(decode_data_uri(uri));

  std::string name = unescape_uri(uri);
  std::ranges::replace(name, '\\', '/');
  if (!scheme.empty() || name.starts_with("//")) {
    fail(ErrorKind::bad_file, "cannot read {}: only data URIs and paths of local files are allowed",
         text::excerpt_of(uri));
  }
  // Some exporters do not escape a percent sign that is part of a name.
  const bool is_literal = name != uri && !source.may_read(name) && source.may_read(uri);
  return source.read(is_literal ? uri : name);
}

std::string uri_of_path(const std::filesystem::path& path) {
  std::string uri;
  for (const char letter : path.string()) {
    const bool is_special = letter == '%' || letter == ':' || (letter & 0x80) != 0;
    uri += is_special ? fmt::format("%{:02X}", static_cast<unsigned char>(letter))
                      : std::string{letter};
  }
  return uri;
}

}  // namespace daedal::gltf
