target_sources(daedal PRIVATE
  animator.cpp camera.cpp free_look.cpp keyframes.cpp light_checks.cpp placement.cpp posing.cpp
  scene.cpp scene_graph.cpp scene_models.cpp)
