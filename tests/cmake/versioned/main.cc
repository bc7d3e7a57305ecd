#include <cstdio>

#include "game_version.hpp"

int main() {
  const daedal::Version version = game_version();
  std::printf("%s %d %s\n", std::string(version.name).c_str(), version.build,
              std::string(version.commit).c_str());
}
