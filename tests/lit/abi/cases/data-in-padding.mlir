// RUN: not mlir-c-translate --to-llvmir %s 2>&1 | FileCheck %s
// CHECK: error: {{.*}} argument 0 has padding at byte 4, where its 'abi.type' has data
#both = "union Both { struct { float lo, hi; } two; struct { float tag; double wide; } mixed; }"
!both = !llvm.struct<(f32, f64)>
module attributes {llvm.target_triple = "x86_64-unknown-linux-gnu"} {
  llvm.func @second(%u: !both {abi.type = #both}) -> f32 attributes {abi.c, no_inline} {
    %one = llvm.mlir.constant(1 : i32) : i32
    %slot = llvm.alloca %one x !both : (i32) -> !llvm.ptr
    llvm.store %u, %slot : !both, !llvm.ptr
    %at = llvm.getelementptr %slot[1] : (!llvm.ptr) -> !llvm.ptr, f32
    %hi = llvm.load %at : !llvm.ptr -> f32
    llvm.return %hi : f32
  }
  llvm.mlir.global internal @value(dense<[1.0, 6.5, 0.0, 0.0]> : tensor<4xf32>) {alignment = 8 : i64} : !llvm.array<4 x f32>
  llvm.func @main() -> i32 {
    %p = llvm.mlir.addressof @value : !llvm.ptr
    %u = llvm.load %p : !llvm.ptr -> !both
    %got = llvm.call @second(%u) : (!both) -> f32
    %want = llvm.mlir.constant(6.5 : f32) : f32
    %bad = llvm.fcmp "une" %got, %want : f32
    %r = llvm.zext %bad : i1 to i32
    llvm.return %r : i32
  }
}
