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
    # The linker sees no use of malloc ahead of link-time optimization, and would leave it out.
    if(CMAKE_SYSTEM_NAME STREQUAL Linux)
      set(MLIRC_ALLOCATOR -Wl,--push-state,--no-as-needed "${MLIRC_ALLOCATOR}" -Wl,--pop-state)
    endif()
    target_link_libraries(mlir-c-translate PRIVATE ${MLIRC_ALLOCATOR})
  endif()
endif()

if(TARGET mlirc-codegen)
  mlirc_tool(mlir-c-compile mlirc-codegen codegen_flags.c)
  mlirc_tool(mlir-c-run mlirc-codegen codegen_flags.c entry_point.c)
  foreach(name mlir-c-compile mlir-c-run)
    target_include_directories(${name} PRIVATE "${PROJECT_SOURCE_DIR}/driver")
    # Their time is nearly all LLVM's, so optimizing at link time would only slow the build.
    set_target_properties(${name} PROPERTIES
      INSTALL_RPATH_USE_LINK_PATH ON MLIRC_LINK_TIME_OPTIMIZED OFF)
  endforeach()
endif()

if(NOT CMAKE_CROSSCOMPILING)
  find_library(MLIRC_JANSSON jansson DOC "The JSON library of mlir-c-lsp, or OFF for no server")
  find_path(MLIRC_JANSSON_HEADERS jansson.h)
endif()
if(MLIRC_JANSSON AND MLIRC_JANSSON_HEADERS)
  mlirc_layer(tools/lsp USES driver support)
  target_include_directories(mlirc_tools_lsp SYSTEM PRIVATE "${MLIRC_JANSSON_HEADERS}")
  mlirc_library(mlirc-lsp STATIC tools/lsp)
  target_link_libraries(mlirc-lsp PUBLIC mlirc "${MLIRC_JANSSON}")
  mlirc_tool(mlir-c-lsp mlirc-lsp)
else()
  message(STATUS "No Jansson: skipping libmlirc-lsp and mlir-c-lsp")
endif()
