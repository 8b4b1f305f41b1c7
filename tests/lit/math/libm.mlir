// Each target's libm is called by its own names.
// RUN: sed s/TRIPLE/x86_64-linux-gnu/ %s | mlir-c-opt --convert-math-to-libm \
// RUN:   | FileCheck %s -DQUAD=sinf128 -DEVEN=roundeven
// RUN: sed s/TRIPLE/aarch64-linux-musl/ %s | mlir-c-opt --convert-math-to-libm \
// RUN:   | FileCheck %s -DQUAD=sinl -DEVEN=nearbyint

module attributes {llvm.target_triple = "TRIPLE"} {
  func.func @f(%q: f128, %d: f64, %h: f16) {
    // CHECK: llvm.call @[[QUAD]](%arg0)
    math.sin %q : f128
    // CHECK: llvm.call @[[EVEN]](%arg1)
    math.roundeven %d : f64
    // CHECK: llvm.fpext
    // CHECK: llvm.call @expf({{.*}}#llvm.fastmath<afn>
    // CHECK: llvm.fptrunc
    math.exp %h fastmath<afn> : f16
    // CHECK: math.rsqrt
    math.rsqrt %d : f64
    return
  }
}
