// RUN: calc-opt --fold --split-input-file --verify-diagnostics %s | FileCheck %s
// RUN: not calc-opt --misspell < /dev/null 2>&1 | FileCheck %s --check-prefix=MISSPELLED
// MISSPELLED: error: a pattern is for 'calc.ad', which no dialect has

// New ops are rewritten in turn, and what they leave unused goes.
// CHECK-LABEL: @chain
// CHECK-NEXT: %0 = calc.number 14
// CHECK-NEXT: "calc.use"(%0, %arg0)
llvm.func @chain(%x: i64) {
  %zero = calc.number 0
  %three = calc.number 3
  %one = calc.number 1
  %six = calc.double %three
  %seven = calc.add %six, %one
  %fourteen = calc.double %seven
  %same = calc.add %x, %zero
  "calc.use"(%fourteen, %same) : (i64, i64) -> ()
  llvm.return
}

// A user that was already tried is tried again.
// CHECK-LABEL: module @backwards
// CHECK-NEXT: calc.use
// CHECK-NEXT: calc.number 4
// CHECK-NEXT: }
module @backwards {
  "calc.use"(%four) : (i64) -> ()
  %four = calc.add %two, %two
  %two = calc.add %one, %one
  %one = calc.number 1
}

// Ops that are still queued may be erased.
// CHECK-LABEL: @erasing
// CHECK-NEXT: llvm.return
llvm.func @erasing() {
  %one = calc.number 1
  "calc.use"() {erase_next} : () -> ()
  "calc.use"(%one) {spin} : (i64) -> ()
  "calc.scope"() ({
    "calc.use"() {erase_parent} : () -> ()
    "calc.use"(%one) {spin} : (i64) -> ()
  }) : () -> ()
  llvm.return
}

// -----

// expected-error @+1 {{is rewritten without end}}
"calc.use"() {spin} : () -> ()

// -----

// expected-error @+1 {{needs one replacement for each result, but a pattern gave 0 for 1}}
%0 = "calc.use"() {replace_with_nothing} : () -> i64

// -----

// expected-error @+1 {{cannot be erased while patterns are applied inside it}}
module {
  "calc.use"() {erase_parent} : () -> ()
}
