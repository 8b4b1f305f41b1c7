// The C ABI is lowered for the target and the processor of the command line.
//
// DEFINE: %{compile} = mlir-c-compile %s -S -O2 --target=x86_64-linux-gnu
// RUN: %{compile} | FileCheck %s --check-prefix=STACK
// RUN: %{compile} --cpu=haswell --features=-avx | FileCheck %s --check-prefix=STACK
// STACK: movaps {{[0-9]+\(%r[sb]p\)}}
// RUN: %{compile} --cpu=haswell | FileCheck %s --check-prefix=REGISTER
// RUN: %{compile} --features=+avx | FileCheck %s --check-prefix=REGISTER
// REGISTER-NOT: %rsp
// REGISTER: vmovaps %ymm0, (%rdi)
// RUN: mlir-c-compile %s --cpu=native -o %t.o

llvm.func @keep(%place: !llvm.ptr, %box: !llvm.struct<(vector<8xf32>)>) attributes {abi.c} {
  llvm.store %box, %place : !llvm.struct<(vector<8xf32>)>, !llvm.ptr
  llvm.return
}
