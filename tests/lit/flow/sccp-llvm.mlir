// RUN: mlir-c-opt %s --sccp --verify-export | FileCheck %s
// RUN: mlir-c-opt %s --sccp --canonicalize --verify-export | FileCheck %s --check-prefix=PRUNED

llvm.func @personality(...) -> i32
llvm.func @may_throw()
llvm.func @use(i32)
llvm.mlir.global internal @pair(0 : i64) : i64

llvm.func internal @seven() -> i32 {
  %seven = llvm.mlir.constant(7 : i32) : i32
  llvm.call @may_throw() : () -> ()
  llvm.return %seven : i32
}

llvm.func weak @replaceable() -> i32 {
  %seven = llvm.mlir.constant(7 : i32) : i32
  llvm.return %seven : i32
}

// Other modules may call this copy.
// CHECK-LABEL: @shared(
// CHECK-NEXT: llvm.return %arg0
llvm.func linkonce_odr @shared(%x: i32) -> i32 {
  llvm.return %x : i32
}

// CHECK-LABEL: @linkage(
// CHECK: %[[WEAK:.*]] = llvm.call @replaceable
// CHECK: llvm.call @use(%[[WEAK]])
llvm.func @linkage() {
  %one = llvm.mlir.constant(1 : i32) : i32
  %weak = llvm.call @replaceable() : () -> i32
  llvm.call @use(%weak) : (i32) -> ()
  llvm.call @shared(%one) : (i32) -> i32
  llvm.return
}

// The store is to a copy.
// CHECK-LABEL: @by_value(
// CHECK: llvm.store %arg1, %arg0
llvm.func internal @by_value(%p: !llvm.ptr {llvm.byval = i64}, %x: i64) {
  llvm.store %x, %p : i64, !llvm.ptr
  llvm.return
}

llvm.func @passes_global(%x: i64) {
  %pair = llvm.mlir.addressof @pair : !llvm.ptr
  llvm.call @by_value(%pair, %x) : (!llvm.ptr {llvm.byval = i64}, i64) -> ()
  llvm.return
}

// CHECK-LABEL: @tail(
// CHECK-NEXT: %[[R:.*]] = llvm.call musttail @seven
// CHECK-NEXT: llvm.return %[[R]]
llvm.func @tail() -> i32 {
  %r = llvm.call musttail @seven() : () -> i32
  llvm.return %r : i32
}

// CHECK-LABEL: @invokes(
// CHECK-DAG: %[[SEVEN:.*]] = llvm.mlir.constant(7
// CHECK: llvm.invoke @seven
// CHECK: llvm.return %[[SEVEN]]
// CHECK: ^bb3(%{{.*}}: i32, %[[STEP:.*]]: i32):
// CHECK-NEXT: llvm.landingpad
// CHECK: llvm.return %[[STEP]]
// PRUNED-LABEL: @invokes(
// PRUNED: ^bb3(%[[STEP:[^,]*]]: i32):
// PRUNED-NEXT: llvm.landingpad
// PRUNED: llvm.return %[[STEP]]
llvm.func @invokes() -> i32 attributes {personality = @personality} {
  %one = llvm.mlir.constant(1 : i32) : i32
  %two = llvm.mlir.constant(2 : i32) : i32
  %r = llvm.invoke @seven() to ^next unwind ^pad(%one, %one : i32, i32) : () -> i32
^next:
  llvm.invoke @may_throw() to ^end unwind ^pad(%one, %two : i32, i32) : () -> ()
^end:
  llvm.return %r : i32
^pad(%same: i32, %step: i32):
  %exception = llvm.landingpad cleanup : !llvm.struct<(ptr, i32)>
  llvm.call @use(%same) : (i32) -> ()
  llvm.return %step : i32
}

// Undef is a constant of its own, and a branch on poison may go either way.
// CHECK-LABEL: @undefined(
// CHECK: ^bb1(%[[X:.*]]: i32):
// CHECK-NEXT: llvm.return %[[X]]
llvm.func @undefined() -> i32 {
  %poison = llvm.mlir.poison : i1
  %undef = llvm.mlir.undef : i32
  %one = llvm.mlir.constant(1 : i32) : i32
  llvm.cond_br %poison, ^join(%undef : i32), ^join(%one : i32)
^join(%x: i32):
  llvm.return %x : i32
}
