// Looking things up in a table whose entries have a `name`.
#pragma once

#include <fmt/format.h>

#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

#include "maze/fail.hpp"

namespace daedal::maze {

template <typename Table>
std::vector<std::string> names_in(const Table& table) {
  std::vector<std::string> names;
  names.reserve(table.size());
  for (const auto& entry : table) names.emplace_back(entry.name);
  return names;
}

// An entry's position; an empty name is the first. Errors call the entries `kind`.
template <typename Table>
std::size_t find_by_name(const Table& table, std::string_view name, std::string_view kind) {
  for (std::size_t i = 0; i < table.size(); ++i) {
    if (name.empty() || table[i].name == name) return i;
  }
  fail(ErrorKind::invalid_argument, "there is no {} '{}': choose from {}", kind, name,
       fmt::join(names_in(table), ", "));
}

}  // namespace daedal::maze
