if(NOT DAEDAL_OPENGL)
  target_sources(daedal PRIVATE opengl/left_out.cpp)
endif()
if(NOT DAEDAL_VULKAN)
  target_sources(daedal PRIVATE vulkan/left_out.cpp)
endif()
if(NOT DAEDAL_OPENGL AND NOT DAEDAL_VULKAN)
  return()
endif()

target_sources(daedal PRIVATE
  atlas.cpp canvases.cpp commands.cpp copies.cpp definitions.cpp device_limits.cpp
  draw_recorder.cpp effect_plan.cpp effect_source.cpp frame_stream.cpp gpu_renderer.cpp
  overlay_recorder.cpp pipelines.cpp poses.cpp post_pipelines.cpp post_recorder.cpp
  ring_allocator.cpp screen_passes.cpp staging.cpp tactics.cpp target_textures.cpp
  texel_storage.cpp texture_plan.cpp uniforms.cpp variant.cpp view_recorder.cpp)

set(shaders
  average_fragment blocks common depth_fragment effect environment fields fog glass glossy guide
  guide_fragment halve_fragment lights lobes matte mirror normals overlay overlay_fragment
  overlay_vertex pose post post_bloom post_focus post_geometry post_motion post_occlusion relay
  resolve_fragment screen_vertex shadows sky_fragment streak surface_fragment surface_vertex
  textures tone_mapping truth_fragment varyings waves)
list(TRANSFORM shaders REPLACE ".+" "shaders/\\0.glsl")
include("${PROJECT_SOURCE_DIR}/cmake/embed.cmake")
daedal_embed_text(daedal NAME shaders NAMESPACE daedal::gpu::shaders FILES ${shaders})

if(DAEDAL_OPENGL)
  # Epoxy links no OpenGL, EGL or X library: it loads them when they are first used.
  pkg_check_modules(epoxy REQUIRED IMPORTED_TARGET GLOBAL epoxy)
  target_sources(daedal PRIVATE
    opengl/context.cpp opengl/driver.cpp opengl/framebuffers.cpp opengl/objects.cpp
    opengl/opengl.cpp)
  target_link_libraries(daedal PRIVATE PkgConfig::epoxy)
endif()
if(DAEDAL_VULKAN)
  add_subdirectory(vulkan)
endif()
