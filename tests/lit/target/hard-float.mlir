// With no flags, llc passes floats as the triple promises.
// RUN: sed s/TRIPLE/arm-linux-gnueabihf/ %s | mlir-c-translate --to-llvmir | llc \
// RUN:   | FileCheck %s --check-prefix=ARM
// ARM: vadd.f64 d0, d0, d1
// RUN: sed s/TRIPLE/riscv64-linux-gnu/ %s | mlir-c-translate --to-llvmir | llc \
// RUN:   | FileCheck %s --check-prefix=RISCV
// RISCV: fadd.d fa0, fa0, fa1
// RUN: sed s/TRIPLE/arm-linux-gnueabi/ %s | mlir-c-translate --to-llvmir | llc \
// RUN:   | FileCheck %s --check-prefix=SOFT
// SOFT: __aeabi_dadd

// A function's own processor must have the registers, unless it asks for soft float.
// RUN: sed 's/TRIPLE/arm-linux-gnueabihf/; s/-> f64/& attributes {target_cpu = "arm7tdmi"}/' %s \
// RUN:   | not mlir-c-translate --to-llvmir 2>&1 | FileCheck %s --check-prefix=LACKS
// LACKS: error: {{.*}} lacks the feature 'fpregs'
// RUN: sed 's/TRIPLE/arm-linux-gnueabihf/' %s \
// RUN:   | sed 's/-> f64/& attributes {target_features = #llvm.target_features<["+soft-float"]>}/' \
// RUN:   | mlir-c-translate --to-llvmir | llc | FileCheck %s --check-prefix=SOFT
module attributes {llvm.target_triple = "TRIPLE"} {
  llvm.func @add(%a: f64, %b: f64) -> f64 {
    %sum = llvm.fadd %a, %b : f64
    llvm.return %sum : f64
  }
}
