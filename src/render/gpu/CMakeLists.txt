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
  canvases.cpp commands.cpp copies.cpp draw_recorder.cpp frame_stream.cpp gpu_renderer.cpp
  pipelines.cpp poses.cpp ring_allocator.cpp staging.cpp tactics.cpp texel_storage.cpp
  texture_plan.cpp uniforms.cpp variant.cpp view_recorder.cpp)
target_sources(daedal PRIVATE
  atlas.cpp effect_plan.cpp effect_source.cpp screen_passes.cpp target_textures.cpp)
target_sources(daedal PRIVATE overlay_recorder.cpp post_pipelines.cpp post_recorder.cpp)

include("${PROJECT_SOURCE_DIR}/cmake/embed.cmake")
daedal_embed_text(daedal NAME shaders NAMESPACE daedal::gpu::shaders FILES
  shaders/blocks.glsl shaders/varyings.glsl shaders/relay.glsl shaders/pose.glsl
  shaders/effect.glsl shaders/fields.glsl shaders/fog.glsl shaders/mirror.glsl shaders/waves.glsl
  shaders/textures.glsl shaders/normals.glsl shaders/environment.glsl shaders/shadows.glsl
  shaders/lights.glsl shaders/tone_mapping.glsl shaders/matte.glsl shaders/lobes.glsl
  shaders/glass.glsl shaders/glossy.glsl shaders/surface_vertex.glsl shaders/surface_fragment.glsl
  shaders/streak.glsl shaders/guide.glsl shaders/guide_fragment.glsl shaders/post.glsl
  shaders/post_geometry.glsl shaders/post_occlusion.glsl shaders/post_focus.glsl
  shaders/post_motion.glsl shaders/post_bloom.glsl
  shaders/depth_fragment.glsl shaders/truth_fragment.glsl shaders/screen_vertex.glsl
  shaders/sky_fragment.glsl shaders/resolve_fragment.glsl shaders/halve_fragment.glsl
  shaders/average_fragment.glsl
  shaders/overlay.glsl shaders/overlay_vertex.glsl shaders/overlay_fragment.glsl)

if(DAEDAL_OPENGL)
  # Epoxy links no OpenGL, EGL or X library: it loads them when they are first used.
  pkg_check_modules(epoxy REQUIRED IMPORTED_TARGET GLOBAL epoxy)
  target_sources(daedal PRIVATE
    opengl/context.cpp opengl/framebuffers.cpp opengl/objects.cpp opengl/opengl.cpp)
  target_link_libraries(daedal PRIVATE PkgConfig::epoxy)
endif()
if(DAEDAL_VULKAN)
  add_subdirectory(vulkan)
endif()
