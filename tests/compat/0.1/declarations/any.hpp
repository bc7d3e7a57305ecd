// This folder uses every declaration of release 0.1: each function with all its arguments and with
// the fewest, each field in its order, and each enumerator. It is compiled and linked, never run.
#pragma once

#include <cstdlib>
#include <initializer_list>
#include <type_traits>

namespace compat {

// Stands for an argument of this type.
template <typename T>
T&& any() {
  std::abort();
}

// Compiles if its argument can serve as this type.
template <typename T>
void gives(T /*value*/) {}

template <typename Enum>
void names(std::initializer_list<Enum> /*values*/) {}

}  // namespace compat
