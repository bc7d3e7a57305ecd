target_sources(daedal PRIVATE capsule.cpp scene_queries.cpp sliding.cpp)
if(NOT DAEDAL_EMBREE)
  target_sources(daedal PRIVATE left_out.cpp)
  return()
endif()

find_package(embree CONFIG REQUIRED GLOBAL)
target_sources(daedal PRIVATE bent_mesh.cpp packets.cpp ray_structure.cpp triangles.cpp)
target_link_libraries(daedal PRIVATE embree)
