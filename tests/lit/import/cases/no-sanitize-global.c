// A global that is kept from the address sanitizer gets no red zone.
// RUN: clang -fsanitize=address -Xclang -disable-llvm-passes -S -emit-llvm %s -o %t.ll
// RUN: sh %S/../Inputs/round_trip.sh %t.ll %t
// RUN: opt -S -passes=asan %t.back.ll | FileCheck %s
// CHECK: @a = {{.*}}global i32 1
// CHECK: @b = {{.*}}global i32 2
#include <stdio.h>
__attribute__((no_sanitize("address"), used, section(".tab"))) int a = 1;
__attribute__((no_sanitize("address"), used, section(".tab"))) int b = 2;
int main(void) { printf("%ld\n", (char *)&b - (char *)&a); }
