// Path searches beside Boost.Graph's A*. docs/pathfinding.md has the method.
#pragma once

#include <filesystem>
#include <span>
#include <string>
#include <vector>

namespace daedal::bench {

// "path", which stands for them all, and then "path-dao" and the other families of maps.
std::vector<std::string> path_workload_names();

// Prints a table of those that are `chosen`, or of all if none is. `data` holds movingai/, or is
// empty. Throws if any two searches disagree on a cost.
void measure_paths(std::span<const std::string> chosen, const std::filesystem::path& data,
                   int passes);

}  // namespace daedal::bench
