// A pass with an anchor runs on each such op directly inside the root.
// RUN: calc-opt --greet %s 2>&1 >/dev/null | FileCheck %s --check-prefix=OUTER --implicit-check-not=remark:
// RUN: calc-opt -p 'builtin.module(calc.island(greet))' %s 2>&1 >/dev/null \
// RUN:   | FileCheck %s --check-prefix=OUTER --implicit-check-not=remark:
// RUN: calc-opt --pass-pipeline=' any( builtin.module ( calc.island(greet{}), any() ), cse ) ' %s 2>&1 >/dev/null \
// RUN:   | FileCheck %s --check-prefix=INNER --implicit-check-not=remark:

// OUTER: pipeline.mlir:[[@LINE+1]]:1: remark: hello
"calc.island"() ({
  %0 = calc.number 1
  %1 = calc.add %0, %0
  "calc.use"(%1) : (i64) -> ()
}) : () -> ()
module {
  // INNER: pipeline.mlir:[[@LINE+1]]:3: remark: hello
  "calc.island"() ({}) : () -> ()
}

// RUN: calc-opt -p 'builtin.module(calc.island(fold), dce)' --mlir-print-ir-before-all --mlir-print-ir-after-all %s \
// RUN:   2>&1 >/dev/null | FileCheck %s --check-prefix=DUMP
// DUMP: IR Dump Before fold (fold)
// DUMP-NEXT: "calc.island"
// DUMP-NEXT: calc.number 1
// DUMP: IR Dump After fold (fold)
// DUMP-NEXT: "calc.island"
// DUMP-NEXT: calc.number 2
// DUMP: IR Dump Before dce (dce)
// DUMP-NEXT: module {
// DUMP: IR Dump After dce (dce)

// Flags run in the order given, and a failure stops the rest.
// RUN: not calc-opt --dce --cse --dce --refuse --fold --mlir-print-ir-after-all %s 2>&1 \
// RUN:   | FileCheck %s --check-prefix=ORDER --implicit-check-not=Dump
// ORDER: Dump After dce
// ORDER: Dump After cse
// ORDER: Dump After dce
// ORDER: error: 'builtin.module' is refused
// ORDER: Dump After refuse Failed
// ORDER-NEXT: "builtin.module"

// RUN: not calc-opt --corrupt --greet --mlir-print-ir-after-failure %s 2>&1 \
// RUN:   | FileCheck %s --check-prefix=INVALID --implicit-check-not=remark:
// INVALID: pipeline.mlir:11:8: error:
// INVALID: note: the pass 'corrupt' left this op invalid
// INVALID: IR Dump After corrupt Failed
// RUN: not calc-opt --corrupt --greet --verify-each=false %s 2>&1 | FileCheck %s --check-prefix=LATE
// LATE: remark: hello
// LATE: pipeline.mlir:11:8: error:

// RUN: not calc-opt %s -p 'cse' 2> %t
// RUN: not calc-opt %s -p 'any(symbol-dse)' 2>> %t
// RUN: not calc-opt %s -p 'any(cse,)' 2>> %t
// RUN: not calc-opt %s -p 'any(cse' 2>> %t
// RUN: not calc-opt %s -p 'any(cse))' 2>> %t
// RUN: not calc-opt %s -p 'any(cse{a=1})' 2>> %t
// RUN: not calc-opt %s -p 'builtin.module(greet)' 2>> %t
// RUN: not calc-opt %s -p 'calc.island(cse)' 2>> %t
// RUN: not calc-opt %s -p 'any(cse)' --dce 2>> %t
// RUN: not calc-opt %s -p "$(printf 'any(%%.0s' $(seq 10000))" 2>> %t
// RUN: calc-opt %s -p 'any(llvm.fun(cse))' 2>> %t
// RUN: FileCheck %s --check-prefix=FAULT < %t
// FAULT: error: at character 1 of the pass pipeline: expected the op that the passes run on
// FAULT: character 5 {{.*}} unknown pass 'symbol-dse'; did you mean 'symbol-dce'?
// FAULT: character 9 {{.*}} expected the name of a pass or an op
// FAULT: character 8 {{.*}} expected ',' or ')'
// FAULT: character 9 {{.*}} expected nothing after the last ')'
// FAULT: 'cse' has no options
// FAULT: 'greet' runs on 'calc.island' and not on 'builtin.module'
// FAULT: 'builtin.module' cannot run a pipeline for 'calc.island'
// FAULT: --dce cannot be used with --pass-pipeline
// FAULT: nested more than 64 deep
// FAULT: warning: {{.*}} no dialect has an op 'llvm.fun'
