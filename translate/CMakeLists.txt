# libmlirc-translate: export to LLVM IR and import from it. The only code that touches LLVM.

set(MLIRC_LLVM_VERSIONS 22 19 CACHE STRING "The major versions of LLVM to look for, in order")
option(MLIRC_LLVM_STATIC "Link LLVM's archives, where they are installed" ON)

# llvm-config is asked, not LLVM's CMake package, which needs the development files of libraries
# that none of our components use.
function(mlirc_ask_llvm variable)
  execute_process(COMMAND "${MLIRC_LLVM_CONFIG}" ${ARGN} RESULT_VARIABLE failed
    OUTPUT_VARIABLE answer OUTPUT_STRIP_TRAILING_WHITESPACE ERROR_QUIET)
  if(failed)
    set(answer "")
  endif()
  set(${variable} "${answer}" PARENT_SCOPE)
endfunction()

if(NOT CMAKE_CROSSCOMPILING)
  list(TRANSFORM MLIRC_LLVM_VERSIONS PREPEND llvm-config- OUTPUT_VARIABLE names)
  find_program(MLIRC_LLVM_CONFIG NAMES ${names} llvm-config
    DOC "The llvm-config of the LLVM to use, or OFF for none")
endif()
if(MLIRC_LLVM_CONFIG)
  mlirc_ask_llvm(llvm_version --version)
  mlirc_ask_llvm(llvm_headers --includedir)
endif()
if(NOT EXISTS "${llvm_headers}/llvm-c/Core.h" OR llvm_version VERSION_LESS 19)
  message(STATUS "No headers of LLVM 19 or later: skipping libmlirc-translate and mlir-c-translate")
  return()
endif()

set(components core analysis irreader bitwriter target)
if(MLIRC_LLVM_STATIC)
  mlirc_ask_llvm(llvm_libraries --link-static --libfiles ${components})
endif()
if(llvm_libraries)
  set(llvm_linkage static)
  # What would need zlib, zstd or Z3 is unreachable from our components, and so is dropped.
  set(llvm_support stdc++ m -Wl,--gc-sections)
else()
  set(llvm_linkage shared)
  mlirc_ask_llvm(llvm_libraries --link-shared --libfiles ${components})
endif()
separate_arguments(llvm_libraries UNIX_COMMAND "${llvm_libraries}")
message(STATUS "Using LLVM ${llvm_version}, ${llvm_linkage}")

mlirc_layer(translate USES support dialects/llvm)
target_include_directories(mlirc_translate SYSTEM PRIVATE "${llvm_headers}")

# The support layer's names are hidden in a shared libmlirc, so this library has its own copy.
mlirc_library(mlirc-translate LAYERS translate support)
target_include_directories(mlirc-translate SYSTEM PUBLIC "${llvm_headers}")
target_link_libraries(mlirc-translate PUBLIC mlirc ${llvm_libraries} ${llvm_support})
