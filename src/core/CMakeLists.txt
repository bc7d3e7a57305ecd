target_sources(daedal PRIVATE
  arena.cpp exact_math.cpp geometry.cpp math.cpp pool.cpp srgb.cpp thread_pool.cpp)
