target_sources(daedal PRIVATE native.cpp)
