// Refusing a large file for what its header says, without reading the rest.
#pragma once

#include <cstddef>
#include <daedal/files.hpp>
#include <filesystem>
#include <functional>
#include <string>
#include <string_view>

namespace daedal::text {

// As `Files::read`. But if the file has many megabytes, `parse` first gets its start alone, and an
// `ErrorKind::limit` from that is thrown. Other errors may come of the cut, and do not count.
std::string read_within_limits(const Files& files, const std::filesystem::path& name,
                               std::size_t max_bytes,
                               const std::function<void(std::string_view start)>& parse);

}  // namespace daedal::text
