daedal_add_tests(effects
  SOURCES compiler_test.cpp refusal_test.cpp
  LIBRARIES SPIRV-Tools-opt)
