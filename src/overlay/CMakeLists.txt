pkg_check_modules(typesetting REQUIRED IMPORTED_TARGET GLOBAL freetype2 fribidi harfbuzz)

target_sources(daedal PRIVATE font.cpp font_set.cpp glyph_atlas.cpp list_builder.cpp paragraph.cpp
  typesetter.cpp unicode.cpp)
target_link_libraries(daedal PRIVATE PkgConfig::typesetting)

find_file(DAEDAL_FONT DejaVuSans.ttf REQUIRED
  DOC "DejaVuSans.ttf, which is built into the engine"
  PATHS /usr/share/fonts /usr/local/share/fonts
  PATH_SUFFIXES truetype/dejavu dejavu dejavu-sans-fonts TTF truetype fonts)
daedal_build_in(NAME daedal/fonts/DejaVuSans.ttf FILE "${DAEDAL_FONT}")
