# A maze as a value, with its generator and its files. `daedal::path` needs it without the renderer.
add_library(daedal_maze_layout STATIC
  flood.cpp generator.cpp maze.cpp files/cell_lists.cpp files/drawing.cpp files/maze_file.cpp)
daedal_compile_options(daedal_maze_layout)
target_include_directories(daedal_maze_layout PRIVATE ..)
target_link_libraries(daedal_maze_layout PUBLIC daedal_base PRIVATE fmt::fmt)

# The maze, built as a user's game would be: on the engine's public headers alone.
add_library(daedal_maze STATIC
  game.cpp
  worlds.cpp
  art/brick_theme.cpp
  art/garden_theme.cpp
  art/lettering.cpp
  art/mirrors_theme.cpp
  art/neon_theme.cpp
  art/noise.cpp
  art/shrink.cpp
  art/signs.cpp
  art/sky.cpp
  art/surfaces.cpp
  art/temple_theme.cpp
  art/theme.cpp
  character/casting.cpp
  character/character.cpp
  character/mouse.cpp
  character/mouse_clips.cpp
  character/sculpture.cpp
  play/chase.cpp
  play/move.cpp
  play/orbit.cpp
  play/simulation.cpp
  play/trail.cpp
  play/walking.cpp
  solvers/explorer.cpp
  solvers/goal_search.cpp
  solvers/solvers.cpp
  world/architecture.cpp
  world/cell_kit.cpp
  world/chunk_pool.cpp
  world/decor.cpp
  world/face_mesh.cpp
  world/glazing.cpp
  world/markers.cpp
  world/portal_culler.cpp
  world/solver_notes.cpp
  world/world.cpp)
add_library(daedal::maze ALIAS daedal_maze)
daedal_compile_options(daedal_maze)
target_include_directories(daedal_maze PRIVATE ..)
target_link_libraries(daedal_maze PUBLIC daedal::daedal daedal_maze_layout PRIVATE fmt::fmt)
