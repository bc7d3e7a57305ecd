// A folder that cannot be read, even in a test that root runs.
#pragma once

#include <sys/fsuid.h>

#include <filesystem>

#include "support/support.hpp"

namespace daedal::test {

// While it lives, this thread opens files as nobody, if it may, and so without root's powers.
class LockedFolder {
 public:
  // The folder lies in `top`, the rest of which stays readable.
  LockedFolder(const TemporaryFolder& top, const std::filesystem::path& name) : path_(top / name) {
    using enum std::filesystem::perms;
    constexpr auto add = std::filesystem::perm_options::add;
    permissions(top.path(), others_read | others_exec, add);
    for (const auto& entry : std::filesystem::recursive_directory_iterator(top.path())) {
      permissions(entry.path(), others_read | others_exec, add);
    }
    permissions(path_, none);
    constexpr uid_t nobody = 65534;
    user_ = setfsuid(nobody);
  }
  LockedFolder(const LockedFolder&) = delete;
  LockedFolder& operator=(const LockedFolder&) = delete;
  ~LockedFolder() {
    setfsuid(user_);
    std::error_code ignored;
    permissions(path_, std::filesystem::perms::owner_all, ignored);
  }

  // Not for the root of a container that has no other user.
  [[nodiscard]] bool holds() const {
    std::error_code error;
    const std::filesystem::directory_iterator listing(path_, error);
    return error && is_directory(path_, error);
  }

 private:
  std::filesystem::path path_;
  uid_t user_ = 0;
};

}  // namespace daedal::test
