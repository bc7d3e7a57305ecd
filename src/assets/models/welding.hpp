// Joins what formats that list each face's corners apart leave unjoined.
#pragma once

#include "assets/models/model_file.hpp"

namespace daedal {

// Makes one vertex of those that are equal in every way, and drops unused ones.
void weld_vertices(ModelFile::Mesh& mesh);

// For a mesh from `shade_flat`: blends the normals of faces that meet at less than 40 degrees.
void smooth_gentle_edges(ModelFile::Mesh& mesh);

}  // namespace daedal
