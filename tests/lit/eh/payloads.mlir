// A payload's types are converted, and may need more alignment than the runtime gives.
// RUN: mlir-c-run %s | FileCheck %s
// RUN: mlir-c-opt --convert-to-llvm %s | FileCheck %s --check-prefix=KEPT

// KEPT: eh.tag @Error(!llvm.struct<{{.*}}>, i64, vector<16xf32>) drop @release
// KEPT: eh.try
// CHECK: 3{{[[:space:]]*}}3{{$}}
eh.tag @Error(memref<?xi8>, index, vector<16xf32>) drop @release
llvm.func @putchar(i32) -> i32
llvm.func @sinf(f32) -> f32

func.func private @release(%buffer: memref<?xi8>, %axis: index, %lanes: vector<16xf32>) {
  %size = memref.dim %buffer, %axis : memref<?xi8>
  %count = arith.index_cast %size : index to i32
  %digits = arith.constant 48 : i32
  %digit = arith.addi %count, %digits : i32
  llvm.call @putchar(%digit) : (i32) -> i32
  memref.dealloc %buffer : memref<?xi8>
  return
}

func.func private @fail() {
  %zero = arith.constant 0 : index
  %three = arith.constant 3 : index
  %lanes = arith.constant dense<1.0> : vector<16xf32>
  %buffer = memref.alloc(%three) : memref<?xi8>
  eh.throw @Error(%buffer, %zero, %lanes : memref<?xi8>, index, vector<16xf32>)
  return
}

func.func @main() {
  %half = arith.constant 0.5 : f32
  eh.try {
    llvm.call @sinf(%half) {fastmathFlags = #llvm.fastmath<fast>} : (f32) -> f32
    func.call @fail() : () -> ()
  } catch_all {}
  eh.try {
    func.call @fail() : () -> ()
  } catch @Error(%buffer: memref<?xi8>, %axis: index, %lanes: vector<16xf32>) {
    func.call @release(%buffer, %axis, %lanes) : (memref<?xi8>, index, vector<16xf32>) -> ()
  }
  return
}
