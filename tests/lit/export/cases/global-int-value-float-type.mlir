// An integer value cannot initialize a floating-point global.
llvm.mlir.global @scale(2 : i32) : f64

// RUN: not mlir-c-translate --to-llvmir %s 2>&1 | FileCheck %s
// CHECK: .mlir:2:1: error: {{.*}} 2 : i32, which doesn't fit the type f64
