// The five funclet ops, with values on their edges, and pads that are used ahead of themselves.
// RUN: mlir-c-translate --to-llvmir %s | FileCheck %s

llvm.func @__CxxFrameHandler3(...) -> i32
llvm.func @work(i32)

// CHECK-LABEL: define i32 @all(
// CHECK: %[[X:.*]] = phi i32 [ %0, %{{.*}} ]
// CHECK-NEXT: %[[CLEANUP:.*]] = cleanuppad within none [i32 %[[X]]]
// CHECK-NEXT: call void @work(i32 %[[X]]) [ "funclet"(token %[[CLEANUP]]) ]
// CHECK-NEXT: cleanupret from %[[CLEANUP]] unwind label
// CHECK: %[[Y:.*]] = phi i32 [ %[[X]], %{{.*}} ]
// CHECK-NEXT: %[[SWITCH:.*]] = catchswitch within none [label %{{.*}}] unwind to caller
// CHECK: %[[CATCH:.*]] = catchpad within %[[SWITCH]] [ptr null, i32 64, ptr null]
// CHECK-NEXT: catchret from %[[CATCH]] to label
// CHECK: phi i32 {{.*}}[ %[[Y]], %{{.*}} ]
llvm.func @all(%a: i32) -> i32 attributes {personality = @__CxxFrameHandler3} {
  %none = llvm.mlir.none : token
  llvm.invoke @work(%a) to ^end(%a : i32) unwind ^cleanup(%a : i32) : (i32) -> ()
^cleanup(%x: i32):
  %cleanup = llvm.cleanuppad within %none [%x : i32]
  llvm.call @work(%x) ["funclet"(%cleanup : token)] : (i32) -> ()
  llvm.cleanupret %cleanup unwind ^dispatch(%x : i32)
^dispatch(%y: i32):
  %switch = llvm.catchswitch within %none [^handler] unwind to caller
^handler:
  %null = llvm.mlir.zero : !llvm.ptr
  %all = llvm.mlir.constant(64 : i32) : i32
  %catch = llvm.catchpad within %switch [%null, %all, %null : !llvm.ptr, i32, !llvm.ptr]
  llvm.catchret from %catch to ^end(%y : i32)
^end(%r: i32):
  llvm.return %r : i32
}

// CHECK-LABEL: define void @dead(
// CHECK: cleanupret from %[[PAD:.*]] unwind to caller
// CHECK: %[[PAD]] = cleanuppad within none []
llvm.func @dead() attributes {personality = @__CxxFrameHandler3} {
  llvm.return
^leave:
  llvm.cleanupret %pad
^enter:
  %none = llvm.mlir.none : token
  %pad = llvm.cleanuppad within %none
  llvm.br ^leave
}
