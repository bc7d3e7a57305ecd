daedal_add_tests(threads SOURCES threads_test.cpp LIBRARIES daedal::maze daedal::terrain)
target_compile_definitions(threads-tests PRIVATE DAEDAL_HAS_EFFECTS=$<BOOL:${DAEDAL_EFFECTS}>)
