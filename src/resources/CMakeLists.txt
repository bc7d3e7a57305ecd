target_sources(daedal PRIVATE
  cube_map.cpp environment_baker.cpp file_origin.cpp flatness.cpp irradiance.cpp material.cpp mesh.cpp
  mipmaps.cpp panorama.cpp reflection_filter.cpp registry.cpp resources.cpp store.cpp studio.cpp
  shapes.cpp target.cpp texture.cpp vertex_frames.cpp)
target_sources(daedal PRIVATE
  mesh_bending.cpp mesh_levels.cpp model.cpp model_from_file.cpp model_renewal.cpp
  model_to_file.cpp rig.cpp)
target_sources(daedal PRIVATE
  effect.cpp parameter_names.cpp parameter_setting.cpp parameter_values.cpp)
