// A call through a pointer of the wrong type is still caught.
// RUN: clang -fsanitize=function -fsanitize-trap=function -S -emit-llvm %s -o %t.ll
// RUN: sh %S/../Inputs/round_trip.sh %t.ll %t
// RUN: clang %t.back.ll -o %t.exe && not --crash %t.exe
int f(int x) { return x; }
int main(void) { long (*volatile p)(long) = (long (*)(long))f; p(0); return 0; }
