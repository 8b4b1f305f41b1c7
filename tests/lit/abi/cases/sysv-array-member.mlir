// RUN: mlir-c-translate --to-llvmir %s | FileCheck %s --implicit-check-not="byval("
// After C ABI lowering the signature is { double, double } (double, double).
// CHECK: declare { double, double } @callee(double, double)
// CHECK: define { double, double } @forward(double %{{[0-9]+}}, double %{{[0-9]+}})
// CHECK: call { double, double } @callee(
module attributes {llvm.target_triple = "x86_64-unknown-linux-gnu"} {
  llvm.func @callee(!llvm.struct<(array<2 x f64>)>) -> !llvm.struct<(array<2 x f64>)> attributes {abi.c}
  llvm.func @forward(%a0: !llvm.struct<(array<2 x f64>)>) -> !llvm.struct<(array<2 x f64>)> attributes {abi.c} {
    %r = llvm.call @callee(%a0) : (!llvm.struct<(array<2 x f64>)>) -> !llvm.struct<(array<2 x f64>)>
    llvm.return %r : !llvm.struct<(array<2 x f64>)>
  }
}
