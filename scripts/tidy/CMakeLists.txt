# The plug-in that scripts/lint loads into clang-tidy.
find_path(DAEDAL_CLANG_FOLDER clang/AST/ASTContext.h
  PATHS /usr/lib/llvm-16/include NO_DEFAULT_PATH REQUIRED)

add_library(own_code_only MODULE own_code_only.cpp)
target_compile_features(own_code_only PRIVATE cxx_std_17)
target_compile_options(own_code_only PRIVATE -O0)
target_include_directories(own_code_only SYSTEM PRIVATE "${DAEDAL_CLANG_FOLDER}")
