#include "platform/unfinished_file.hpp"

#include <unistd.h>

#include <array>
#include <atomic>
#include <climits>

namespace daedal {

struct UnfinishedName {
  enum class State { free, claimed, listed };

  std::atomic<State> state = State::free;
  std::array<char, PATH_MAX> path{};
};

namespace {

// A signal handler can neither lock nor allocate. The program writes two files at once at most;
// beyond this table, a file is removed by its owner alone.
constinit std::array<UnfinishedName, 16> unfinished_names;

bool change_state(UnfinishedName& name, UnfinishedName::State from, UnfinishedName::State to) {
  return name.state.compare_exchange_strong(from, to);
}

}  // namespace

UnfinishedFile::UnfinishedFile(const std::filesystem::path& path) {
  using enum UnfinishedName::State;
  if (path.native().size() >= PATH_MAX) return;  // No such file can be made.
  for (UnfinishedName& name : unfinished_names) {
    if (!change_state(name, free, claimed)) continue;
    name.path[path.native().copy(name.path.data(), name.path.size())] = '\0';
    name.state = listed;
    name_ = &name;
    return;
  }
}

UnfinishedFile::~UnfinishedFile() {
  using enum UnfinishedName::State;
  if (name_ != nullptr) change_state(*name_, listed, free);
}

void remove_unfinished_files() {
  using enum UnfinishedName::State;
  for (UnfinishedName& name : unfinished_names) {
    if (change_state(name, listed, claimed)) unlink(name.path.data());
  }
}

}  // namespace daedal
