# libmlirc-translate exports LLVM IR and imports it, and libmlirc-codegen makes machine code. This is
# the only code that touches LLVM.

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
  unset(mlirc_LLVM_VERSION CACHE)
  return()
endif()

mlirc_ask_llvm(llvm_prefix --prefix)
set(mlirc_LLVM_PREFIX "${llvm_prefix}" CACHE INTERNAL "Where the translator's LLVM is installed")
set(mlirc_LLVM_VERSION "${llvm_version}" CACHE INTERNAL "The version of the translator's LLVM")
set(mlirc_LLVM_INCLUDE_DIR "${llvm_headers}" CACHE INTERNAL "The headers of the translator's LLVM")

# Sets llvm_static or llvm_shared to the files to link, or to nothing if they aren't installed.
set(components core analysis irreader bitwriter target)
foreach(linkage static shared)
  mlirc_ask_llvm(files --link-${linkage} --libfiles ${components})
  separate_arguments(files UNIX_COMMAND "${files}")
  set(llvm_${linkage} "")
  foreach(file IN LISTS files)
    # On Debian the name is a link from the -dev package. With that folder in our run path,
    # dpkg-shlibdeps would at times miss the package that holds the library.
    file(REAL_PATH "${file}" file)
    list(APPEND llvm_${linkage} "${file}")
  endforeach()
endforeach()
if(llvm_static AND (MLIRC_LLVM_STATIC OR NOT llvm_shared))
  message(STATUS "Using LLVM ${llvm_version}, static")
  # What would need zlib, zstd or Z3 is unreachable from our components, and so is dropped.
  set(llvm_libraries ${llvm_static} -lstdc++ -lm -Wl,--gc-sections)
else()
  message(STATUS "Using LLVM ${llvm_version}, shared")
  set(llvm_libraries ${llvm_shared})
endif()

mlirc_layer(translate USES support)
get_target_property(sources mlirc_translate SOURCES)
list(FILTER sources EXCLUDE REGEX "/codegen/[^/]*$")
set_target_properties(mlirc_translate PROPERTIES SOURCES "${sources}")
target_include_directories(mlirc_translate SYSTEM PRIVATE "${llvm_headers}")

mlirc_library(mlirc-translate STATIC translate)
target_include_directories(mlirc-translate SYSTEM PUBLIC "${llvm_headers}")
target_link_libraries(mlirc-translate PUBLIC mlirc ${llvm_libraries})

# The caller hands LLVM's objects to this library, so both must use the one shared LLVM. The support
# layer's names are hidden in the shared libmlirc, so it has its own copy of that.
if(MLIRC_BUILD_SHARED AND llvm_shared)
  mlirc_library(mlirc-translate-shared SHARED translate support)
  target_include_directories(mlirc-translate-shared SYSTEM PUBLIC "${llvm_headers}")
  target_link_libraries(mlirc-translate-shared PUBLIC mlirc-shared ${llvm_shared})
  set_target_properties(mlirc-translate-shared PROPERTIES
    INSTALL_RPATH "$ORIGIN" INSTALL_RPATH_USE_LINK_PATH ON)
  set(llvm_libraries ${llvm_shared})
endif()

# The back ends and ORC are most of LLVM, so these always link the shared one. The static library has
# the translator's objects too, as libmlirc-translate.a would bring a second copy of LLVM.
if(llvm_shared AND UNIX)
  mlirc_layer(translate/codegen USES support translate)
  target_include_directories(mlirc_translate_codegen SYSTEM PRIVATE "${llvm_headers}")
  mlirc_library(mlirc-codegen STATIC translate/codegen translate)
  target_include_directories(mlirc-codegen SYSTEM PUBLIC "${llvm_headers}")
  target_link_libraries(mlirc-codegen PUBLIC mlirc ${llvm_shared} ${CMAKE_DL_LIBS})
  set(codegen_link_flags "${llvm_shared}" PARENT_SCOPE)
else()
  message(STATUS "No shared LLVM: skipping libmlirc-codegen, mlir-c-compile and mlir-c-run")
endif()
if(TARGET mlirc-codegen AND MLIRC_BUILD_SHARED)
  mlirc_library(mlirc-codegen-shared SHARED translate/codegen support)
  target_link_libraries(mlirc-codegen-shared
    PUBLIC mlirc-translate-shared PRIVATE -pthread ${CMAKE_DL_LIBS})
  set_target_properties(mlirc-codegen-shared PROPERTIES
    INSTALL_RPATH "$ORIGIN" INSTALL_RPATH_USE_LINK_PATH ON)
endif()

# pkg-config's -lmlirc-translate finds the shared library if there is one, and LLVM must suit that.
list(JOIN llvm_libraries " " flags)
set(llvm_link_flags "${flags}" PARENT_SCOPE)
