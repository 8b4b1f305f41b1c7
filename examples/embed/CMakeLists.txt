cmake_minimum_required(VERSION 3.20)
project(embed LANGUAGES C)

find_package(mlirc CONFIG REQUIRED COMPONENTS codegen)

add_executable(embed embed.c)
target_compile_features(embed PRIVATE c_std_11)
target_link_libraries(embed PRIVATE mlirc::codegen)

enable_testing()
add_test(NAME gcd COMMAND embed)
set_tests_properties(gcd PROPERTIES PASS_REGULAR_EXPRESSION "gcd\\(1071, 462\\) = 21\n")
