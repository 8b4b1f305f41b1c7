// The result of the invoke is available in its normal destination.
llvm.func @__gxx_personality_v0(...) -> i32
llvm.func @get() -> i32
llvm.func @f() -> i32 attributes {personality = @__gxx_personality_v0} {
  %r = llvm.invoke @get() to ^good unwind ^pad : () -> i32
^good:
  llvm.return %r : i32
^pad:
  %e = llvm.landingpad cleanup : !llvm.struct<(ptr, i32)>
  llvm.resume %e : !llvm.struct<(ptr, i32)>
}

// RUN: mlir-c-translate --to-llvmir %s | FileCheck %s
// CHECK: %[[R:.*]] = invoke i32 @get()
// CHECK: ret i32 %[[R]]
