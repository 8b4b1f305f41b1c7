// RUN: mlir-c-opt %s --canonicalize=test-convergence | FileCheck %s
// RUN: env PYTHONPATH=%root/tests/support %python %S/Inputs/run_rules.py %s \
// RUN:   -- --canonicalize=test-convergence

func.func private @note(i32) attributes {no_unwind}

// CHECK-LABEL: @constant_branches(
// CHECK-NEXT: return %arg1
func.func @constant_branches(%a: i32, %b: i32) -> i32 {
  %c2 = arith.constant 2 : i32
  %false = arith.constant false
  cf.cond_br %false, ^never, ^next
^never:
  func.call @note(%a) : (i32) -> ()
  cf.br ^never
^next:
  cf.switch %c2 : i32, [default: ^never, 2: ^end(%b : i32)]
^end(%r: i32):
  return %r : i32
}

// A value that only goes round is dead, and one that never changes is its first value.
// CHECK-LABEL: @loop_arguments(
// CHECK: ^bb1(%{{[^,]*}}: i32):
// CHECK-NOT: arith.muli
// CHECK: return %arg1
func.func @loop_arguments(%a: i32, %b: i32) -> i32 {
  %c1 = arith.constant 1 : i32
  %c5 = arith.constant 5 : i32
  cf.br ^loop(%a, %a, %b : i32, i32, i32)
^loop(%dead: i32, %i: i32, %same: i32):
  %square = arith.muli %dead, %dead : i32
  %next = arith.addi %i, %c1 : i32
  func.call @note(%i) : (i32) -> ()
  %more = arith.cmpi slt, %i, %c5 : i32
  cf.cond_br %more, ^loop(%square, %next, %same : i32, i32, i32), ^end
^end:
  return %same : i32
}

// CHECK-LABEL: @swaps_on_the_way(
// CHECK-NOT: cf.br
// CHECK: arith.subi
func.func @swaps_on_the_way(%a: i32, %b: i32) -> i32 {
  %c7 = arith.constant 7 : i32
  cf.switch %a : i32, [default: ^swap(%a, %b : i32, i32), 1: ^end(%a, %b : i32, i32), 2: ^swap(%b, %c7 : i32, i32)]
^swap(%x: i32, %y: i32):
  cf.br ^end(%y, %x : i32, i32)
^end(%p: i32, %q: i32):
  %r = arith.subi %p, %q : i32
  return %r : i32
}

// A later block uses the argument, so no branch may go past it.
// CHECK-LABEL: @argument_used_later(
// CHECK: cf.switch
// CHECK: ^bb1(%{{.*}}: i32):
func.func @argument_used_later(%a: i32, %b: i32) -> i32 {
  %c0 = arith.constant 0 : i32
  %c1 = arith.constant 1 : i32
  %c7 = arith.constant 7 : i32
  cf.switch %a : i32, [default: ^pass(%b : i32), 1: ^pass(%c7 : i32)]
^pass(%x: i32):
  cf.br ^loop(%c0 : i32)
^loop(%i: i32):
  %next = arith.addi %i, %c1 : i32
  func.call @note(%x) : (i32) -> ()
  %more = arith.cmpi slt, %i, %c1 : i32
  cf.cond_br %more, ^loop(%next : i32), ^end
^end:
  return %x : i32
}

// CHECK-LABEL: @endless_jumps(
// CHECK: cf.cond_br
// CHECK: [[LOOP:\^bb[0-9]+]]: // 2 preds
// CHECK-NEXT: cf.br [[LOOP]]
func.func @endless_jumps(%a: i32, %b: i32) -> i32 {
  %c100 = arith.constant 100 : i32
  %never = arith.cmpi eq, %a, %c100 : i32
  cf.cond_br %never, ^ping, ^end
^ping:
  cf.br ^pong
^pong:
  cf.br ^ping
^end:
  return %b : i32
}

