# What `daedal mouse` runs on: the mms protocol, trials of a program, and their replay in 3D.
add_library(daedal_micromouse STATIC
  arena.cpp blocks.cpp cell_text.cpp markings.cpp protocol.cpp replay.cpp robot.cpp scorecard.cpp
  trial.cpp)
daedal_compile_options(daedal_micromouse)
target_include_directories(daedal_micromouse PUBLIC .. "${PROJECT_SOURCE_DIR}/src")
target_link_libraries(daedal_micromouse PUBLIC daedal::maze PRIVATE fmt::fmt)
