// RUN: mlir-c-translate --to-llvmir %s | FileCheck %s --implicit-check-not="byval("
// After C ABI lowering the signature is { <2 x float>, float } (<2 x float>, float).
// CHECK: declare { <2 x float>, float } @callee(<2 x float>, float)
// CHECK: define { <2 x float>, float } @forward(<2 x float> %{{[0-9]+}}, float %{{[0-9]+}})
// CHECK: call { <2 x float>, float } @callee(
module attributes {llvm.target_triple = "x86_64-unknown-linux-gnu"} {
  llvm.func @callee(!llvm.struct<(f32, f32, f32)>) -> !llvm.struct<(f32, f32, f32)> attributes {abi.c}
  llvm.func @forward(%a0: !llvm.struct<(f32, f32, f32)>) -> !llvm.struct<(f32, f32, f32)> attributes {abi.c} {
    %r = llvm.call @callee(%a0) : (!llvm.struct<(f32, f32, f32)>) -> !llvm.struct<(f32, f32, f32)>
    llvm.return %r : !llvm.struct<(f32, f32, f32)>
  }
}
