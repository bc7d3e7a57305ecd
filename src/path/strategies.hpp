// The built-in algorithms.
#pragma once

#include <daedal/path.hpp>
#include <memory>

namespace daedal::path {

// Throws if the options do not suit each other or the map, which must outlive the result.
std::unique_ptr<Strategy> make_strategy(const MapData& map, const SearcherDesc& desc);

}  // namespace daedal::path
