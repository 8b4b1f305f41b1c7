# Each property is two programs: property-NAME for the test suite, and fuzz-NAME for ./run.

option(MLIRC_FUZZERS "Build the libFuzzer targets, as tests/fuzz/run does" OFF)

add_library(fuzz-support OBJECT mutator.c properties.c vocabulary.c)
target_include_directories(fuzz-support PUBLIC "${PROJECT_SOURCE_DIR}/support")
target_link_libraries(fuzz-support PUBLIC mlirc)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/tests/bin")

function(mlirc_property name library)
  if(NOT TARGET ${library})
    return()
  endif()
  add_executable(property-${name} seeded.c ${name}.c)
  target_link_libraries(property-${name} PRIVATE fuzz-support ${library})
  if(MLIRC_FUZZERS)
    add_executable(fuzz-${name} libfuzzer.c ${name}.c)
    target_link_libraries(fuzz-${name} PRIVATE fuzz-support ${library} -fsanitize=fuzzer)
  endif()
endfunction()

# Coverage of the mutator would only slow the fuzzer down.
if(MLIRC_FUZZERS)
  target_compile_options(fuzz-support PRIVATE -fno-sanitize=all)
endif()

mlirc_property(text mlirc)
mlirc_property(bytecode mlirc)
mlirc_property(export mlirc-translate)
