daedal_add_tests(micromouse SOURCES protocol_test.cpp replay_test.cpp trial_test.cpp
  LIBRARIES daedal_micromouse)
