# Fetches mlir-c from URL, and sees that it leaves this project as it was.
cmake_minimum_required(VERSION 3.24)
project(fetched LANGUAGES C)

include(FetchContent)
find_package(Git REQUIRED)

# The cache, apart from mlir-c's own entries and what CMake keeps to itself.
function(describe_settings result)
  get_cmake_property(names CACHE_VARIABLES)
  list(FILTER names EXCLUDE REGEX "^(MLIRC_|mlirc_|FETCHCONTENT_)")
  foreach(name IN LISTS names)
    string(APPEND settings "${name}=$CACHE{${name}}\n")
  endforeach()
  set(${result} "${settings}" PARENT_SCOPE)
endfunction()

describe_settings(before)
FetchContent_Declare(mlirc GIT_REPOSITORY "${URL}" GIT_TAG main OVERRIDE_FIND_PACKAGE)
FetchContent_MakeAvailable(mlirc)
describe_settings(after)
if(NOT before STREQUAL after)
  message(FATAL_ERROR "mlir-c changed the cache from\n${before}to\n${after}")
endif()

enable_testing()
add_subdirectory("${mlirc_SOURCE_DIR}/examples/embed" embed)
