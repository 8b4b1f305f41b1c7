// A callee may change its copy of an argument, and may get the same memory for its result.
// RUN: mlir-c-run %s
// RUN: mlir-c-opt %s --inline --sroa --mem2reg --sccp --canonicalize | tee %t.mlir | FileCheck %s
// RUN: mlir-c-run %t.mlir

// CHECK-NOT: @by_value
// CHECK-NOT: @llvm_copy
// CHECK-NOT: @fails
// CHECK-LABEL: @main
// CHECK: llvm.call @c_copy
// CHECK: llvm.call @swapped
// CHECK-NOT: llvm.call

!triple = !llvm.struct<(i64, i64, i64)>

module attributes {llvm.target_triple = "x86_64-unknown-linux-gnu"} {
  llvm.func internal @by_value(%t: !triple) -> !triple attributes {abi.c} {
    %last = llvm.extractvalue %t[2] : !triple
    %r = llvm.insertvalue %last, %t[0] : !triple
    llvm.return %r : !triple
  }

  llvm.func internal @llvm_copy(%p: !llvm.ptr {llvm.byval = !triple}) {
    %zeros = llvm.mlir.zero : !triple
    llvm.store %zeros, %p : !triple, !llvm.ptr
    llvm.return
  }

  llvm.func internal @c_copy(%p: !llvm.ptr {abi.byval = !triple}) attributes {abi.c} {
    %zeros = llvm.mlir.zero : !triple
    llvm.store %zeros, %p : !triple, !llvm.ptr
    llvm.return
  }

  llvm.func internal @swapped(%to: !llvm.ptr {abi.sret = !triple},
                              %from: !llvm.ptr {abi.byval = !triple}) attributes {abi.c} {
    %from1 = llvm.getelementptr %from[0, 1] : (!llvm.ptr) -> !llvm.ptr, !triple
    %to1 = llvm.getelementptr %to[0, 1] : (!llvm.ptr) -> !llvm.ptr, !triple
    %second = llvm.load %from1 : !llvm.ptr -> i64
    llvm.store %second, %to : i64, !llvm.ptr
    %first = llvm.load %from : !llvm.ptr -> i64
    llvm.store %first, %to1 : i64, !llvm.ptr
    llvm.return
  }

  llvm.func internal @fails(%error: !llvm.ptr {llvm.passthrough = ["swifterror"]}) {
    %null = llvm.mlir.zero : !llvm.ptr
    llvm.store %null, %error : !llvm.ptr, !llvm.ptr
    llvm.return
  }

  // (1, 2, 3) becomes (3, 2, 3), and then starts with (2, 3).
  llvm.func @main() -> i32 {
    %one = llvm.mlir.constant(1 : i32) : i32
    %three = llvm.mlir.constant(3 : i64) : i64
    %start = llvm.mlir.constant([1 : i64, 2 : i64, 3 : i64]) : !triple
    %slot = llvm.alloca %one x !triple : (i32) -> !llvm.ptr
    %error = llvm.alloca %one x !llvm.ptr {llvm.swifterror} : (i32) -> !llvm.ptr
    %changed = llvm.call @by_value(%start) : (!triple) -> !triple
    llvm.store %changed, %slot : !triple, !llvm.ptr
    llvm.call @llvm_copy(%slot) : (!llvm.ptr) -> ()
    llvm.call @c_copy(%slot) : (!llvm.ptr) -> ()
    llvm.call @swapped(%slot, %slot) : (!llvm.ptr, !llvm.ptr) -> ()
    llvm.call @fails(%error) : (!llvm.ptr {llvm.passthrough = ["swifterror"]}) -> ()
    %end = llvm.load %slot : !llvm.ptr -> !triple
    %second = llvm.extractvalue %end[1] : !triple
    %wrong = llvm.icmp "ne" %second, %three : i64
    %status = llvm.zext %wrong : i1 to i32
    llvm.return %status : i32
  }
}
