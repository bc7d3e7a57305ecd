# daedal_add_example(NAME LIBRARY...) makes the program example-NAME from NAME.cpp.
function(daedal_add_example name)
  add_executable(example-${name} ${name}.cpp)
  daedal_compile_options(example-${name})
  target_link_libraries(example-${name} PRIVATE ${ARGN})
endfunction()

daedal_add_example(effects daedal::daedal)
target_compile_definitions(example-effects PRIVATE
  EFFECTS_FOLDER="${CMAKE_CURRENT_SOURCE_DIR}/effects")
daedal_add_example(flood_fill_mouse)
daedal_add_example(fox daedal::daedal)
daedal_add_example(picture daedal::daedal)
if(DAEDAL_WINDOW)
  daedal_add_example(cubes daedal::window)
  daedal_add_example(walk daedal::window)
  daedal_add_example(screens daedal::maze daedal::window)
endif()
