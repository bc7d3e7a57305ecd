set(kernels effect_shader.cpp glossy_shader.cpp interpreter.cpp post/post_kernels.cpp sampler.cpp
  raster/block_painter.cpp raster/color_tiles.cpp raster/depth_tiles.cpp raster/geometry_phase.cpp)
if(DAEDAL_EMBREE)
  list(APPEND kernels trace/kernels.cpp)
  target_sources(daedal PRIVATE trace/hit_triangle.cpp trace/line_plot.cpp trace/refinement.cpp
    trace/trace_renderer.cpp trace/traced_view.cpp)
else()
  target_sources(daedal PRIVATE trace/left_out.cpp)
endif()
target_sources(daedal PRIVATE
  ${kernels} draw_effect.cpp overlay_painter.cpp simd_targets.cpp texels.cpp
  post/planes.cpp post/post_chain.cpp
  raster/backdrop.cpp raster/clipping.cpp raster/draw_list.cpp raster/meshlet_bounds.cpp
  raster/meshlets.cpp raster/mirror_store.cpp raster/native_renderer.cpp raster/posed_meshes.cpp
  raster/skinning_order.cpp raster/triangle_setup.cpp)
target_link_libraries(daedal PRIVATE hwy::hwy)

# Every instruction set multiplies the build time, so only these are built. Highway distrusts its
# portable vectors on GCC before 12.3 for a fault in the auto-vectoriser, which kernels go without.
set(DAEDAL_SIMD_TARGETS "AVX3;AVX2;SSE4;NEON" CACHE STRING
  "Highway's targets to build beside the portable one; fewer build faster")
list(TRANSFORM DAEDAL_SIMD_TARGETS PREPEND HWY_ OUTPUT_VARIABLE targets)
list(APPEND targets HWY_EMU128)
list(JOIN targets "|" targets)
target_compile_definitions(daedal PRIVATE
  "DAEDAL_SIMD_TARGETS=(${targets})" HWY_DISABLED_TARGETS=~DAEDAL_SIMD_TARGETS
  HWY_BROKEN_EMU128=0 HWY_COMPILE_ALL_ATTAINABLE)
if(CMAKE_SYSTEM_PROCESSOR MATCHES "^(aarch64|arm64)")
  # All of these have NEON. Left to look for it at run time, Highway marks its code as needing AES,
  # and GCC then cannot inline it into the standard library's.
  target_compile_definitions(daedal PRIVATE TOOLCHAIN_MISS_SYS_AUXV_H)
endif()
set_source_files_properties(${kernels} TARGET_DIRECTORY daedal
  PROPERTIES COMPILE_OPTIONS "-O2;-fno-tree-vectorize;-funswitch-loops")
