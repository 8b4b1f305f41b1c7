cmake_minimum_required(VERSION 3.20)
project(mlirc VERSION 0.1.0 LANGUAGES C
  DESCRIPTION "MLIR's IR and LLVM dialect in plain C, with funclets and the C ABI")

list(APPEND CMAKE_MODULE_PATH "${PROJECT_SOURCE_DIR}/cmake")
include(Options)
include(Layers)

# Each layer sees the private headers of those that it names, and of no others.
mlirc_layer(support)
mlirc_layer(core USES support)
mlirc_layer(parser USES core support)
mlirc_layer(printer USES core support)
mlirc_layer(abi USES support)
mlirc_layer(passes USES support)
mlirc_layer(dialects/arith USES support)
mlirc_layer(dialects/cf USES support)
mlirc_layer(dialects/dlti USES support)
mlirc_layer(dialects/func USES support)
mlirc_layer(dialects/llvm USES support)
mlirc_layer(driver USES support)
target_compile_definitions(mlirc_core PRIVATE MLIRC_VERSION="${PROJECT_VERSION}")
if(MLIRC_SANITIZERS)
  target_compile_definitions(mlirc_driver PRIVATE MLIRC_TEAR_DOWN)
endif()

mlirc_library(mlirc LAYERS support core parser printer abi passes
  dialects/arith dialects/cf dialects/dlti dialects/func dialects/llvm driver)

add_subdirectory(translate)
add_subdirectory(tools)
if(MLIRC_BUILD_TESTS)
  enable_testing()
  add_subdirectory(tests)
endif()
if(is_top_level AND TARGET mlirc-translate)
  add_subdirectory(bench EXCLUDE_FROM_ALL)
endif()
