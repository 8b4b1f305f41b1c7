// RUN: rm -rf %t && mkdir %t && cd %t
// RUN: echo 'int puts(const char *); int forty(void) { puts(""); return 40; }' | clang -shared -xc - -o a.so
// RUN: echo 'int rand(void) { return 2; }' | clang -shared -fno-builtin -xc - -o b.so

// Each library comes ahead of libc, even of the libc that an earlier one links.
// RUN: mlir-c-run %s --shared-libs=a.so,%t/b.so; test $? -eq 42
// RUN: mlir-c-run %s --shared-libs=a.so --shared-libs b.so; test $? -eq 42

// RUN: not mlir-c-run %s --shared-libs=absent.so 2>&1 | FileCheck %s --check-prefix=ABSENT
// ABSENT: error: cannot load a shared library: absent.so

// RUN: not mlir-c-run %s 2>&1 | FileCheck %s --implicit-check-not=error:
// CHECK: libraries.mlir:[[@LINE+1]]:1: error: undefined symbol 'forty'
llvm.func @forty() -> i32
llvm.func @rand() -> i32
llvm.func @never_called()
llvm.func extern_weak @optional()

llvm.func @main() -> i32 {
  %a = llvm.call @forty() : () -> i32
  %b = llvm.call @rand() : () -> i32
  %optional = llvm.mlir.addressof @optional : !llvm.ptr
  %zero = llvm.ptrtoint %optional : !llvm.ptr to i32
  %sum = llvm.add %a, %b : i32
  %total = llvm.add %sum, %zero : i32
  llvm.return %total : i32
}
