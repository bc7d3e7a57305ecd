target_sources(daedal PRIVATE
  cube_map.cpp mesh.cpp mipmaps.cpp registry.cpp resources.cpp store.cpp texture.cpp
  vertex_frames.cpp)
