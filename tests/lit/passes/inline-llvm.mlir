// RUN: mlir-c-opt --split-input-file --inline=default-pipeline=dce --verify-export %s | FileCheck %s

// A copy of a byval argument, an alloca behind the call that stays static, and no `tail`.
llvm.func @use(!llvm.ptr)
llvm.func internal @copies(%p: !llvm.ptr {llvm.byval = !llvm.array<4 x i32>, llvm.align = 32 : i64}, %c: i1) {
  llvm.cond_br %c, ^use, ^done
^use:
  llvm.call tail @use(%p) : (!llvm.ptr) -> ()
  llvm.br ^done
^done:
  llvm.return
}
// CHECK-NOT: @copies
// CHECK-LABEL: @by_value
// CHECK-DAG: llvm.alloca %{{.*}} x i64
// CHECK-DAG: %[[COPY:.*]] = llvm.alloca %{{.*}} x !llvm.array<4 x i32> {alignment = 32
// CHECK: llvm.intr.memcpy"(%[[COPY]], %arg0,
// CHECK: llvm.cond_br
// CHECK: llvm.call @use(%[[COPY]])
llvm.func @by_value(%p: !llvm.ptr, %c: i1) {
  llvm.call @copies(%p, %c) : (!llvm.ptr, i1) -> ()
  %one = llvm.mlir.constant(1 : i32) : i32
  %late = llvm.alloca %one x i64 : (i32) -> !llvm.ptr
  llvm.call @use(%late) : (!llvm.ptr) -> ()
  llvm.return
}

llvm.func internal @dynamic(%n: i32) {
  %p = llvm.alloca %n x i8 : (i32) -> !llvm.ptr
  llvm.call @use(%p) : (!llvm.ptr) -> ()
  llvm.return
}
// CHECK-LABEL: @brackets
// CHECK-NEXT: %[[STACK:.*]] = llvm.intr.stacksave
// CHECK-NEXT: llvm.alloca %arg0
// CHECK-NEXT: llvm.call @use(%{{.*}}) {no_unwind}
// CHECK-NEXT: llvm.intr.stackrestore %[[STACK]]
llvm.func @brackets(%n: i32) {
  llvm.call @dynamic(%n) {no_unwind} : (i32) -> ()
  llvm.return
}

// -----

