cmake_minimum_required(VERSION 3.20)
project(embed LANGUAGES C)

find_package(mlirc CONFIG REQUIRED COMPONENTS translate)

# mlirc::translate brings only the parts of LLVM that it needs. The JIT is in the shared library of
# that same LLVM, which goes first and so serves both: a program must not hold two copies of LLVM.
find_library(LLVM_SHARED LLVM PATHS "${mlirc_LLVM_PREFIX}/lib" NO_DEFAULT_PATH REQUIRED)

add_executable(embed embed.c)
target_compile_features(embed PRIVATE c_std_11)
target_link_libraries(embed PRIVATE "${LLVM_SHARED}" mlirc::translate)

enable_testing()
add_test(NAME gcd COMMAND embed)
set_tests_properties(gcd PROPERTIES PASS_REGULAR_EXPRESSION "gcd\\(1071, 462\\) = 21\n")
