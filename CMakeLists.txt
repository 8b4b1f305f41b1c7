cmake_minimum_required(VERSION 3.20)
project(mlirc LANGUAGES C
  DESCRIPTION "MLIR's IR and LLVM dialect in plain C, with funclets and the C ABI")

# Given to project(), this would become the version of an enclosing project that states none.
set(PROJECT_VERSION 0.2.0)
# Until 1.0, each minor version may change the ABI.
string(REGEX MATCH "^0\\.[0-9]+|^[0-9]+" abi_version "${PROJECT_VERSION}")

list(APPEND CMAKE_MODULE_PATH "${PROJECT_SOURCE_DIR}/cmake")
include(Options)
include(Layers)

# Each layer sees the private headers of those that it names, and of no others.
mlirc_layer(support FLAT)
mlirc_layer(support/runtime USES support)
mlirc_layer(support/strings)
mlirc_layer(target SMALL USES support)
mlirc_layer(core USES support)
mlirc_layer(verifier USES core support)
mlirc_layer(bytecode USES core support)
mlirc_layer(parser USES bytecode verifier core support)
mlirc_layer(printer USES core support)
mlirc_layer(abi SMALL USES support)
mlirc_layer(passes USES support)
mlirc_layer(algebra USES support)
mlirc_layer(dialects/arith USES algebra support)
mlirc_layer(dialects/cf USES support)
mlirc_layer(dialects/dlti SMALL USES support)
mlirc_layer(dialects/eh SMALL USES support)
mlirc_layer(dialects/func USES support)
mlirc_layer(dialects/index USES algebra support)
mlirc_layer(dialects/llvm USES algebra support target)
mlirc_layer(dialects/math USES algebra support)
mlirc_layer(dialects/memref USES support)
mlirc_layer(dialects/scf USES support)
mlirc_layer(dialects/ub)
mlirc_layer(conversions/arith_to_llvm USES support)
mlirc_layer(conversions/ub_to_llvm)
mlirc_layer(conversions/c_abi SMALL USES support)
mlirc_layer(conversions/cf_to_llvm USES support)
mlirc_layer(conversions/eh SMALL USES support)
mlirc_layer(conversions/func_to_llvm USES support)
mlirc_layer(conversions/lowering USES support)
mlirc_layer(conversions/memref_to_llvm USES support)
mlirc_layer(conversions/scf_to_cf USES support)
mlirc_layer(conversions/to_llvm USES support)
mlirc_layer(driver SMALL USES support)
mlirc_layer(catalog SMALL USES driver support)
target_compile_definitions(mlirc_core PRIVATE MLIRC_VERSION="${PROJECT_VERSION}")
if(MLIRC_SANITIZERS)
  target_compile_definitions(mlirc_driver PRIVATE MLIRC_TEAR_DOWN)
endif()

set(layers support support/runtime support/strings target core verifier parser printer bytecode
  abi passes
  algebra dialects/arith dialects/cf dialects/dlti dialects/eh dialects/func dialects/llvm
  dialects/index dialects/math dialects/memref dialects/scf dialects/ub
  conversions/to_llvm conversions/lowering
  conversions/cf_to_llvm conversions/func_to_llvm conversions/scf_to_cf
  conversions/arith_to_llvm conversions/ub_to_llvm
  conversions/memref_to_llvm
  conversions/c_abi conversions/eh driver catalog)
mlirc_library(mlirc STATIC ${layers})
if(MLIRC_BUILD_SHARED)
  mlirc_library(mlirc-shared SHARED ${layers})
  target_link_libraries(mlirc-shared PRIVATE -pthread)
endif()
if(UNIX)
  target_link_libraries(mlirc PUBLIC -pthread)
endif()
# For a compiler with an IR of its own. It needs no context.
mlirc_library(mlirc-abi STATIC abi target support/strings)

add_subdirectory(translate)
add_subdirectory(tools)
if(MLIRC_BUILD_TESTS)
  enable_testing()
  add_subdirectory(tests)
endif()
if(is_top_level AND TARGET mlirc-translate)
  add_subdirectory(bench EXCLUDE_FROM_ALL)
endif()
if(MLIRC_INSTALL)
  include(Install)
endif()
if(MLIRC_INSTALL AND is_top_level)
  include(Package)
endif()
