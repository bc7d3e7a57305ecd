find_package(meshoptimizer REQUIRED)

if(DAEDAL_ASSIMP)
  set(legacy_tests legacy_test.cpp)
endif()
daedal_add_tests(model-file
  SOURCES bad_gltf_test.cpp gltf_geometry_test.cpp gltf_scene_test.cpp gltf_text.cpp
    model_files.cpp sample_test.cpp saving_test.cpp ${legacy_tests}
  LIBRARIES meshoptimizer::meshoptimizer)
