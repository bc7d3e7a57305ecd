// Brings the geometry that files hold into the forms that the engine draws.
#pragma once

#include "assets/models/model_file.hpp"

namespace daedal {

bool has_triangles(const ModelFile::Mesh& mesh);

// Its indices, or its vertices if it has none.
std::size_t element_count(const ModelFile::Mesh& mesh);

// What one vertex takes, with all of its attributes and morph targets.
std::size_t bytes_per_vertex(const ModelFile::Mesh& mesh);

// Makes a list of triangles from a mesh whose elements are a fan.
void unfold_fan(ModelFile::Mesh& mesh);
// Makes a strip of lines from a mesh whose elements are a loop.
void close_loop(ModelFile::Mesh& mesh);
// Drops the elements that make no whole triangle or line. A mesh with none left is empty.
void drop_incomplete_primitives(ModelFile::Mesh& mesh);

// Gives each triangle three vertices of its own with the face's normal, in every morph target too.
void shade_flat(ModelFile::Mesh& mesh);

// How many joints a skin needs to move this mesh.
std::size_t joints_needed(const ModelFile::Mesh& mesh);

}  // namespace daedal
