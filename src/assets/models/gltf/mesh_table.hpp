// Gathers the primitives that a glTF scene uses, so that each is read once, and in parallel.
#pragma once

#include "assets/models/gltf/materials.hpp"

namespace daedal::gltf {

class MeshTable {
 public:
  // One of the file's meshes.
  struct Entry {
    std::vector<ModelFile::Part> parts;
    std::size_t morph_targets = 0;
  };

  MeshTable(const Document& document, MaterialReader& materials)
      : document_(document), materials_(materials) {}

  // The mesh that a node's `link` names. Its parts count among this table's primitives.
  const Entry& mesh_for(const Json& link);

  [[nodiscard]] std::uint32_t primitive_count() const {
    return static_cast<std::uint32_t>(primitives_.size());
  }
  // Different primitives may be read at the same time.
  void read(std::uint32_t primitive);

  // Gives `model` its meshes, checks them against its nodes' skins, and drops empty parts.
  void move_into(ModelFile& model);

 private:
  struct Primitive {
    Json json;
    ModelFile::Mesh mesh{};
    std::size_t joints_needed = 0;
  };

  std::uint32_t number_of(const Json& primitive);

  const Document& document_;
  MaterialReader& materials_;
  std::map<std::uint32_t, Entry> meshes_;
  std::vector<Primitive> primitives_;
  // Files repeat a primitive to give it another material.
  std::map<std::string, std::uint32_t> numbers_by_geometry_;
  std::map<std::uint64_t, int> users_of_positions_;
};

}  // namespace daedal::gltf
