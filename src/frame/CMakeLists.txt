target_sources(daedal PRIVATE
  depth_pyramid.cpp detail.cpp effect_binder.cpp fog.cpp frame_builder.cpp frustum.cpp
  light_list.cpp light_tiles.cpp material_surface.cpp mirror_planner.cpp occlusion_culler.cpp
  overlay_plan.cpp placement.cpp post_planner.cpp render_queue.cpp scene_queries.cpp
  shadow_cascades.cpp shadow_planner.cpp shadow_projection.cpp sight_grid.cpp surface_cache.cpp
  view_checks.cpp view_geometry.cpp waves.cpp)
