// The initializer names a resource that the file does not hold.
llvm.mlir.global constant @weights(dense_resource<absent> : tensor<4xf32>) : !llvm.array<4 x f32>

// RUN: not mlir-c-translate --to-llvmir %s 2>&1 | FileCheck %s
// CHECK: .mlir:2:1: error: {{.*}} the file holds no such resource
