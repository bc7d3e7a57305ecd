target_sources(daedal PRIVATE camera.cpp free_look.cpp scene.cpp scene_graph.cpp)
