# The manual, which no sanitizer has a part in.
if(DAEDAL_SANITIZE)
  return()
endif()
set(script "${CMAKE_CURRENT_SOURCE_DIR}/docs_test.sh")
add_test(NAME Docs.LinksLeadToFilesAndHeadings COMMAND "${script}" links)
add_test(NAME Docs.NamedPathsExist COMMAND "${script}" paths)
add_test(NAME Docs.ProgramsAreExamplesThatAreBuilt COMMAND "${script}" programs)
if(DAEDAL_PROGRAM)
  add_test(NAME Docs.FlagsAreTheProgramsOwn COMMAND "${script}" flags $<TARGET_FILE:daedal_program>)
endif()
add_test(NAME Docs.SnippetsCompile COMMAND_EXPAND_LISTS
  COMMAND "${script}" snippets "${CMAKE_CXX_COMPILER}"
    "-I$<JOIN:$<TARGET_PROPERTY:daedal::daedal,INTERFACE_INCLUDE_DIRECTORIES>,;-I>")
if(TARGET waddle AND DAEDAL_EMBREE)
  add_test(NAME Docs.TutorialDrawsItsPictures
    COMMAND "${script}" pictures $<TARGET_FILE:portrait> $<TARGET_FILE:waddle>)
endif()
