add_executable(mlir-c-opt mlir-c-opt.c)
target_link_libraries(mlir-c-opt PRIVATE mlirc)

if(TARGET mlirc-translate AND EXISTS "${CMAKE_CURRENT_SOURCE_DIR}/mlir-c-translate.c")
  add_executable(mlir-c-translate mlir-c-translate.c)
  target_include_directories(mlir-c-translate PRIVATE "${PROJECT_SOURCE_DIR}/driver")
  target_link_libraries(mlir-c-translate PRIVATE mlirc-translate)
endif()
