// Each use that a `swifterror` pointer may have.
// RUN: mlir-c-translate --to-llvmir %s | FileCheck %s

// CHECK-LABEL: define void @throws(ptr swifterror %0, ptr %1)
llvm.func @throws(%error: !llvm.ptr {llvm.passthrough = ["swifterror"]}, %thrown: !llvm.ptr) {
  // CHECK: store ptr %1, ptr %0
  llvm.store %thrown, %error : !llvm.ptr, !llvm.ptr
  // CHECK: call void @throws(ptr %0, ptr %1)
  llvm.call @throws(%error, %thrown) : (!llvm.ptr, !llvm.ptr) -> ()
  llvm.return
}

// CHECK-LABEL: define ptr @catches
llvm.func @catches(%callee: !llvm.ptr) -> !llvm.ptr {
  %one = llvm.mlir.constant(1 : i64) : i64
  // CHECK: %2 = alloca swifterror ptr
  %error = llvm.alloca %one x !llvm.ptr {llvm.swifterror} : (i64) -> !llvm.ptr
  // CHECK: call void %0(ptr swifterror %2)
  llvm.call %callee(%error) : !llvm.ptr, (!llvm.ptr {llvm.passthrough = ["swifterror"]}) -> ()
  // CHECK: load ptr, ptr %2
  %caught = llvm.load %error : !llvm.ptr -> !llvm.ptr
  llvm.return %caught : !llvm.ptr
}
