// RUN: calc-opt --dce --allow-unregistered-dialect %s | FileCheck %s

// CHECK-LABEL: @effects
// CHECK-NEXT: calc.number 2
// CHECK-NEXT: calc.write
// CHECK-NEXT: calc.use
// CHECK-NEXT: unknown.op
// CHECK-NEXT: llvm.load volatile
// CHECK-NEXT: llvm.load %arg0 atomic
// CHECK-NEXT: llvm.return
llvm.func @effects(%p: !llvm.ptr) {
  %one = calc.number 1
  %two = calc.number 2
  %chain = calc.add %one, %two
  %memory = "calc.allocate"(%chain) : (i64) -> i64
  %read = "calc.read"(%memory) : (i64) -> i64
  %written = "calc.write"(%two) : (i64) -> i64
  %used = "calc.use"() : () -> i64
  %unknown = "unknown.op"() : () -> i64
  %plain = llvm.load %p : !llvm.ptr -> i32
  %volatile = llvm.load volatile %p : !llvm.ptr -> i32
  %atomic = llvm.load %p atomic acquire {alignment = 4} : !llvm.ptr -> i32
  llvm.return
}

// What a dead op's region uses is dead with it.
// CHECK-LABEL: @regions
// CHECK-NEXT: %0 = calc.number 2
// CHECK-NEXT: calc.lambda
// CHECK-NEXT: "calc.use"(%0)
// CHECK-NEXT: })
// CHECK-NEXT: "calc.use"(%1)
llvm.func @regions() {
  %one = calc.number 1
  %two = calc.number 2
  %dead = "calc.lambda"() ({ "calc.use"(%one) : (i64) -> () }) : () -> i64
  %live = "calc.lambda"() ({
    %unused = calc.double %one
    "calc.use"(%two) : (i64) -> ()
  }) : () -> i64
  "calc.use"(%live) : (i64) -> ()
  llvm.return
}

// CHECK-LABEL: module @cycle {
// CHECK-NEXT: calc.symbol
// CHECK-NEXT: {{^ *[}]}}
module @cycle {
  %a = calc.double %b
  %b = calc.double %a
  "calc.symbol"() <{sym_name = "kept"}> : () -> ()
}
