target_sources(daedal_base PRIVATE
  arena.cpp exact_math.cpp geometry.cpp math.cpp pool.cpp srgb.cpp thread_pool.cpp)
