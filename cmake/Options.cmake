# What a user can choose when configuring.

include(CMakeDependentOption)

string(COMPARE EQUAL "${CMAKE_SOURCE_DIR}" "${PROJECT_SOURCE_DIR}" is_top_level)
cmake_dependent_option(MLIRC_BUILD_TESTS "Build the tests" ${is_top_level}
  "NOT CMAKE_CROSSCOMPILING" OFF)
option(MLIRC_WERROR "Make the compiler's warnings errors" OFF)
set(MLIRC_SANITIZERS "" CACHE STRING "Sanitizers to build with, such as address,undefined")

if(MLIRC_WERROR)
  add_compile_options(-Werror)
endif()
if(MLIRC_SANITIZERS)
  add_compile_options(-fsanitize=${MLIRC_SANITIZERS} -fno-sanitize-recover=all
    -fno-omit-frame-pointer)
  add_link_options(-fsanitize=${MLIRC_SANITIZERS})
endif()
