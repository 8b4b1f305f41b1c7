# The calls are generated from the public headers, so that a new function is tested at once.

file(GLOB headers CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/include/mlirc/*.h")
set(library mlirc)
foreach(name translate codegen)
  if(TARGET mlirc-${name})
    set(library mlirc-${name})
  endif()
endforeach()
if(NOT TARGET mlirc-translate)
  list(FILTER headers EXCLUDE REGEX "/(translate|import)\\.h$")
endif()
if(NOT TARGET mlirc-codegen)
  list(FILTER headers EXCLUDE REGEX "/codegen\\.h$")
endif()

add_custom_command(OUTPUT calls.c DEPENDS generate.py ${headers}
  COMMAND Python3::Interpreter "${CMAKE_CURRENT_SOURCE_DIR}/generate.py" calls.c ${headers})
add_executable(null_rule_test null_rule_test.c calls.c)
set_source_files_properties(calls.c PROPERTIES COMPILE_OPTIONS "-O0;-w")
set_target_properties(null_rule_test PROPERTIES RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/tests/bin")
target_include_directories(null_rule_test PRIVATE .)
target_link_libraries(null_rule_test PRIVATE ${library})
add_test(NAME unit/null_rule_test COMMAND null_rule_test)
