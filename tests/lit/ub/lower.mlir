// RUN: mlir-c-opt --convert-ub-to-llvm %s | FileCheck %s
// RUN: mlir-c-opt --convert-to-llvm --verify-export %s | FileCheck %s

// CHECK: llvm.mlir.poison : vector<2xi64>
// CHECK-NEXT: llvm.unreachable
func.func @f() {
  ub.poison : vector<2xindex>
  ub.unreachable
}
