daedal_add_tests(samples SOURCES samples_test.cpp LIBRARIES daedal_studio)
target_compile_definitions(samples-tests PRIVATE DAEDAL_HAS_OPENGL=$<BOOL:${DAEDAL_OPENGL}>)
