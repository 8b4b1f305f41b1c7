// RUN: calc-opt --cse --allow-unregistered-dialect %s | FileCheck %s

// CHECK-LABEL: @equality
// CHECK-NEXT: %0 = calc.number 1
// CHECK-NEXT: %1 = calc.number 2
// CHECK-NEXT: %2 = calc.number 1 {tag}
// CHECK-NEXT: %3 = calc.add %0, %1
// CHECK-NEXT: %4:2 = "calc.pure"(%0, %1)
// CHECK-NEXT: %5:2 = "calc.pure"(%1, %0)
// CHECK-NEXT: %6:2 = "calc.pure"(%0, %1) : (i64, i64) -> (i64, i8)
// CHECK-NEXT: "calc.use"(%2, %3, %3, %4#0, %4#1, %5#0, %6#0)
llvm.func @equality() {
  %one = calc.number 1
  %again = calc.number 1
  %two = calc.number 2
  %unused = calc.number 3
  %tagged = calc.number 1 {tag}
  %sum = calc.add %one, %two
  %swapped = calc.add %two, %again
  %a:2 = "calc.pure"(%one, %two) : (i64, i64) -> (i64, i64)
  %b:2 = "calc.pure"(%again, %two) : (i64, i64) -> (i64, i64)
  %c:2 = "calc.pure"(%two, %one) : (i64, i64) -> (i64, i64)
  %d:2 = "calc.pure"(%one, %two) : (i64, i64) -> (i64, i8)
  "calc.use"(%tagged, %sum, %swapped, %a#0, %b#1, %c#0, %d#0) : (i64, i64, i64, i64, i64, i64, i64) -> ()
  llvm.return
}

// CHECK-LABEL: @effects
// CHECK: "calc.use"(%0, %1, %2, %0, %3, %4, %5, %6, %7)
llvm.func @effects() {
  %first = "calc.read"() : () -> i64
  %a = "calc.allocate"() : () -> i64
  %b = "calc.allocate"() : () -> i64
  %same = "calc.read"() : () -> i64
  %w = "calc.write"() : () -> i64
  %v = "calc.write"() : () -> i64
  %written = "calc.read"() : () -> i64
  "unknown.op"() : () -> ()
  %unknown = "calc.read"() : () -> i64
  "calc.scope"() ({ "calc.write"() : () -> () }) : () -> ()
  %nested = "calc.read"() : () -> i64
  "calc.use"(%first, %a, %b, %same, %w, %v, %written, %unknown, %nested) : (i64, i64, i64, i64, i64, i64, i64, i64, i64) -> ()
  llvm.return
}

// A loop may write before it comes round again, so a read is never merged with another block's.
// CHECK-LABEL: @loop
// CHECK-COUNT-2: llvm.load %arg0
// CHECK-COUNT-2: llvm.load volatile %arg0
llvm.func @loop(%p: !llvm.ptr) {
  %before = llvm.load %p : !llvm.ptr -> i32
  llvm.br ^loop
^loop:
  %inside = llvm.load %p : !llvm.ptr -> i32
  %sum = llvm.add %before, %inside : i32
  llvm.store %sum, %p : i32, !llvm.ptr
  %0 = llvm.load volatile %p : !llvm.ptr -> i32
  %1 = llvm.load volatile %p : !llvm.ptr -> i32
  llvm.br ^loop
}

// CHECK-LABEL: @dominance
// CHECK: %[[ENTRY:.*]] = calc.number 1
// CHECK: ^bb1:
// CHECK-NEXT: "calc.use"(%[[RIGHT:.*]]) :
// CHECK: ^bb2:
// CHECK-NEXT: %[[LEFT:.*]] = calc.number 2
// CHECK-NEXT: "calc.use"(%[[ENTRY]], %[[LEFT]])
// CHECK: ^bb3:
// CHECK-NEXT: %[[RIGHT]] = calc.number 2
// CHECK: ^bb4:
// CHECK-NEXT: calc.number 2
llvm.func @dominance(%c: i1) {
  %entry = calc.number 1
  llvm.cond_br %c, ^left, ^right
^after_right:
  %later = calc.number 2
  "calc.use"(%later) : (i64) -> ()
  llvm.br ^join
^left:
  %one = calc.number 1
  %left = calc.number 2
  "calc.use"(%one, %left) : (i64, i64) -> ()
  llvm.br ^join
^right:
  %right = calc.number 2
  "calc.use"(%entry, %right) : (i64, i64) -> ()
  llvm.br ^after_right
^join:
  %join = calc.number 2
  "calc.use"(%join) : (i64) -> ()
  llvm.return
}

// CHECK-LABEL: @regions
// CHECK-NEXT: %0 = calc.number 1
// CHECK-NEXT: "calc.either"
// CHECK-NEXT: calc.number 2
// CHECK-NEXT: "calc.use"(%0,
// CHECK-NEXT: }, {
// CHECK-NEXT: calc.number 2
// CHECK-NEXT: "calc.use"(%0,
// CHECK: "calc.island"
// CHECK-NEXT: %[[OWN:.*]] = calc.number 1
// CHECK-NEXT: "calc.use"(%[[OWN]], %[[OWN]])
// CHECK: "unknown.op"
// CHECK-NEXT: calc.number 1
// CHECK: calc.number 2
llvm.func @regions() {
  %outer = calc.number 1
  "calc.either"() ({
    %one = calc.number 1
    %two = calc.number 2
    "calc.use"(%one, %two) : (i64, i64) -> ()
  }, {
    %one = calc.number 1
    %two = calc.number 2
    "calc.use"(%one, %two) : (i64, i64) -> ()
  }) : () -> ()
  "calc.island"() ({
    %a = calc.number 1
    %b = calc.number 1
    "calc.use"(%a, %b) : (i64, i64) -> ()
  }) : () -> ()
  "unknown.op"() ({
    %one = calc.number 1
    "unknown.end"(%one) : (i64) -> ()
  }) : () -> ()
  %last = calc.number 2
  "calc.use"(%outer, %last) : (i64, i64) -> ()
  llvm.return
}
