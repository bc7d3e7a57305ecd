# With DAEDAL_SANITIZE, the address and undefined-behaviour sanitizers stop a program at any fault.

function(daedal_sanitize target)
  set(clang $<CXX_COMPILER_ID:Clang,AppleClang>)
  set(sanitizers -fsanitize=address,undefined,float-cast-overflow)
  target_compile_options(${target} PRIVATE
    ${sanitizers} -fno-sanitize-recover=all -fno-omit-frame-pointer
    # The sanitizers' own code makes GCC see faults that are not there.
    $<$<CXX_COMPILER_ID:GNU>:-Wno-uninitialized>
    $<${clang}:-fsanitize-ignorelist=${CMAKE_CURRENT_FUNCTION_LIST_DIR}/sanitize_less.txt>)
  target_compile_definitions(${target} PRIVATE _GLIBCXX_ASSERTIONS
    # GCC defines this itself.
    $<${clang}:__SANITIZE_ADDRESS__>)
  target_link_options(${target} PUBLIC ${sanitizers})
  daedal_for_each_source(${target} daedal_sanitize_kernel)
endfunction()

# Checks on each object's address keep every temporary vector in memory, and a kernel then takes
# minutes to compile. Its loads, stores, indices and arithmetic are still checked.
function(daedal_sanitize_kernel target source)
  file(STRINGS "${source}" is_kernel REGEX "${daedal_kernel_line}")
  if(NOT is_kernel)
    return()
  endif()
  set(options -O1 -fno-sanitize-address-use-after-scope
    -fno-sanitize=alignment,null,object-size,pointer-overflow,vptr)
  if(CMAKE_CXX_COMPILER_ID MATCHES Clang)
    # Checks as calls, and the quick code generator, take two thirds off the rest.
    list(APPEND options -fsanitize-address-outline-instrumentation
      -mllvm -fast-isel -mllvm -optimize-regalloc=false)
  endif()
  set_property(SOURCE "${source}" TARGET_DIRECTORY ${target}
    APPEND PROPERTY COMPILE_OPTIONS ${options})
endfunction()
