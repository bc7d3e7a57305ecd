# None of these links a Vulkan library: volk loads it when the back end starts.
find_path(DAEDAL_VOLK_FOLDER volk.h REQUIRED)
find_path(DAEDAL_SPIRV_FOLDER spirv/unified1/spirv.hpp REQUIRED)

add_library(daedal_vulkan_headers INTERFACE)
target_include_directories(daedal_vulkan_headers SYSTEM INTERFACE
  "${DAEDAL_VOLK_FOLDER}" "${DAEDAL_SPIRV_FOLDER}")
# Vulkan's structures are meant to be 0 wherever nothing is said.
target_compile_options(daedal_vulkan_headers INTERFACE -Wno-missing-field-initializers)

add_library(daedal_vulkan OBJECT
  adapter.cpp barriers.cpp buffers.cpp context.cpp free_list.cpp images.cpp
  instance.cpp memory.cpp pass.cpp pipeline.cpp queue.cpp shader_slots.cpp swapchain.cpp
  transfers.cpp volk.cpp vulkan.cpp)
daedal_compile_options(daedal_vulkan)
target_include_directories(daedal_vulkan PRIVATE
  "${PROJECT_SOURCE_DIR}/include" "${PROJECT_SOURCE_DIR}/src")
target_link_libraries(daedal_vulkan PRIVATE daedal_vulkan_headers glm::glm fmt::fmt)

target_sources(daedal PRIVATE $<TARGET_OBJECTS:daedal_vulkan>)
