// The result of the invoke does not exist on the unwind path; report the use.
llvm.func @__gxx_personality_v0(...) -> i32
llvm.func @get() -> i32
llvm.func @f() -> i32 attributes {personality = @__gxx_personality_v0} {
  %r = llvm.invoke @get() to ^good unwind ^pad : () -> i32
^good:
  llvm.return %r : i32
^pad:
  %e = llvm.landingpad cleanup : !llvm.struct<(ptr, i32)>
  llvm.return %r : i32
}

// RUN: not mlir-c-translate --to-llvmir %s 2>&1 | FileCheck %s
// CHECK: .mlir:10:3: error: 'llvm.return' uses the result of an invoke
