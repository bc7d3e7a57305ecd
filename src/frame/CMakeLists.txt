target_sources(daedal PRIVATE
  frame_builder.cpp render_queue.cpp surface_cache.cpp view_geometry.cpp)
