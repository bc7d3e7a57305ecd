target_sources(daedal PRIVATE
  engine.cpp engine_state.cpp environment_maps.cpp model_loading.cpp models.cpp)
target_sources(daedal PRIVATE effects.cpp)
set_source_files_properties(engine.cpp TARGET_DIRECTORY daedal
  PROPERTIES COMPILE_DEFINITIONS "DAEDAL_VERSION=\"${PROJECT_VERSION}\"")
