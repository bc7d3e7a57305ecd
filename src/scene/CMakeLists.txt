target_sources(daedal PRIVATE camera.cpp scene.cpp scene_graph.cpp)
