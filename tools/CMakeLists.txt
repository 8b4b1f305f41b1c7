add_custom_target(mlirc-tools)

function(mlirc_tool name library)
  add_executable(${name} ${name}.c ${ARGN})
  target_link_libraries(${name} PRIVATE ${library})
  set_target_properties(${name} PROPERTIES MLIRC_LINK_TIME_OPTIMIZED ON)
  add_dependencies(mlirc-tools ${name})
  add_executable(mlirc::${name} ALIAS ${name})
endfunction()

mlirc_tool(mlir-c-opt mlirc)

if(TARGET mlirc-translate)
  mlirc_tool(mlir-c-translate mlirc-translate)
  target_include_directories(mlir-c-translate PRIVATE
    "${PROJECT_SOURCE_DIR}/driver" "${PROJECT_SOURCE_DIR}/translate")
  # LLVM makes many small objects. A sanitizer has to see each allocation itself.
  find_library(MLIRC_ALLOCATOR mimalloc DOC "The allocator of mlir-c-translate, or OFF for libc's")
  if(MLIRC_ALLOCATOR AND NOT MLIRC_SANITIZERS)
    target_link_libraries(mlir-c-translate PRIVATE "${MLIRC_ALLOCATOR}")
  endif()
endif()

if(TARGET mlirc-codegen)
  mlirc_tool(mlir-c-compile mlirc-codegen codegen_flags.c)
  mlirc_tool(mlir-c-run mlirc-codegen codegen_flags.c entry_point.c)
  foreach(name mlir-c-compile mlir-c-run)
    target_include_directories(${name} PRIVATE "${PROJECT_SOURCE_DIR}/driver")
    set_target_properties(${name} PROPERTIES INSTALL_RPATH_USE_LINK_PATH ON)
  endforeach()
endif()
