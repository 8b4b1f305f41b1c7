# A layer is a folder of C files, built as one object library. A library joins layers.

set(CMAKE_C_STANDARD 11)
set(CMAKE_C_STANDARD_REQUIRED ON)
set(CMAKE_C_EXTENSIONS OFF)
set(CMAKE_C_VISIBILITY_PRESET hidden)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/bin")

# Descriptors name only the fields that they need, and rely on the rest being zero.
add_compile_options(-Wall -Wextra -Wno-missing-field-initializers)

function(mlirc_layer folder)
  cmake_parse_arguments(LAYER "" "" "USES" ${ARGN})
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/${folder}/*.c")
  if(NOT sources)
    return()
  endif()
  string(REPLACE "/" "_" target "mlirc_${folder}")
  add_library(${target} OBJECT ${sources})
  list(TRANSFORM LAYER_USES PREPEND "${PROJECT_SOURCE_DIR}/")
  target_include_directories(${target} PRIVATE
    "${PROJECT_SOURCE_DIR}/include" "${PROJECT_SOURCE_DIR}/${folder}" ${LAYER_USES})
endfunction()

function(mlirc_library name)
  cmake_parse_arguments(LIBRARY "" "" "LAYERS" ${ARGN})
  add_library(${name} STATIC)
  target_include_directories(${name} PUBLIC "$<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include>")
  foreach(folder IN LISTS LIBRARY_LAYERS)
    string(REPLACE "/" "_" target "mlirc_${folder}")
    if(TARGET ${target})
      target_sources(${name} PRIVATE $<TARGET_OBJECTS:${target}>)
    endif()
  endforeach()
endfunction()
