// Which engine, or which application, this is. The build takes it from git.
#pragma once

#include <string>
#include <string_view>

namespace daedal {

/// CMake's `daedal_add_version` gives an application a function that returns its own.
struct Version {
  /// The latest version tag without its "v", or else the CMake project's version: "1.2.0".
  std::string_view name{};
  /// How many commits the history holds. 0 where it is not all there, as in a source archive.
  int build = 0;
  /// The commit's whole hash; empty if it is unknown.
  std::string_view commit{};
};

/// The engine's own.
Version engine_version();

/// For people: "1.2.0 (build 209, commit c75b81e)", less what is unknown.
std::string to_string(const Version& version);

}  // namespace daedal
