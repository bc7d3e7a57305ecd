#include "core/version.hpp"

#include <fmt/core.h>

namespace daedal {

std::string to_string(const Version& version) {
  std::string details;
  if (version.build > 0) details = fmt::format("build {}", version.build);
  if (!version.commit.empty()) {
    details += fmt::format("{}commit {:.7}", details.empty() ? "" : ", ", version.commit);
  }
  if (details.empty()) return std::string(version.name);
  return fmt::format("{} ({})", version.name, details);
}

std::string to_word(const Version& version) {
  if (version.build <= 0) return std::string(version.name);
  return fmt::format("{}+{}", version.name, version.build);
}

}  // namespace daedal
