// Brings the geometry that files hold into the forms that the engine draws.
#pragma once

#include "assets/models/model_file.hpp"

namespace daedal {

// Calls `visit` with each of a mesh's vectors that has entries for its vertices.
template <typename Mesh, typename Visit>
void for_each_vertex_array(Mesh& mesh, const Visit& visit) {
  visit(mesh.positions);
  visit(mesh.normals);
  visit(mesh.uvs);
  visit(mesh.second_uvs);
  visit(mesh.tangents);
  visit(mesh.colors);
  visit(mesh.joints);
  visit(mesh.weights);
  for (auto& target : mesh.morph_targets) {
    visit(target.positions);
    visit(target.normals);
    visit(target.tangents);
  }
}

// Takes the mesh's indices out of it. Without any, its vertices are counted off.
std::vector<std::uint32_t> take_elements(ModelFile::Mesh& mesh);

// Makes vertex `i` of the mesh what vertex `order[i]` was.
void pick_vertices(ModelFile::Mesh& mesh, std::span<const std::uint32_t> order);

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
