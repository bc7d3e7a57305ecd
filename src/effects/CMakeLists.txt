if(NOT DAEDAL_EFFECTS)
  target_sources(daedal PRIVATE left_out.cpp)
endif()
if(NOT DAEDAL_EFFECTS AND NOT DAEDAL_VULKAN)
  return()
endif()

# The Vulkan device compiles its shaders with glslang too.
find_package(glslang CONFIG REQUIRED GLOBAL)
add_library(daedal_effects OBJECT glslang.cpp)
daedal_compile_options(daedal_effects)
target_include_directories(daedal_effects PRIVATE
  "${PROJECT_SOURCE_DIR}/include" "${PROJECT_SOURCE_DIR}/src")
target_link_libraries(daedal_effects PRIVATE glm::glm fmt::fmt glslang::glslang)
target_sources(daedal PRIVATE $<TARGET_OBJECTS:daedal_effects>)
target_link_libraries(daedal PRIVATE
  glslang::SPIRV glslang::glslang glslang::glslang-default-resource-limits)
if(NOT DAEDAL_EFFECTS)
  return()
endif()

# These libraries are static, so a program that uses no effect loads nothing more.
find_path(DAEDAL_SPIRV_FOLDER spirv/unified1/spirv.hpp REQUIRED)
find_package(SPIRV-Tools-opt CONFIG REQUIRED GLOBAL)
find_package(spirv_cross_core CONFIG REQUIRED GLOBAL)
find_package(spirv_cross_glsl CONFIG REQUIRED GLOBAL)
target_sources(daedal_effects PRIVATE
  agreement.cpp compiler.cpp loops.cpp macros.cpp module.cpp optimiser.cpp ranges.cpp source.cpp
  subset.cpp syntax.cpp tokens.cpp translation.cpp uniforms.cpp
  lowering/assemble.cpp lowering/built_ins.cpp lowering/fields.cpp lowering/flatten.cpp
  lowering/formulas.cpp lowering/fuse.cpp lowering/graph.cpp lowering/outline.cpp
  lowering/schedule.cpp lowering/slopes.cpp)
target_include_directories(daedal_effects SYSTEM PRIVATE "${DAEDAL_SPIRV_FOLDER}")
target_compile_definitions(daedal_effects PRIVATE SPV_ENABLE_UTILITY_CODE)
target_link_libraries(daedal_effects PRIVATE SPIRV-Tools-opt spirv-cross-glsl)
target_link_libraries(daedal PRIVATE SPIRV-Tools-opt spirv-cross-glsl)
