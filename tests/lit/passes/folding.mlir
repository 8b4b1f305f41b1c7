// RUN: calc-opt --simplify %s 2> %t | FileCheck %s
// RUN: FileCheck %s --check-prefix=HEARD < %t
// HEARD: remark: {{[1-9][0-9]*}} ops were erased

// Constants are made by the dialect, and shared at the start of the isolated op.
// CHECK-LABEL: @shared
// CHECK-NEXT: %[[FOUR:.*]] = calc.number 4
// CHECK-NEXT: "calc.use"(%[[FOUR]], %arg0)
// CHECK-NEXT: "calc.scope"
// CHECK-NEXT: "calc.use"(%[[FOUR]], %[[FOUR]])
// CHECK: "calc.island"
// CHECK-NEXT: calc.number 4
llvm.func @shared(%x: i64) {
  %zero = calc.number 0
  %two = calc.number 2
  %four = calc.double %two
  %same = calc.add %x, %zero
  "calc.use"(%four, %same) : (i64, i64) -> ()
  "calc.scope"() ({
    %again = calc.number 4
    %sum = calc.add %two, %two
    "calc.use"(%again, %sum) : (i64, i64) -> ()
  }) : () -> ()
  "calc.island"() ({
    %own = calc.number 4
    "calc.use"(%own) : (i64) -> ()
  }) : () -> ()
  llvm.return
}

// An op is tried again once what is in it has changed.
// CHECK-LABEL: @emptied
// CHECK-NEXT: llvm.return
llvm.func @emptied() {
  "calc.loop"() ({
    "calc.use"() {erase_next} : () -> ()
    "calc.write"() : () -> ()
  }) : () -> ()
  llvm.return
}
