// RUN: mlir-c-opt --inline="default-pipeline=dce" %s | FileCheck %s
// RUN: mlir-c-opt --inline="inlining-threshold=0 op-pipelines=func.func(cse,dce),llvm.func(cse)" %s \
// RUN:   | FileCheck %s --check-prefix=NONE
// RUN: not mlir-c-opt --inline=inlining-threshold=x %s 2>&1 | FileCheck %s --check-prefix=BAD
// RUN: not mlir-c-opt --inline=default-pipeline=csee %s 2>&1 | FileCheck %s --check-prefix=UNKNOWN
// NONE: call @pick
// BAD: error: the option 'inlining-threshold' must be a percentage or -1, not 'x'
// UNKNOWN: unknown pass 'csee'

eh.tag @Stop
func.func private @work()

// A function that was never inlined stays, even if it is unused.
// CHECK: @unused
// CHECK-NOT: @pick
func.func private @unused() { return }
func.func private @pick(%c: i1, %a: index, %b: index) -> index {
  cf.cond_br %c, ^first, ^second
^first:
  return %a : index
^second:
  return %b : index
}

// CHECK-LABEL: @wraps
// CHECK: scf.for
// CHECK-NEXT: scf.execute_region -> index
// CHECK-NEXT: cf.cond_br
// CHECK: cf.cond_br
// CHECK: cf.br
func.func @wraps(%c: i1, %n: index) -> index {
  %r = scf.for %i = %n to %n step %n iter_args(%v = %n) -> index {
    %w = func.call @pick(%c, %v, %i) : (i1, index, index) -> index
    scf.yield %w : index
  }
  %s = call @pick(%c, %r, %n) : (i1, index, index) -> index
  return %s : index
}

func.func private @dynamic(%n: index, %v: i8) {
  %m = memref.alloca(%n) : memref<?xi8>
  memref.store %v, %m[%n] : memref<?xi8>
  return
}
func.func private @large(%n: index, %v: i8) {
  %m = memref.alloca() : memref<4096xi8>
  memref.store %v, %m[%n] : memref<4096xi8>
  return
}
// CHECK-LABEL: @recursive
// CHECK-NEXT: call @dynamic
// CHECK-NEXT: call @large
// CHECK-NEXT: call @recursive
func.func @recursive(%n: index, %v: i8) {
  call @dynamic(%n, %v) : (index, i8) -> ()
  call @large(%n, %v) : (index, i8) -> ()
  call @partner(%n, %v) : (index, i8) -> ()
  return
}
func.func private @partner(%n: index, %v: i8) {
  call @recursive(%n, %v) : (index, i8) -> ()
  return
}

func.func private @works() {
  call @work() : () -> ()
  return
}
func.func private @passes_on() {
  eh.try { func.call @work() : () -> () } catch_all { eh.rethrow }
  return
}
// CHECK-LABEL: @exceptions
// CHECK: eh.scope
// CHECK-NEXT: call @work() {no_unwind}
// CHECK-NEXT: call @passes_on() {no_unwind}
// CHECK-NEXT: eh.try
// CHECK: } cleanup {
// CHECK-NEXT: call @passes_on()
// CHECK-NEXT: call @work()
func.func @exceptions() {
  eh.scope {
    func.call @works() {no_unwind} : () -> ()
    func.call @passes_on() {no_unwind} : () -> ()
    func.call @passes_on() : () -> ()
  } cleanup {
    func.call @passes_on() : () -> ()
    func.call @works() : () -> ()
  }
  return
}
