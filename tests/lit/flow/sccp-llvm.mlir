// RUN: mlir-c-opt %s --split-input-file --sccp --verify-export | FileCheck %s
// RUN: mlir-c-opt %s --split-input-file --sccp --canonicalize --verify-export | FileCheck %s --check-prefix=PRUNED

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

// Each of these is called with 1, but something else can reach it too.
// CHECK-LABEL: internal @in_a_table(
// CHECK-NEXT: llvm.return %arg0
llvm.func internal @in_a_table(%x: i32) -> i32 {
  llvm.return %x : i32
}

// CHECK-LABEL: internal @aliased(
// CHECK-NEXT: llvm.return %arg0
llvm.func internal @aliased(%x: i32) -> i32 {
  llvm.return %x : i32
}

// CHECK-LABEL: internal @passed_to_itself(
// CHECK-NEXT: llvm.return %arg0
llvm.func internal @passed_to_itself(%x: i32, %f: !llvm.ptr) -> i32 {
  llvm.return %x : i32
}

// CHECK-LABEL: internal @in_an_attribute(
// CHECK-NEXT: llvm.return %arg0
llvm.func internal @in_an_attribute(%x: i32) -> i32 {
  llvm.return %x : i32
}

llvm.mlir.global @table() : !llvm.ptr {
  %f = llvm.mlir.addressof @in_a_table : !llvm.ptr
  llvm.return %f : !llvm.ptr
}

llvm.mlir.alias external @alias : !llvm.func<i32 (i32)> {
  %f = llvm.mlir.addressof @aliased : !llvm.ptr
  llvm.return %f : !llvm.ptr
}

llvm.func @calls_each() {
  %one = llvm.mlir.constant(1 : i32) : i32
  %f = llvm.mlir.addressof @passed_to_itself : !llvm.ptr
  llvm.call @in_a_table(%one) : (i32) -> i32
  llvm.call @aliased(%one) : (i32) -> i32
  llvm.call @passed_to_itself(%one, %f) : (i32, !llvm.ptr) -> i32
  llvm.call @in_an_attribute(%one) {toy.fallback = @in_an_attribute} : (i32) -> i32
  llvm.return
}

// -----

// The loader may put another function in the place of one that is not `dso_local`.
// CHECK-LABEL: @interposed(
// CHECK-DAG: %[[SEVEN:.*]] = llvm.mlir.constant(7
// CHECK-DAG: %[[OPEN:.*]] = llvm.call @open
// CHECK: llvm.add %[[OPEN]], %[[SEVEN]]
module {
  llvm.module_flags [#llvm.mlir.module_flag<error, "SemanticInterposition", 1 : i32>]
  llvm.func @open() -> i32 {
    %seven = llvm.mlir.constant(7 : i32) : i32
    llvm.return %seven : i32
  }
  llvm.func @bound() -> i32 attributes {dso_local} {
    %seven = llvm.mlir.constant(7 : i32) : i32
    llvm.return %seven : i32
  }
  llvm.func @interposed() -> i32 {
    %open = llvm.call @open() : () -> i32
    %bound = llvm.call @bound() : () -> i32
    %sum = llvm.add %open, %bound : i32
    llvm.return %sum : i32
  }
}
