#include "assets/models/legacy_format.hpp"

#include <algorithm>
#include <array>
#include <cstring>

#include "assets/models/ply_check.hpp"
#include "core/fail.hpp"
#include "text/strings.hpp"

namespace daedal {
namespace {

constexpr std::array<std::string_view, 6> legacy_format_names{"DirectX", "OBJ", "FBX",
                                                              "STL",     "PLY", "Collada"};
constexpr std::array<std::string_view, 6> legacy_extensions{".x",   ".obj", ".fbx",
                                                            ".stl", ".ply", ".dae"};

constexpr std::size_t stl_header_bytes = 84;

std::uint64_t claimed_stl_bytes(std::string_view bytes) {
  constexpr std::uint64_t triangle_bytes = 50;
  std::uint32_t triangles = 0;
  if (bytes.size() >= stl_header_bytes) {
    std::memcpy(&triangles, &bytes[stl_header_bytes - sizeof triangles], sizeof triangles);
  }
  return stl_header_bytes + triangles * triangle_bytes;
}

// The part of a file in which signatures are looked for.
std::string_view opening_of(std::string_view bytes) {
  constexpr std::size_t length = 65536;
  return text::without_byte_order_mark(bytes).substr(0, length);
}

bool holds_text(std::string_view bytes, std::string_view text) {
  return bytes.find(text) != std::string_view::npos;
}

bool is_text_stl(std::string_view bytes) {
  const std::string opening = text::in_lower_case(opening_of(bytes));
  return holds_text(opening.substr(0, stl_header_bytes), "solid") && holds_text(opening, "facet") &&
         !is_binary_stl(bytes);
}

std::string_view checked_stl(std::string_view bytes, std::string_view name,
                             std::string& rewritten) {
  if (is_text_stl(bytes)) {
    // assimp knows the keywords in lower case only.
    rewritten = text::in_lower_case(text::without_byte_order_mark(bytes));
    if (rewritten.rfind("endsolid") != std::string::npos) return rewritten;
    fail(ErrorKind::bad_file, "{}: the STL file is truncated: it has no \"endsolid\"", name);
  }
  const std::uint64_t claimed = claimed_stl_bytes(bytes);
  if (claimed > bytes.size()) {
    fail(ErrorKind::bad_file, "{}: the STL file is truncated: its header needs {} bytes, not {}",
         name, claimed, bytes.size());
  }
  return bytes.substr(0, claimed);
}

std::optional<LegacyFormat> legacy_format_by_signature(std::string_view bytes) {
  const std::string_view opening = opening_of(bytes);
  if (is_binary_stl(bytes)) return LegacyFormat::stl;
  if (opening.starts_with("xof ")) return LegacyFormat::directx;
  if (opening.starts_with("ply\n") || opening.starts_with("ply\r")) return LegacyFormat::ply;
  if (opening.starts_with("Kaydara FBX") || holds_text(opening, "FBXHeaderExtension")) {
    return LegacyFormat::fbx;
  }
  if (holds_text(opening, "<COLLADA")) return LegacyFormat::collada;
  if (opening.find('\0') != std::string_view::npos) return std::nullopt;
  if (opening.starts_with("v ") || holds_text(opening, "\nv ")) return LegacyFormat::obj;
  if (is_text_stl(bytes)) return LegacyFormat::stl;
  return std::nullopt;
}

}  // namespace

std::string_view name_of(LegacyFormat format) {
  return legacy_format_names[static_cast<std::size_t>(format)];
}

std::string_view extension_of(LegacyFormat format) {
  return legacy_extensions[static_cast<std::size_t>(format)];
}

bool is_binary_stl(std::string_view bytes) {
  return bytes.size() > stl_header_bytes && claimed_stl_bytes(bytes) == bytes.size();
}

std::optional<LegacyFormat> find_legacy_format(const ModelSource& source) {
  if (const auto format = legacy_format_by_signature(source.bytes())) return format;
  const auto found =
      std::ranges::find(legacy_extensions, text::in_lower_case(source.path().extension().string()));
  if (found == legacy_extensions.end()) return std::nullopt;
  return static_cast<LegacyFormat>(found - legacy_extensions.begin());
}

std::string_view checked_content(const ModelSource& source, LegacyFormat format,
                                 std::string& rewritten) {
  const bool is_utf16 =
      source.bytes().starts_with("\xFF\xFE") || source.bytes().starts_with("\xFE\xFF");
  if (is_utf16 && (format == LegacyFormat::stl || format == LegacyFormat::ply) &&
      !is_binary_stl(source.bytes())) {
    fail(ErrorKind::bad_file, "{}: the {} file is UTF-16 text; save it as UTF-8", source.name(),
         name_of(format));
  }
  if (format == LegacyFormat::stl) return checked_stl(source.bytes(), source.name(), rewritten);
  if (format == LegacyFormat::ply) check_ply(source.bytes(), source.name());
  return text::without_byte_order_mark(source.bytes());
}

}  // namespace daedal
