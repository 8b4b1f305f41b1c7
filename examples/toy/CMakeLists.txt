cmake_minimum_required(VERSION 3.20)
project(toy LANGUAGES C)

option(TOY_REQUIRE_TOOLS "Fail, and don't skip, a test that lacks clang, lld or Wine" OFF)

find_package(mlirc CONFIG REQUIRED COMPONENTS translate)

add_library(toy STATIC dialect.c fold.c lower.c lower_try.c)
target_compile_features(toy PUBLIC c_std_11)
target_link_libraries(toy PUBLIC mlirc::mlirc mlirc::translate)

foreach(tool toy-opt toyc)
  add_executable(${tool} ${tool}.c)
  target_link_libraries(${tool} PRIVATE toy)
endforeach()

enable_testing()
set(shop "${PROJECT_SOURCE_DIR}/shop.mlir")
set(tests "${PROJECT_SOURCE_DIR}/test")

add_test(NAME roundtrip COMMAND toy-opt --verify-roundtrip "${shop}")
add_test(NAME invalid COMMAND toy-opt --split-input-file --verify-diagnostics "${tests}/invalid.mlir")

add_test(NAME fold COMMAND toy-opt --toy-fold "${shop}")
set_tests_properties(fold PROPERTIES PASS_REGULAR_EXPRESSION "toy.constant 505 ")

foreach(system linux windows)
  add_test(NAME lower-for-${system} COMMAND sh -c [["$0" "$1" "$2" | diff -B "$3" -]]
    $<TARGET_FILE:toy-opt> --toy-lower-${system} "${tests}/small.mlir" "${tests}/small.${system}.mlir")
endforeach()

# Each program must print the same on both systems.
set(path "$<TARGET_FILE_DIR:toyc>:${mlirc_LLVM_PREFIX}/bin:$ENV{PATH}")
foreach(program "${shop}" "${tests}/nesting.mlir")
  get_filename_component(name "${program}" NAME_WE)
  foreach(system linux windows)
    set(test ${name}-on-${system})
    add_test(NAME ${test} COMMAND sh "${tests}/run.sh" ${system} "${program}" "${tests}/${name}.expected")
    set_tests_properties(${test} PROPERTIES ENVIRONMENT "PATH=${path}" RESOURCE_LOCK ${system})
    if(NOT TOY_REQUIRE_TOOLS)
      set_tests_properties(${test} PROPERTIES SKIP_RETURN_CODE 77)
    endif()
  endforeach()
endforeach()
