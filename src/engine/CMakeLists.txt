target_sources(daedal PRIVATE
  backend_changes.cpp effects.cpp engine.cpp engine_state.cpp environment_maps.cpp
  file_loading.cpp model_loading.cpp models.cpp overlay.cpp view_batch.cpp)
