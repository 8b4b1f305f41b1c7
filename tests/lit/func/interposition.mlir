// No pass uses the body of a function that the loader may replace, wherever the flag stands.
// RUN: mlir-c-opt %s --inline | FileCheck %s
// RUN: mlir-c-opt %s --sccp | FileCheck %s
// RUN: mlir-c-translate %s --to-llvmir | FileCheck %s --check-prefix=LLVM

// LLVM: define i32 @open(
// LLVM: define i32 @exported(
// LLVM: define dso_local i32 @bound(
// LLVM: define hidden i32 @hidden(
// LLVM: define internal i32 @local(
func.func @open() -> i32 {
  %n = arith.constant 1 : i32
  return %n : i32
}
llvm.module_flags [#llvm.mlir.module_flag<error, "SemanticInterposition", 1 : i32>]
func.func private @exported() -> i32 attributes {llvm.linkage = #llvm.linkage<external>} {
  %n = arith.constant 2 : i32
  return %n : i32
}
func.func @bound() -> i32 attributes {dso_local} {
  %n = arith.constant 3 : i32
  return %n : i32
}
func.func @hidden() -> i32 attributes {visibility_ = 1 : i64} {
  %n = arith.constant 4 : i32
  return %n : i32
}
func.func private @local() -> i32 {
  %n = arith.constant 5 : i32
  return %n : i32
}

// CHECK-LABEL: @caller(
// CHECK-DAG: %[[OPEN:.*]] = call @open
// CHECK-DAG: %[[EXPORTED:.*]] = call @exported
// CHECK: return %[[OPEN]], %[[EXPORTED]], %c3_i32, %c4_i32, %c5_i32
func.func @caller() -> (i32, i32, i32, i32, i32) {
  %open = call @open() : () -> i32
  %exported = call @exported() : () -> i32
  %bound = call @bound() : () -> i32
  %hidden = call @hidden() : () -> i32
  %local = call @local() : () -> i32
  return %open, %exported, %bound, %hidden, %local : i32, i32, i32, i32, i32
}
