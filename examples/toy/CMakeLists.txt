cmake_minimum_required(VERSION 3.20)
project(toy LANGUAGES C)

find_package(mlirc CONFIG REQUIRED COMPONENTS codegen)

add_executable(toyc toyc.c tree.c lexer.c parser.c checker.c emitter.c exceptions.c debug.c dialect.c)
target_link_libraries(toyc PRIVATE mlirc::codegen)

add_executable(toy-opt toy-opt.c dialect.c)
target_link_libraries(toy-opt PRIVATE mlirc::mlirc)

enable_testing()
add_subdirectory(test)
