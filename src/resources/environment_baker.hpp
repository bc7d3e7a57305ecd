// Makes environment maps from panoramas, files and ready-blurred levels.
#pragma once

#include <daedal/files.hpp>
#include <filesystem>
#include <span>

#include "resources/environment_map.hpp"
#include "resources/irradiance.hpp"
#include "resources/octahedral_map.hpp"

namespace daedal {

EnvironmentMapResource bake_environment_map(const EnvironmentMapDesc& desc);
EnvironmentMapResource read_environment_map(const Files& files, const std::filesystem::path& name);

// From the five levels of the reflection atlas.
EnvironmentMapResource pack_environment_map(std::span<const OctahedralMap> levels,
                                            const Irradiance& irradiance);

}  // namespace daedal
