// The files that `daedal_build_in` in cmake/embed.cmake puts into the library.
#pragma once

#include <string_view>
#include <vector>

namespace daedal {

struct BuiltInFile {
  std::string_view name;
  std::string_view bytes;
};

// Sorted by name. The build writes this function.
const std::vector<BuiltInFile>& built_in_files();

}  // namespace daedal
