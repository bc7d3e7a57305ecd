// How large an effect may be. Each is checked before the stage that would suffer.
#pragma once

#include <cstddef>

namespace daedal::effects {

inline constexpr std::size_t max_source_bytes = std::size_t{1} << 20U;
inline constexpr std::size_t max_tokens = 65536;  // With macros expanded.
// Brackets, operators and branches within each other. glslang takes a stack frame for each.
inline constexpr std::size_t max_nesting = 256;
inline constexpr std::size_t max_call_depth = 32;     // Of functions, and of macros.
inline constexpr std::size_t max_struct_fields = 64;  // With those of the structs in it.
inline constexpr std::size_t max_variable_scalars = 1024;
// SPIR-V instructions: with every call inlined, and then with every loop run to its end.
inline constexpr std::size_t max_inlined_size = 16384;
inline constexpr std::size_t max_steps = 262144;

}  // namespace daedal::effects
