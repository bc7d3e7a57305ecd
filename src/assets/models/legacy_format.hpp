// Tells apart the model formats other than glTF, and checks the counts in their headers.
#pragma once

#include <optional>
#include <string_view>

#include "assets/models/model_source.hpp"

namespace daedal {

enum class LegacyFormat { directx, obj, fbx, stl, ply, collada };

// What messages call the format.
std::string_view name_of(LegacyFormat format);
// With its dot.
std::string_view extension_of(LegacyFormat format);

// Binary STL has no signature, and may start with any bytes at all; but its length is known.
bool is_binary_stl(std::string_view bytes);

// By the content, or failing that by the file's name.
std::optional<LegacyFormat> find_legacy_format(const ModelSource& source);

// The file without a byte order mark or padding. Throws if its header counts more than it can hold.
// The result lies in the source, or in `rewritten`.
std::string_view checked_content(const ModelSource& source, LegacyFormat format,
                                 std::string& rewritten);

}  // namespace daedal
