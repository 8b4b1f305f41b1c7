// RUN: calc-opt --cse %s | FileCheck %s

// A read is known in and after an op whose regions write nothing.
// CHECK-LABEL: @quiet
// CHECK-NEXT: %0 = "calc.read"
// CHECK-NEXT: %1 = "calc.loop"
// CHECK-NEXT: %[[INNER:.*]] = "calc.read"(%0)
// CHECK-NEXT: "calc.yield"(%0, %[[INNER]])
// CHECK: %[[AGAIN:.*]] = "calc.read"(%0)
// CHECK-NEXT: "calc.use"(%0, %0, %1, %[[AGAIN]])
llvm.func @quiet() {
  %a = "calc.read"() : () -> i64
  %r = "calc.loop"() ({
    %b = "calc.read"() : () -> i64
    %inner = "calc.read"(%b) : (i64) -> i64
    "calc.yield"(%b, %inner) : (i64, i64) -> ()
  }) : () -> i64
  %c = "calc.read"() : () -> i64
  %outer = "calc.read"(%c) : (i64) -> i64
  "calc.use"(%a, %c, %r, %outer) : (i64, i64, i64, i64) -> ()
  llvm.return
}

// A write late in a loop comes ahead of the next round's read, and of the read after the loop.
// CHECK-LABEL: @writing
// CHECK-COUNT-3: "calc.read"
llvm.func @writing() {
  %a = "calc.read"() : () -> i64
  "calc.loop"() ({
    %b = "calc.read"() : () -> i64
    "calc.loop"() ({
      "calc.write"(%b) : (i64) -> ()
    }) : () -> ()
  }) : () -> ()
  %c = "calc.read"() : () -> i64
  "calc.use"(%a, %c) : (i64, i64) -> ()
  llvm.return
}

// The body of a lambda runs at some other time, even if the lambda is in a quiet op.
// CHECK-LABEL: @later
// CHECK-COUNT-2: "calc.read"
llvm.func @later() {
  %a = "calc.read"() : () -> i64
  %r = "calc.loop"() ({
    %f = "calc.lambda"() ({
      %b = "calc.read"() : () -> i64
      "calc.use"(%a, %b) : (i64, i64) -> ()
    }) : () -> i64
    "calc.yield"(%f) : (i64) -> ()
  }) : () -> i64
  "calc.use"(%r) : (i64) -> ()
  llvm.return
}
