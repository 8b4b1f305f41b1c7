// RUN: mlir-c-opt --llvm-add-funclet-bundles --verify-export %s | FileCheck %s

llvm.func @__CxxFrameHandler3(...) -> i32
llvm.func @work()
llvm.func @twice(i32) -> i32

// CHECK-LABEL: @calls
llvm.func @calls(%callee: !llvm.ptr, %x: i32) -> i32 attributes {personality = @__CxxFrameHandler3} {
  %none = llvm.mlir.none : token
  %null = llvm.mlir.zero : !llvm.ptr
  %any = llvm.mlir.constant(64 : i32) : i32
  // CHECK: llvm.invoke @work() to ^bb7(%arg1 : i32) unwind ^bb1 : () -> ()
  llvm.invoke @work() to ^done(%x : i32) unwind ^dispatch : () -> ()
^dispatch:
  %cs = llvm.catchswitch within %none [^handler] unwind to caller
^handler:
  // CHECK: %[[CATCH:.*]] = llvm.catchpad
  %p = llvm.catchpad within %cs [%null, %any, %null : !llvm.ptr, i32, !llvm.ptr]
  // CHECK-NEXT: %[[Y:.*]] = llvm.call @twice(%arg1) ["deopt"(%arg1 : i32), "funclet"(%[[CATCH]] : token)] {kept}
  %y = llvm.call @twice(%x) ["deopt"(%x : i32)] {kept} : (i32) -> i32
  // CHECK-NEXT: llvm.call %arg0(%[[Y]]) ["funclet"(%[[CATCH]] : token)]
  llvm.call %callee(%y) : !llvm.ptr, (i32) -> ()
  // CHECK-NEXT: llvm.call_intrinsic "llvm.donothing"() : () -> ()
  llvm.call_intrinsic "llvm.donothing"() : () -> ()
  // CHECK-NEXT: llvm.call_intrinsic "llvm.objc.release"(%arg0) ["funclet"(%[[CATCH]] : token)]
  llvm.call_intrinsic "llvm.objc.release"(%callee) : (!llvm.ptr) -> ()
  // CHECK-NEXT: llvm.call_intrinsic "llvm.coro.resume"(%arg0) ["funclet"(%[[CATCH]] : token)]
  llvm.intr.coro.resume %callee : !llvm.ptr
  // CHECK-NEXT: llvm.invoke @twice(%arg1) to ^bb4(%[[Y]] : i32) unwind ^bb3(%arg1 : i32) ["funclet"(%[[CATCH]] : token)]
  %z = llvm.invoke @twice(%x) to ^leave(%y : i32) unwind ^cleanup(%x : i32) : (i32) -> i32
^cleanup(%unused: i32):
  // CHECK: %[[CLEANUP:.*]] = llvm.cleanuppad
  %cp = llvm.cleanuppad within %p
  // CHECK-NEXT: llvm.call @work() ["funclet"(%[[CLEANUP]] : token)]
  llvm.call @work() ["funclet"(%p : token)] : () -> ()
  llvm.cleanupret %cp
^leave(%result: i32):
  llvm.catchret from %p to ^after
^after:
  // CHECK: llvm.call @work() : () -> ()
  llvm.call @work() ["funclet"(%p : token)] : () -> ()
  llvm.br ^done(%z : i32)
^dead:
  // CHECK: llvm.invoke @work() to ^bb6 unwind ^bb3(%arg1 : i32) ["funclet"(%[[CATCH]] : token)]
  llvm.invoke @work() to ^dead unwind ^cleanup(%x : i32) : () -> ()
^done(%value: i32):
  llvm.return %value : i32
}

// The function and its cleanup share a loop, and each gets its own. They still share the end.
// CHECK-LABEL: @shared
// CHECK:        llvm.invoke @work() to ^[[A:bb[0-9]+]](%arg0 : i32)
// CHECK:        %[[PAD:.*]] = llvm.cleanuppad
// CHECK-NEXT:   llvm.br ^[[B:bb[0-9]+]](%arg0 : i32)
// CHECK-NEXT: ^[[A]](%[[AN:[0-9]+]]: i32):
// CHECK-NEXT:   %[[AR:.*]] = llvm.call @twice(%[[AN]]) : (i32) -> i32
// CHECK-NEXT:   llvm.br ^[[A2:bb[0-9]+]]
// CHECK-NEXT: ^[[B]](%[[BN:[0-9]+]]: i32):
// CHECK-NEXT:   %[[BR:.*]] = llvm.call @twice(%[[BN]]) ["funclet"(%[[PAD]] : token)]
// CHECK-NEXT:   llvm.br ^[[B2:bb[0-9]+]]
// CHECK-NEXT: ^[[A2]]:
// CHECK-NEXT:   llvm.cond_br %arg1, ^[[A]](%[[AR]] : i32), ^[[END:bb[0-9]+]]
// CHECK-NEXT: ^[[B2]]:
// CHECK-NEXT:   llvm.cond_br %arg1, ^[[B]](%[[BR]] : i32), ^[[END]]
llvm.func @shared(%x: i32, %again: i1) attributes {personality = @__CxxFrameHandler3} {
  %none = llvm.mlir.none : token
  llvm.invoke @work() to ^loop(%x : i32) unwind ^cleanup : () -> ()
^cleanup:
  %cp = llvm.cleanuppad within %none
  llvm.br ^loop(%x : i32)
^loop(%n: i32):
  %next = llvm.call @twice(%n) : (i32) -> i32
  llvm.br ^latch
^latch:
  llvm.cond_br %again, ^loop(%next : i32), ^end
^end:
  llvm.unreachable
}
