#pragma once
#include "render/cpu/raster/raster_frame.hpp"
