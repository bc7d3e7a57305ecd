target_sources(daedal PRIVATE
  frame_builder.cpp frustum.cpp light_list.cpp light_tiles.cpp placement.cpp render_queue.cpp
  shadow_cascades.cpp shadow_planner.cpp shadow_projection.cpp surface_cache.cpp
  view_geometry.cpp)
target_sources(daedal PRIVATE effect_binder.cpp fog.cpp material_surface.cpp post_planner.cpp)
target_sources(daedal PRIVATE mirror_planner.cpp overlay_plan.cpp sight_grid.cpp waves.cpp)
target_sources(daedal PRIVATE depth_pyramid.cpp detail.cpp occlusion_culler.cpp scene_queries.cpp)
