find_package(nlohmann_json REQUIRED)
find_package(meshoptimizer REQUIRED)
pkg_check_modules(draco REQUIRED IMPORTED_TARGET GLOBAL draco)

target_sources(daedal PRIVATE
  legacy_format.cpp mesh_shaping.cpp model_file.cpp model_source.cpp node_matrix.cpp
  ply_check.cpp texture_table.cpp
  gltf/accessor.cpp gltf/animation.cpp gltf/buffers.cpp gltf/container.cpp gltf/draco.cpp
  gltf/hierarchy.cpp gltf/json.cpp gltf/materials.cpp gltf/mesh_table.cpp gltf/meshopt.cpp
  gltf/meshopt_attributes.cpp gltf/node_properties.cpp gltf/primitive.cpp gltf/reader.cpp
  gltf/uri.cpp
  gltf/json_tree.cpp gltf/material_writer.cpp gltf/mesh_writer.cpp gltf/node_writer.cpp
  gltf/output.cpp gltf/writer.cpp)
target_link_libraries(daedal PRIVATE
  meshoptimizer::meshoptimizer nlohmann_json::nlohmann_json PkgConfig::draco)

if(DAEDAL_ASSIMP)
  pkg_check_modules(assimp REQUIRED IMPORTED_TARGET GLOBAL assimp)
  target_sources(daedal PRIVATE
    assimp/clips.cpp assimp/importer.cpp assimp/loose_names.cpp assimp/materials.cpp
    assimp/meshes.cpp assimp/nodes.cpp assimp/reader.cpp welding.cpp)
  target_link_libraries(daedal PRIVATE PkgConfig::assimp)
else()
  target_sources(daedal PRIVATE assimp/no_reader.cpp)
endif()
