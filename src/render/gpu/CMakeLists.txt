if(NOT DAEDAL_OPENGL)
  target_sources(daedal PRIVATE opengl/left_out.cpp)
  return()
endif()

target_sources(daedal PRIVATE
  copies.cpp gpu_renderer.cpp pipelines.cpp ring_allocator.cpp staging.cpp tactics.cpp uniforms.cpp)

include("${PROJECT_SOURCE_DIR}/cmake/embed.cmake")
daedal_embed_text(daedal NAME shaders NAMESPACE daedal::gpu::shaders FILES
  shaders/blocks.glsl shaders/relay.glsl shaders/lighting.glsl shaders/tone_mapping.glsl
  shaders/occluder_vertex.glsl shaders/surface_vertex.glsl shaders/surface_fragment.glsl
  shaders/sky_vertex.glsl shaders/sky_fragment.glsl)

# Epoxy links no OpenGL, EGL or X library: it loads them when they are first used.
pkg_check_modules(epoxy REQUIRED IMPORTED_TARGET GLOBAL epoxy)
target_sources(daedal PRIVATE opengl/context.cpp opengl/objects.cpp opengl/opengl.cpp)
target_link_libraries(daedal PRIVATE PkgConfig::epoxy)
