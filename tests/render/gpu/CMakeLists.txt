add_library(daedal_test_stage STATIC stage.cpp)
daedal_compile_options(daedal_test_stage)
target_link_libraries(daedal_test_stage PUBLIC daedal_test_support)

if(NOT DAEDAL_OPENGL AND NOT DAEDAL_VULKAN)
  return()
endif()

add_library(daedal_test_faults STATIC faults.cpp)
daedal_compile_options(daedal_test_faults)
target_link_libraries(daedal_test_faults PUBLIC daedal_test_stage)
target_compile_definitions(daedal_test_faults PRIVATE
  DAEDAL_HAS_OPENGL=$<BOOL:${DAEDAL_OPENGL}> DAEDAL_HAS_VULKAN=$<BOOL:${DAEDAL_VULKAN}>)

daedal_add_tests(loss SOURCES loss_test.cpp LIBRARIES daedal_test_faults)
if(DAEDAL_OPENGL)
  target_sources(loss-tests PRIVATE opengl_reset_test.cpp)
  target_link_libraries(loss-tests PRIVATE PkgConfig::epoxy)
endif()

daedal_add_tests(gpu
  SOURCES bent_ball.cpp drawing_test.cpp driver_test.cpp lifetime_test.cpp light_parity_test.cpp
    hybrid_test.cpp material_parity_test.cpp
    parity.cpp parity_test.cpp pose_parity_test.cpp random_parity_test.cpp streaming_test.cpp
    texture_plan_test.cpp view_parity_test.cpp
  LIBRARIES daedal_test_stage)

if(DAEDAL_EFFECTS)
  target_sources(gpu-tests PRIVATE effect_drawing_test.cpp example_effect_parity_test.cpp)
  set_source_files_properties(example_effect_parity_test.cpp PROPERTIES
    COMPILE_DEFINITIONS DAEDAL_EXAMPLE_EFFECTS="${PROJECT_SOURCE_DIR}/examples/effects")
endif()

if(DAEDAL_OPENGL)
  # Mesa hides the extension, so that the way of drivers without it is drawn too.
  add_test(NAME GpuDrawing.WithoutClipControl
    COMMAND gpu-tests --gtest_filter=On/GpuDrawing.*/opengl)
  set_tests_properties(GpuDrawing.WithoutClipControl
    PROPERTIES ENVIRONMENT MESA_EXTENSION_OVERRIDE=-GL_ARB_clip_control)
endif()
if(DAEDAL_VULKAN)
  add_subdirectory(vulkan)
endif()
