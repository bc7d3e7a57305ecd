// Shortest paths on grids and wall mazes, in one include (CMake target `daedal::path`). The library
// needs no renderer.
#pragma once

#include <daedal/error.hpp>
#include <daedal/path_map.hpp>
#include <daedal/path_picture.hpp>
#include <daedal/path_scenario.hpp>
#include <daedal/path_search.hpp>
