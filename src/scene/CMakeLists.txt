target_sources(daedal PRIVATE
  animator.cpp camera.cpp free_look.cpp keyframes.cpp light_checks.cpp placed_model.cpp
  placement_renewal.cpp posing.cpp scene.cpp scene_effects.cpp scene_graph.cpp scene_models.cpp)
target_sources(daedal PRIVATE scene_index.cpp spatial_index.cpp)
add_subdirectory(rays)