// A `finally` runs once on each way out, and its own `continue` cancels a pending return.
// CHECK-LABEL: @finally_jumps_out(
// CHECK: cf.switch
func.func @finally_jumps_out(%a: i32, %b: i32) -> i32 {
  %c0 = arith.constant 0 : i32
  %c1 = arith.constant 1 : i32
  %c10 = arith.constant 10 : i32
  %c2 = arith.constant 2 : i32
  %c3 = arith.constant 3 : i32
  %c9 = arith.constant 9 : i32
  cf.br ^head(%a, %c0 : i32, i32)
^head(%i: i32, %log: i32):
  %more = arith.cmpi sle, %i, %c3 : i32
  cf.cond_br %more, ^try, ^exit(%log : i32)
^try:
  cf.switch %i : i32, [default: ^finally(%c0 : i32), 0: ^finally(%c1 : i32), 2: ^finally(%c2 : i32), 3: ^finally(%c3 : i32)]
^finally(%pending: i32):
  %next = arith.addi %i, %c1 : i32
  %shifted = arith.muli %log, %c10 : i32
  %noted = arith.addi %shifted, %next : i32
  %cancel = arith.cmpi eq, %i, %b : i32
  cf.cond_br %cancel, ^head(%next, %noted : i32, i32), ^resume
^resume:
  cf.switch %pending : i32, [default: ^rest, 1: ^head(%next, %noted : i32, i32), 2: ^exit(%log : i32), 3: ^exit(%noted : i32)]
^rest:
  %marked = arith.addi %noted, %c9 : i32
  cf.br ^head(%next, %marked : i32, i32)
^exit(%result: i32):
  return %result : i32
}

// A block with a tag stays a block, reachable or not. The edges of an indirectbr stay as they are.
// CHECK-LABEL: @tagged(
// CHECK: llvm.indirectbr {{.*}}
// CHECK-NEXT: ^bb1(%arg0 : i32)
// CHECK: ^bb1(%{{.*}}: i32):
// CHECK-NEXT: llvm.blocktag <id = 1>
// CHECK: ^bb2:
// CHECK-NEXT: llvm.blocktag <id = 2>
// CHECK: ^bb3:
// CHECK-NEXT: llvm.blocktag <id = 3>
llvm.func @tagged(%a: i32, %b: i32) -> i32 {
  %target = llvm.blockaddress <function = @tagged, tag = <id = 1>> : !llvm.ptr
  llvm.indirectbr %target : !llvm.ptr, [^first(%a : i32)]
^first(%unused: i32):
  llvm.blocktag <id = 1>
  llvm.br ^second
^second:
  llvm.blocktag <id = 2>
  llvm.return %b : i32
^unreachable:
  llvm.blocktag <id = 3>
  llvm.return %a : i32
}

// A jump with a loop's hints is not skipped.
// CHECK-LABEL: @keeps_hints(
// CHECK: llvm.br {{.*}}loop_annotation
llvm.func @keeps_hints(%again: i1) {
  llvm.br ^loop
^loop:
  llvm.cond_br %again, ^latch, ^end
^latch:
  llvm.br ^loop {loop_annotation = #llvm.loop_annotation<mustProgress = true>}
^end:
  llvm.return
}

// The inner loop must end. The outer one need not, so that hint must not come to close it too.
// CHECK-LABEL: @confines_hints(
// CHECK: llvm.cond_br %{{.*}}, ^bb2, ^bb3 {loop_annotation
// CHECK: ^bb3:
// CHECK-NEXT: llvm.br ^bb1
llvm.func @confines_hints(%p: !llvm.ptr) {
  llvm.br ^outer
^outer:
  %again = llvm.load %p : !llvm.ptr -> i1
  llvm.br ^inner
^inner:
  llvm.cond_br %again, ^inner, ^latch {loop_annotation = #llvm.loop_annotation<mustProgress = true>}
^latch:
  llvm.br ^outer
}
