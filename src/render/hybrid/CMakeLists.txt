target_sources(daedal PRIVATE hybrid.cpp)
