// How large a model file, and what it expands to, may be.
#pragma once

#include <cstddef>
#include <cstdint>

namespace daedal {

// Of the model's file and those that it names, together.
inline constexpr std::uint64_t max_model_file_bytes = std::uint64_t{4} << 30;

// Compression, sharing and instancing let a small file ask for any amount of memory. Everything but
// its images may take a base allowance and a multiple of the bytes read, up to a ceiling.
inline constexpr std::uint64_t model_memory_allowance = std::uint64_t{128} << 20;
inline constexpr std::uint64_t model_memory_per_file_byte = 256;
inline constexpr std::uint64_t max_model_memory = std::uint64_t{8} << 30;

// Of all of a model's images together.
inline constexpr std::uint64_t max_model_pixels = std::uint64_t{1} << 30;

inline constexpr std::size_t max_model_file_nodes = std::size_t{1} << 20;
// A vertex names a joint in 16 bits.
inline constexpr std::size_t max_model_file_joints = std::size_t{1} << 16;

inline constexpr int max_json_depth = 128;
inline constexpr std::size_t max_json_values = std::size_t{1} << 24;

// What assimp may map, beside `model_memory_per_file_byte`.
inline constexpr std::uint64_t import_memory_allowance = std::uint64_t{256} << 20;
// The processor time that assimp may take: an allowance, and a second more for every so many bytes.
inline constexpr std::uint64_t import_seconds_allowance = 3;
inline constexpr std::uint64_t import_bytes_per_second = 250'000;

inline constexpr std::size_t max_model_warnings = 100;

}  // namespace daedal
