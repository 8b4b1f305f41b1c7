// For MSVC, this store is atomic and has the alignment 2^32.
// RUN: clang --target=x86_64-pc-windows-msvc -O2 -S -emit-llvm %s -o %t.ll
// RUN: sh %S/../Inputs/round_trip.sh %t.ll %t
void fault(void) { *(volatile int *)0 = 1; }
