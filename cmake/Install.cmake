# What `cmake --install` installs. The result works wherever it is moved.

set(CMAKE_INSTALL_DOCDIR share/doc/mlir-c CACHE PATH "Where to install the manual")
include(GNUInstallDirs)
include(CMakePackageConfigHelpers)

set(package_folder "${CMAKE_INSTALL_LIBDIR}/cmake/mlirc")
set(pkg_config_folder "${CMAKE_INSTALL_LIBDIR}/pkgconfig")
# On Windows the threads are Win32's, which every program links.
if(UNIX)
  set(thread_link_flags -pthread)
endif()

# mlirc_install(LIBRARY [TOOL...]) installs them and any shared twin of the library, and describes them
# to CMake and pkg-config.
function(mlirc_install library)
  set(targets ${ARGV})
  if(TARGET ${library}-shared)
    list(APPEND targets ${library}-shared)
  endif()
  install(TARGETS ${targets} EXPORT ${library}-targets INCLUDES DESTINATION "${CMAKE_INSTALL_INCLUDEDIR}")
  install(EXPORT ${library}-targets NAMESPACE mlirc:: DESTINATION "${package_folder}")

  # Only this very GCC can read its intermediate code, and another would stop at it.
  if(MLIRC_LTO)
    install(CODE "
      set(folder \"${CMAKE_INSTALL_LIBDIR}\")
      cmake_path(ABSOLUTE_PATH folder BASE_DIRECTORY \"\${CMAKE_INSTALL_PREFIX}\")
      execute_process(COMMAND_ERROR_IS_FATAL ANY COMMAND \"${CMAKE_OBJCOPY}\"
        --remove-section=.gnu.lto_* --remove-section=.gnu.debuglto_*
        \"\$ENV{DESTDIR}\${folder}/$<TARGET_FILE_NAME:${library}>\")")
  endif()

  file(RELATIVE_PATH libraries_to_headers
    "${CMAKE_INSTALL_FULL_LIBDIR}" "${CMAKE_INSTALL_FULL_INCLUDEDIR}")
  configure_file(cmake/${library}.pc.in ${library}.pc @ONLY)
  install(FILES "${PROJECT_BINARY_DIR}/${library}.pc" DESTINATION "${pkg_config_folder}")
endfunction()

mlirc_install(mlirc mlir-c-opt)
mlirc_install(mlirc-abi)
if(TARGET mlirc-translate)
  mlirc_install(mlirc-translate mlir-c-translate)
endif()
if(TARGET mlirc-codegen)
  mlirc_install(mlirc-codegen mlir-c-compile mlir-c-run)
endif()
if(TARGET mlirc-lsp)
  mlirc_install(mlirc-lsp mlir-c-lsp)
endif()
install(DIRECTORY include/mlirc TYPE INCLUDE)
install(DIRECTORY docs/ TYPE DOC)

write_basic_package_version_file(mlircConfigVersion.cmake COMPATIBILITY SameMajorVersion)
configure_package_config_file(cmake/mlircConfig.cmake.in mlircConfig.cmake
  INSTALL_DESTINATION "${package_folder}" NO_SET_AND_CHECK_MACRO)
install(FILES "${PROJECT_BINARY_DIR}/mlircConfig.cmake" "${PROJECT_BINARY_DIR}/mlircConfigVersion.cmake"
  DESTINATION "${package_folder}")
