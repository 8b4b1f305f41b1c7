# How `cpack` makes a Debian package of what Install.cmake installs.

set(CPACK_GENERATOR DEB)
set(CPACK_SOURCE_GENERATOR TGZ)
set(CPACK_SOURCE_IGNORE_FILES "/\\.git/" "^${PROJECT_SOURCE_DIR}/build[^/]*/")
set(CPACK_VERBATIM_VARIABLES ON)
set(CPACK_PACKAGE_NAME mlir-c)
set(CPACK_PACKAGE_VERSION ${PROJECT_VERSION})
set(CPACK_PACKAGE_CONTACT "The mlir-c maintainers" CACHE STRING "The package's maintainer")
set(CPACK_STRIP_FILES ON)

set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION devel)
set(CPACK_DEBIAN_PACKAGE_DESCRIPTION "The tools, libraries and headers of mlir-c, which reads, verifies and prints
MLIR's LLVM dialect, and translates between it and LLVM IR.")
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_PACKAGE_GENERATE_SHLIBS ON)

# The tools run without LLVM's development files, but a program that links the translator needs them.
if(TARGET mlirc-translate)
  string(REGEX MATCH "^[0-9]+" llvm_major "${mlirc_LLVM_VERSION}")
  set(CPACK_DEBIAN_PACKAGE_RECOMMENDS "llvm-${llvm_major}-dev, g++")
endif()

include(CPack)
