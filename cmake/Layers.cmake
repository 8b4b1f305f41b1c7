# A layer is a folder of C files, built as one object library. A library joins layers.
# The folders in a FLAT one are layers of their own. A SMALL one takes little of any run's time, and
# is optimized for size.

set(CMAKE_C_STANDARD 11)
set(CMAKE_C_STANDARD_REQUIRED ON)
set(CMAKE_C_EXTENSIONS OFF)
set(CMAKE_C_VISIBILITY_PRESET hidden)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/bin")
if(is_top_level)
  set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
endif()

# Descriptors name only the fields that they need, and rely on the rest being zero.
add_compile_options(-Wall -Wextra -Wno-missing-field-initializers)

# Descriptors are mostly pointers, and packing their relocations saves a fifth of a library's size.
# Both the linker and the system's loader must know how.
if(CMAKE_SYSTEM_NAME STREQUAL Linux AND NOT CMAKE_CROSSCOMPILING)
  include(CheckCSourceRuns)
  set(CMAKE_REQUIRED_LINK_OPTIONS -Wl,--fatal-warnings,-z,pack-relative-relocs)
  check_c_source_runs("int main(int count, char **a) { static char *p[] = {\"\", \"\"};
    (void)a; return *p[count]; }" MLIRC_CAN_PACK_RELOCATIONS)
  unset(CMAKE_REQUIRED_LINK_OPTIONS)
endif()
if(MLIRC_CAN_PACK_RELOCATIONS)
  add_link_options(-Wl,-z,pack-relative-relocs)
endif()

# One object serves static and shared libraries alike. Since nobody may replace our functions, calls
# between them are as direct as in a program.
function(mlirc_layer folder)
  cmake_parse_arguments(LAYER "FLAT;SMALL" "" "USES" ${ARGN})
  set(glob GLOB_RECURSE)
  if(LAYER_FLAT)
    set(glob GLOB)
  endif()
  file(${glob} sources CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/${folder}/*.c")
  string(REPLACE "/" "_" target "mlirc_${folder}")
  add_library(${target} OBJECT ${sources})
  list(TRANSFORM LAYER_USES PREPEND "${PROJECT_SOURCE_DIR}/")
  target_include_directories(${target} PRIVATE
    "${PROJECT_SOURCE_DIR}/include" "${PROJECT_SOURCE_DIR}/${folder}" ${LAYER_USES})
  if(LAYER_SMALL)
    target_compile_options(${target} PRIVATE $<$<CONFIG:Release>:-Os>)
  endif()
  if(UNIX AND NOT APPLE)
    set_target_properties(${target} PROPERTIES POSITION_INDEPENDENT_CODE ON)
    target_compile_options(${target} PRIVATE -fno-semantic-interposition)
  endif()
endfunction()

# mlirc_library(NAME STATIC|SHARED LAYER...). To users, mlirc-translate is mlirc::translate.
function(mlirc_library name kind)
  add_library(${name} ${kind})
  foreach(folder IN LISTS ARGN)
    string(REPLACE "/" "_" layer "mlirc_${folder}")
    target_sources(${name} PRIVATE $<TARGET_OBJECTS:${layer}>)
  endforeach()
  target_include_directories(${name} PUBLIC "$<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include>")
  target_compile_features(${name} INTERFACE c_std_11)

  string(REGEX REPLACE "-shared$" "" file_name ${name})
  string(REGEX REPLACE "^mlirc-(abi|translate|codegen|lsp)" "\\1" public_name ${name})
  set_target_properties(${name} PROPERTIES OUTPUT_NAME ${file_name} EXPORT_NAME ${public_name})
  add_library(mlirc::${public_name} ALIAS ${name})

  if(kind STREQUAL SHARED)
    # Optimizing at link time would make it an eighth larger.
    set_target_properties(${name} PROPERTIES VERSION ${PROJECT_VERSION} SOVERSION ${abi_version})
    target_link_options(${name} PRIVATE -Wl,-z,defs,-Bsymbolic-functions)
  endif()
endfunction()
