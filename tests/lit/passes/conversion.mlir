// RUN: lower-opt --lower %s > %t
// RUN: FileCheck %s --implicit-check-not=cast --implicit-check-not=index < %t
// RUN: lower-opt --lower --threads=4 --shortcuts=always %s | diff %t -
// RUN: sed s/i64/i32/ %s | lower-opt --lower=width=32 | FileCheck %s --check-prefix=NARROW
// NARROW: llvm.func @in_turn(%arg0: i32)

// Declarations come first, once each, in the order that the functions ask for them.
// CHECK: module {
// CHECK-NEXT: llvm.func @log(i64)
// CHECK-NEXT: llvm.func @other(i64)

// CHECK-NEXT: llvm.func @in_turn(%arg0: i64)
// CHECK-NEXT: %0 = llvm.add %arg0, %arg0
// CHECK-NEXT: %1 = llvm.add %0, %0
// CHECK-NEXT: %2 = high.retyped %1 : i64 -> i64
// CHECK-NEXT: llvm.call @log(%2)
high.func @in_turn {
^entry(%x: index):
  %a = high.twice %x : index
  %b = high.twice %a : index
  %c = high.retyped %b : index -> index
  high.log %c : index
  llvm.return
}

// A use may come ahead of its definition, and a block may be unreachable.
// CHECK-LABEL: @out_of_order
// CHECK: ^bb1(%[[X:.*]]: i64):
// CHECK-NEXT: %[[SUM:.*]] = llvm.add %[[X]], %[[ONE:.*]] : i64
// CHECK-NEXT: llvm.call @other(%[[SUM]])
// CHECK-NEXT: llvm.br ^bb1(%[[SUM]] : i64)
// CHECK: %[[ONE]] = llvm.mlir.constant(1 : i64)
// CHECK-NEXT: llvm.br ^bb1(%[[ONE]] : i64)
// CHECK: ^bb3(%[[DEAD:.*]]: i64):
// CHECK-NEXT: llvm.add %[[DEAD]], %[[ONE]]
high.func @out_of_order {
  high.jump ^start
^loop(%x: index):
  %sum = high.add %x, %one : index
  high.log %sum {to = "other"} : index
  high.jump ^loop(%sum : index)
^start:
  %one = high.one : index
  high.jump ^loop(%one : index)
^dead(%y: index):
  %z = high.add %y, %one : index
  high.jump ^loop(%z : index)
}

// CHECK-LABEL: @regions(%arg0: i1, %arg1: i64)
// CHECK-NEXT: llvm.cond_br %arg0, ^bb1, ^bb4
// CHECK: ^bb1:
// CHECK-NEXT: %0 = llvm.add %arg1, %arg1
// CHECK-NEXT: llvm.cond_br %arg0, ^bb2, ^bb3
// CHECK: ^bb2:
// CHECK-NEXT: llvm.call @log(%0)
// CHECK: ^bb4:
// CHECK-NEXT: llvm.call @given(%arg1)
high.func @regions {
^entry(%c: i1, %x: index):
  high.if %c {
    %a = high.twice %x : index
    high.if %c {
      high.let %a : index {
      ^body(%b: index):
        high.log %b : index
      }
      high.yield
    }
    high.yield
  }
  high.log %x {to = "given"} : index
  llvm.return
}
llvm.func @given(i64)

// CHECK-LABEL: module @inner
// CHECK-NEXT: llvm.func @log(i64)
// CHECK-NEXT: llvm.func @f
module @inner {
  high.func @f {
    %one = high.one : index
    high.log %one : index
    llvm.return
  }
}
