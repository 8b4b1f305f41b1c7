# What a user can choose when configuring.

include(CMakeDependentOption)

string(COMPARE EQUAL "${CMAKE_SOURCE_DIR}" "${PROJECT_SOURCE_DIR}" is_top_level)
cmake_dependent_option(MLIRC_BUILD_TESTS "Build the tests" ${is_top_level}
  "NOT CMAKE_CROSSCOMPILING" OFF)
cmake_dependent_option(MLIRC_BUILD_SHARED "Build the shared libraries too" ${is_top_level}
  "UNIX;NOT APPLE;NOT MLIRC_SANITIZERS" OFF)
option(MLIRC_INSTALL "Have cmake --install install mlir-c" ${is_top_level})
cmake_dependent_option(MLIRC_LTO "Optimize at link time in a Release build" ${is_top_level}
  "CMAKE_C_COMPILER_ID STREQUAL GNU;NOT WIN32;NOT APPLE" OFF)
option(MLIRC_WERROR "Make the compiler's warnings errors" OFF)
set(MLIRC_SANITIZERS "" CACHE STRING "Sanitizers to build with, such as address,undefined")

if(is_top_level AND NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES AND NOT CMAKE_C_FLAGS)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "The kind of build" FORCE)
endif()

# Dialects and passes reach the core through small accessors, which only the linker can inline.
# The objects hold machine code too, so that every other program links quickly and without it.
if(MLIRC_LTO)
  add_compile_options("$<$<CONFIG:Release>:-flto=auto;-ffat-lto-objects>")
  add_link_options("$<IF:$<BOOL:$<TARGET_PROPERTY:MLIRC_LINK_TIME_OPTIMIZED>>,-flto=auto,-fno-lto>")
endif()
if(MLIRC_WERROR)
  add_compile_options(-Werror)
endif()
if(MLIRC_SANITIZERS)
  add_compile_options(-fsanitize=${MLIRC_SANITIZERS} -fno-sanitize-recover=all
    -fno-omit-frame-pointer)
  add_link_options(-fsanitize=${MLIRC_SANITIZERS})
endif()
