target_sources(daedal PRIVATE camera.cpp free_look.cpp light_checks.cpp scene.cpp scene_graph.cpp)
