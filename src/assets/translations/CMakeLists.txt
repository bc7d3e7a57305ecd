target_sources(daedal_base PRIVATE
  catalogue.cpp language_tags.cpp placeholders.cpp plural_rule.cpp po_file.cpp translator.cpp)

set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/locale")
file(GLOB catalogues "${PROJECT_SOURCE_DIR}/locale/*.po")
foreach(catalogue IN LISTS catalogues)
  cmake_path(GET catalogue FILENAME name)
  daedal_build_in(NAME "daedal/locale/${name}" FILE "${catalogue}")
endforeach()
