daedal_add_tests(maze
  SOURCES character_test.cpp game_test.cpp maze_file_test.cpp maze_test.cpp simulation_test.cpp
    glazing_test.cpp solver_test.cpp world_test.cpp
  LIBRARIES daedal::maze)
