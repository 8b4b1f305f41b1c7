// C can call a function with a wide vector only if it is compiled with the same registers.
// RUN: mlir-c-translate --to-c-header %s -o %t.h
// DEFINE: %{use} = -include %t.h -fsyntax-only -Wno-psabi -xc -
// RUN: echo 'void *a = wide, *b = small;' | clang -mavx %{use}
// RUN: echo 'void *a = narrow, *b = small;' | gcc %{use}
// RUN: echo 'void *a = wide;' | not gcc %{use} 2>&1 | FileCheck %s -DHOW=with
// RUN: echo 'void *a = narrow;' | not clang -mavx %{use} 2>&1 | FileCheck %s -DHOW=without
// CHECK: is unavailable: its vectors are passed [[HOW]] __AVX__
module attributes {llvm.target_triple = "x86_64-unknown-linux-gnu"} {
  llvm.func @wide(%v: vector<8xf32>) attributes {abi.c, target_cpu = "haswell"} { llvm.return }
  llvm.func @narrow(%v: vector<8xf32>) attributes {abi.c} { llvm.return }
  llvm.func @small(%v: vector<4xf32>) attributes {abi.c} { llvm.return }
}