// Each copy has its own scope. In a loop, one with no declaration promises nothing.
#domain = #llvm.alias_scope_domain<id = distinct[0]<>>
#scope = #llvm.alias_scope<id = distinct[1]<>, domain = #domain>
llvm.func internal @move(%from: !llvm.ptr, %to: !llvm.ptr) {
  %v = llvm.load %from {alias_scopes = [#scope]} : !llvm.ptr -> i32
  llvm.store %v, %to {noalias_scopes = [#scope]} : i32, !llvm.ptr
  llvm.return
}
// CHECK-LABEL: @scopes
// CHECK-NEXT: {alias_scopes = [#[[FIRST:.*]]]}
// CHECK-NEXT: {noalias_scopes = [#[[FIRST]]]}
// CHECK-NOT: #[[FIRST]]]
// CHECK: llvm.br
// CHECK-NOT: noalias_scopes
// CHECK: llvm.br
llvm.func @scopes(%a: !llvm.ptr, %b: !llvm.ptr) {
  llvm.call @move(%a, %b) : (!llvm.ptr, !llvm.ptr) -> ()
  llvm.call @move(%b, %a) : (!llvm.ptr, !llvm.ptr) -> ()
  llvm.br ^loop
^loop:
  llvm.call @move(%a, %b) : (!llvm.ptr, !llvm.ptr) -> ()
  llvm.br ^loop
}

// -----

llvm.func @work()
llvm.func @setjmp(!llvm.ptr) -> i32 attributes {passthrough = ["returns_twice"]}
llvm.func @plain() { llvm.return }
llvm.func @never() attributes {no_inline} { llvm.return }
llvm.func @always() attributes {always_inline} { llvm.return }
llvm.func weak @replaceable() { llvm.return }
llvm.func @wide() attributes {target_features = #llvm.target_features<["+avx"]>} { llvm.return }
llvm.func @collected() attributes {garbageCollector = "shadow-stack"} { llvm.return }
llvm.func @strict() attributes {passthrough = ["strictfp"]} { llvm.return }
llvm.func @together() attributes {convergent} { llvm.return }
llvm.func @coroutine() attributes {passthrough = ["presplitcoroutine"]} { llvm.return }
llvm.func @jumps() {
  llvm.call musttail @work() : () -> ()
  llvm.return
}
llvm.func @twice(%p: !llvm.ptr) {
  %0 = llvm.call @setjmp(%p) : (!llvm.ptr) -> i32
  llvm.return
}
llvm.func @variadic(%p: !llvm.ptr, ...) {
  llvm.intr.vastart %p : !llvm.ptr
  llvm.return
}
llvm.func @tagged() {
  llvm.br ^target
^target:
  llvm.blocktag <id = 0>
  llvm.return
}
llvm.func @escapes() {
  llvm.call_intrinsic "llvm.localescape"() : () -> ()
  llvm.return
}
llvm.func @recursive() {
  llvm.call @recursive() : () -> ()
  llvm.return
}

// CHECK-LABEL: @declined
// CHECK-COUNT-15: llvm.call
// CHECK-NEXT: llvm.return
llvm.func @declined(%p: !llvm.ptr) {
  llvm.call @never() : () -> ()
  llvm.call @plain() {no_inline} : () -> ()
  llvm.call @plain() ["deopt"()] : () -> ()
  llvm.call @replaceable() : () -> ()
  llvm.call @wide() : () -> ()
  llvm.call @collected() : () -> ()
  llvm.call @strict() : () -> ()
  llvm.call @together() : () -> ()
  llvm.call @coroutine() : () -> ()
  llvm.call @jumps() : () -> ()
  llvm.call @twice(%p) : (!llvm.ptr) -> ()
  llvm.call @variadic(%p) vararg(!llvm.func<void (ptr, ...)>) : (!llvm.ptr) -> ()
  llvm.call @tagged() : () -> ()
  llvm.call @escapes() : () -> ()
  llvm.call @recursive() : () -> ()
  llvm.return
}

// CHECK-LABEL: @unoptimized
// CHECK-NEXT: llvm.call @plain
// CHECK-NEXT: llvm.return
llvm.func @unoptimized() attributes {no_inline, optimize_none} {
  llvm.call @plain() : () -> ()
  llvm.call @always() : () -> ()
  llvm.call @never() {always_inline} : () -> ()
  llvm.return
}

// -----

// Landingpads get the caller's clauses, and `resume` goes on in the caller's pad.
!exception = !llvm.struct<(ptr, i32)>
llvm.func @__gxx_personality_v0(...) -> i32
llvm.func @other_personality(...) -> i32
llvm.func @work()
llvm.func @cleans_up() attributes {personality = @__gxx_personality_v0} {
  llvm.invoke @work() to ^done unwind ^pad : () -> ()
^pad:
  %e = llvm.landingpad cleanup : !exception
  llvm.resume %e : !exception
^done:
  llvm.call @work() : () -> ()
  llvm.return
}
// CHECK-LABEL: @catches
// CHECK: llvm.landingpad cleanup (catch
// CHECK-NEXT: llvm.br ^[[HANDLER:bb[0-9]+]](%arg0,
// CHECK: llvm.invoke @work() to ^{{.*}} unwind ^[[PAD:bb[0-9]+]](%arg0
// CHECK: ^[[PAD]](
// CHECK-NEXT: llvm.landingpad (catch
// CHECK-NEXT: llvm.br ^[[HANDLER]](
llvm.func @catches(%v: i32) -> i32 attributes {personality = @__gxx_personality_v0} {
  %null = llvm.mlir.zero : !llvm.ptr
  llvm.invoke @cleans_up() to ^done unwind ^pad(%v : i32) : () -> ()
^pad(%w: i32):
  %e = llvm.landingpad (catch %null : !llvm.ptr) : !exception
  llvm.return %w : i32
^done:
  llvm.return %v : i32
}
// CHECK-LABEL: @adopts() attributes {personality = @__gxx_personality_v0}
// CHECK: llvm.resume
llvm.func @adopts() {
  llvm.call @cleans_up() : () -> ()
  llvm.return
}
// CHECK-LABEL: @differs
// CHECK-NEXT: llvm.call @cleans_up
llvm.func @differs() attributes {personality = @other_personality} {
  llvm.call @cleans_up() : () -> ()
  llvm.return
}

// -----

// A try goes into a handler, but not into a cleanup.
llvm.func @__CxxFrameHandler3(...) -> i32
llvm.func @work()
llvm.func @tries() attributes {personality = @__CxxFrameHandler3} {
  %none = llvm.mlir.none : token
  %null = llvm.mlir.zero : !llvm.ptr
  %any = llvm.mlir.constant(64 : i32) : i32
  llvm.invoke @work() to ^done unwind ^dispatch : () -> ()
^dispatch:
  %s = llvm.catchswitch within %none [^handler] unwind to caller
^handler:
  %p = llvm.catchpad within %s [%null, %any, %null : !llvm.ptr, i32, !llvm.ptr]
  llvm.call @work() ["funclet"(%p : token)] : () -> ()
  llvm.catchret from %p to ^done
^done:
  llvm.return
}
// CHECK-LABEL: @funclets
// CHECK: %[[OUTER:.*]] = llvm.catchpad
// CHECK-NOT: @tries
// CHECK: llvm.invoke @work() {{.*}} ["funclet"(%[[OUTER]] : token)]
// CHECK: llvm.catchswitch within %[[OUTER]] [^{{.*}}] unwind ^[[CLEANUP:bb[0-9]+]]
// CHECK: %[[INNER:.*]] = llvm.catchpad
// CHECK-NEXT: llvm.invoke @work() to ^{{.*}} unwind ^[[CLEANUP]] ["funclet"(%[[INNER]] : token)]
// CHECK: llvm.cleanuppad
// CHECK-NEXT: llvm.call @tries
llvm.func @funclets() attributes {personality = @__CxxFrameHandler3} {
  %none = llvm.mlir.none : token
  %null = llvm.mlir.zero : !llvm.ptr
  %any = llvm.mlir.constant(64 : i32) : i32
  llvm.invoke @work() to ^done unwind ^dispatch : () -> ()
^dispatch:
  %s = llvm.catchswitch within %none [^handler] unwind ^cleanup
^handler:
  %p = llvm.catchpad within %s [%null, %any, %null : !llvm.ptr, i32, !llvm.ptr]
  llvm.invoke @tries() to ^caught unwind ^cleanup ["funclet"(%p : token)] : () -> ()
^caught:
  llvm.catchret from %p to ^done
^cleanup:
  %c = llvm.cleanuppad within %none
  llvm.call @tries() ["funclet"(%c : token)] : () -> ()
  llvm.cleanupret %c
^done:
  llvm.return
}
