# Terrain, built on the engine's public headers alone.
add_library(daedal_terrain STATIC
  explorer.cpp
  scatter.cpp
  terrain.cpp
  chunks/chunk_mesh.cpp
  chunks/ground.cpp
  chunks/quadtree.cpp
  chunks/relief.cpp
  heights/files.cpp
  heights/grid.cpp
  heights/heightmap.cpp
  heights/land.cpp
  heights/rays.cpp
  heights/voids.cpp
  look/alpine.cpp
  look/atlas.cpp
  look/daylight.cpp
  look/detail.cpp
  look/paint.cpp
  look/props.cpp
  look/surface.cpp
  look/water.cpp)
add_library(daedal::terrain ALIAS daedal_terrain)
daedal_compile_options(daedal_terrain)
target_include_directories(daedal_terrain PRIVATE ..)
target_link_libraries(daedal_terrain PUBLIC daedal::daedal PRIVATE fmt::fmt)

include("${PROJECT_SOURCE_DIR}/cmake/embed.cmake")
daedal_embed_text(daedal_terrain NAME terrain_shaders NAMESPACE daedal::terrain::shaders
  FILES look/ground.glsl)
