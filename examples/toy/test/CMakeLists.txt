option(TOY_REQUIRE_TOOLS "Fail, and don't skip, a test that lacks clang, Wine, Node or gdb" OFF)

# toy_test(NAME CHECK ARGUMENT...) runs one function of check.sh.
function(toy_test name)
  add_test(NAME ${name} COMMAND sh "${CMAKE_CURRENT_SOURCE_DIR}/check.sh" ${ARGN})
  set_tests_properties(${name} PROPERTIES
    ENVIRONMENT "PATH=${PROJECT_BINARY_DIR}:${mlirc_LLVM_PREFIX}/bin:$ENV{PATH}")
  if(NOT TOY_REQUIRE_TOOLS)
    set_tests_properties(${name} PROPERTIES SKIP_RETURN_CODE 77)
  endif()
endfunction()

# Each program must print the same everywhere.
foreach(program ../shop basics unwinding)
  get_filename_component(name ${program} NAME)
  foreach(platform in_place linux windows wasm)
    toy_test(${name}-${platform} program ${program} ${platform})
  endforeach()
endforeach()

foreach(check refusals limits untidy_file output_file c_abi tutorial dialect debugger)
  toy_test(${check} ${check})
endforeach()
