// RUN: lower-opt -p 'builtin.module(lower{mode=partial})' %s | FileCheck %s
// RUN: lower-opt --reconcile-unrealized-casts %s | FileCheck %s --check-prefix=ALONE

// Only a value that crosses between the two kinds of op gets a cast, and only one.
// CHECK-LABEL: @border
// CHECK-NEXT: %0 = high.kept -> index
// CHECK-NEXT: %1 = builtin.unrealized_conversion_cast %0 : index to i64
// CHECK-NEXT: %2 = llvm.add %1, %arg0
// CHECK-NEXT: %3 = llvm.add %2, %1
// CHECK-NEXT: %4 = builtin.unrealized_conversion_cast %3 : i64 to index
// CHECK-NEXT: high.kept %4, %4, %0
// CHECK-NEXT: high.kept %4
high.func @border {
^entry(%x: index):
  %k = high.kept -> index
  %a = high.add %k, %x : index
  %b = high.add %a, %k : index
  high.kept %b, %b, %k : index, index, index
  high.kept %b : index
  llvm.return
}

// Casts of the input cancel with each other, and with the conversion.
// CHECK-LABEL: @chains
// CHECK-NEXT: %0 = llvm.add %arg0, %arg0
// CHECK-NEXT: high.kept %0, %arg0, %arg1
// ALONE-LABEL: @chains
// ALONE-NEXT: cast %arg0 : i64 to index
// ALONE-NEXT: high.twice
// ALONE-NEXT: %2 = builtin.unrealized_conversion_cast %1 : index to i64
// ALONE-NEXT: high.kept %2, %arg0, %arg1
llvm.func @chains(%x: i64, %y: i32) {
  %i = builtin.unrealized_conversion_cast %x : i64 to index
  %twice = high.twice %i : index
  %back = builtin.unrealized_conversion_cast %twice : index to i64
  %pair = builtin.unrealized_conversion_cast %x, %y : i64, i32 to f32
  %wide = builtin.unrealized_conversion_cast %pair : f32 to f64
  %parts:2 = builtin.unrealized_conversion_cast %wide : f64 to i64, i32
  high.kept %back, %parts#0, %parts#1 : i64, i64, i32
  llvm.return
}
