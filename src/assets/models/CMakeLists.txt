find_package(nlohmann_json REQUIRED)
find_package(meshoptimizer REQUIRED)
pkg_check_modules(draco REQUIRED IMPORTED_TARGET GLOBAL draco)

target_sources(daedal PRIVATE
  mesh_shaping.cpp model_file.cpp model_source.cpp node_matrix.cpp texture_table.cpp
  gltf/accessor.cpp gltf/animation.cpp gltf/buffers.cpp gltf/container.cpp gltf/draco.cpp
  gltf/hierarchy.cpp gltf/json.cpp gltf/materials.cpp gltf/mesh_table.cpp gltf/meshopt.cpp
  gltf/meshopt_attributes.cpp gltf/node_properties.cpp gltf/primitive.cpp gltf/reader.cpp
  gltf/uri.cpp
  gltf/json_tree.cpp gltf/material_writer.cpp gltf/mesh_writer.cpp gltf/node_writer.cpp
  gltf/output.cpp gltf/writer.cpp)
target_link_libraries(daedal PRIVATE
  meshoptimizer::meshoptimizer nlohmann_json::nlohmann_json PkgConfig::draco)
