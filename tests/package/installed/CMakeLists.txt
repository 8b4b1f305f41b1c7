# Links the installed targets that the examples don't.
cmake_minimum_required(VERSION 3.20)
project(installed LANGUAGES C)

find_package(mlirc 0.1 CONFIG REQUIRED COMPONENTS translate codegen lsp)

function(program name source library)
  add_executable(${name} "${PROJECT_SOURCE_DIR}/../../../${source}")
  target_link_libraries(${name} PRIVATE ${library})
endfunction()

program(abi-layout tests/tools/abi-layout.c mlirc::abi)
program(shared-opt tools/mlir-c-opt.c mlirc::mlirc-shared)
program(shared-embed examples/embed/embed.c mlirc::codegen-shared)
program(greeting-lsp tests/tools/greeting-lsp.c mlirc::lsp)
