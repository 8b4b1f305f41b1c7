// What the general passes must keep of LLVM's ops.
// RUN: mlir-c-opt --cse %s | FileCheck %s

llvm.mlir.global thread_local @t(0 : i32) : i32
llvm.func @use(!llvm.ptr, !llvm.ptr)

// A coroutine may resume on another thread.
// CHECK-LABEL: @thread_local
// CHECK: %[[BEFORE:.*]] = "llvm.intr.threadlocal.address"
// CHECK-NEXT: llvm.call @use(%[[BEFORE]], %[[BEFORE]])
// CHECK: llvm.intr.coro.suspend
// CHECK-NEXT: %[[AFTER:.*]] = "llvm.intr.threadlocal.address"
// CHECK-NEXT: llvm.call @use(%[[BEFORE]], %[[AFTER]])
// CHECK: ^bb1:
// CHECK-NEXT: %[[LATER:.*]] = "llvm.intr.threadlocal.address"
// CHECK-NEXT: llvm.call @use(%[[BEFORE]], %[[LATER]])
llvm.func @thread_local(%final: i1) attributes {passthrough = ["presplitcoroutine"]} {
  %t = llvm.mlir.addressof @t : !llvm.ptr
  %none = llvm.mlir.none : !llvm.token
  %a = "llvm.intr.threadlocal.address"(%t) : (!llvm.ptr) -> !llvm.ptr
  %b = "llvm.intr.threadlocal.address"(%t) : (!llvm.ptr) -> !llvm.ptr
  llvm.call @use(%a, %b) : (!llvm.ptr, !llvm.ptr) -> ()
  %0 = llvm.intr.coro.suspend %none, %final : i8
  %c = "llvm.intr.threadlocal.address"(%t) : (!llvm.ptr) -> !llvm.ptr
  llvm.call @use(%a, %c) : (!llvm.ptr, !llvm.ptr) -> ()
  %1 = llvm.intr.coro.suspend %none, %final : i8
  llvm.br ^resumed
^resumed:
  %d = "llvm.intr.threadlocal.address"(%t) : (!llvm.ptr) -> !llvm.ptr
  llvm.call @use(%a, %d) : (!llvm.ptr, !llvm.ptr) -> ()
  llvm.return
}

// Each of these may give another result the second time, or matters even when unused.
// CHECK-LABEL: @twice
// CHECK-COUNT-2: llvm.alloca
// CHECK-COUNT-2: stacksave
// CHECK-COUNT-2: frameaddress
// CHECK-COUNT-2: llvm.inline_asm
// CHECK-COUNT-2: convergent
// CHECK-COUNT-2: atomic unordered
// CHECK-COUNT-2: llvm.load volatile
// CHECK-COUNT-2: launder
// CHECK-COUNT-2: constrained.fptrunc
// CHECK-COUNT-2: coro.save
llvm.func @twice(%n: i32, %p: !llvm.ptr, %x: f64) {
  %a = llvm.alloca %n x i8 : (i32) -> !llvm.ptr
  %b = llvm.alloca %n x i8 : (i32) -> !llvm.ptr
  %0 = llvm.intr.stacksave : !llvm.ptr
  %1 = llvm.intr.stacksave : !llvm.ptr
  %2 = llvm.call_intrinsic "llvm.frameaddress"(%n) : (i32) -> !llvm.ptr
  %3 = llvm.call_intrinsic "llvm.frameaddress"(%n) : (i32) -> !llvm.ptr
  %4 = llvm.inline_asm "", "=r" : () -> i32
  %5 = llvm.inline_asm "", "=r" : () -> i32
  %6 = llvm.call %p() {convergent, no_unwind, will_return} : !llvm.ptr, () -> i32
  %7 = llvm.call %p() {convergent, no_unwind, will_return} : !llvm.ptr, () -> i32
  %8 = llvm.load %p atomic unordered {alignment = 4} : !llvm.ptr -> i32
  %9 = llvm.load %p atomic unordered {alignment = 4} : !llvm.ptr -> i32
  %10 = llvm.load volatile %p : !llvm.ptr -> i32
  %11 = llvm.load volatile %p : !llvm.ptr -> i32
  %12 = llvm.intr.launder.invariant.group %p : !llvm.ptr
  %13 = llvm.intr.launder.invariant.group %p : !llvm.ptr
  %14 = llvm.intr.experimental.constrained.fptrunc %x dynamic strict : f64 to f32
  %15 = llvm.intr.experimental.constrained.fptrunc %x dynamic strict : f64 to f32
  %16 = llvm.intr.coro.save %p : (!llvm.ptr) -> !llvm.token
  %17 = llvm.intr.coro.save %p : (!llvm.ptr) -> !llvm.token
  llvm.call @use(%a, %b) : (!llvm.ptr, !llvm.ptr) -> ()
  llvm.return
}
