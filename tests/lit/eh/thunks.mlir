// With a dynamic alloca, a funclet calls through a thunk whose convention lets it change rsi and rdi.
// A handler that LLVM inlined there would return to Windows without restoring them.
// RUN: mlir-c-compile %s -O2 --target=x86_64-pc-windows-msvc -o %t.o
// RUN: %run_windows %t.o | FileCheck %s

// CHECK: 1
eh.tag @Stop
llvm.func @putchar(i32) -> i32

llvm.func @main() -> i32 {
  %zero = llvm.mlir.constant(0 : i32) : i32
  %digit = llvm.mlir.constant(49 : i32) : i32
  %space = llvm.mlir.constant(32 : i32) : i32
  %count = llvm.call @putchar(%space) : (i32) -> i32
  %memory = llvm.alloca %count x i32 : (i32) -> !llvm.ptr
  llvm.store volatile %zero, %memory : i32, !llvm.ptr
  eh.try {
    eh.scope { eh.throw @Stop } cleanup {
      eh.try { eh.throw @Stop } catch_all {
        llvm.inline_asm has_side_effects "xor %esi, %esi; xor %edi, %edi", "~{rsi},~{rdi}" : () -> ()
      }
    }
  } catch @Stop {
    llvm.call @putchar(%digit) : (i32) -> i32
  }
  llvm.return %zero : i32
}
