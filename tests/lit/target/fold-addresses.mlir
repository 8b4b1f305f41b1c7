// Two addresses in one global compare, and differ, by a constant only where that is certain.
// RUN: mlir-c-translate --to-llvmir %s | FileCheck %s

module attributes {llvm.target_triple = "i686-linux"} {
llvm.mlir.global @a(dense<0> : tensor<4xi32>) : !llvm.array<4 x i32>

// CHECK: @inside = global i1 true
llvm.mlir.global @inside() : i1 {
  %a = llvm.mlir.addressof @a : !llvm.ptr
  %p = llvm.getelementptr %a[1] : (!llvm.ptr) -> !llvm.ptr, i32
  %r = llvm.icmp "ugt" %p, %a : !llvm.ptr
  llvm.return %r : i1
}

// CHECK: @at_the_end = global i1 false
llvm.mlir.global @at_the_end() : i1 {
  %a = llvm.mlir.addressof @a : !llvm.ptr
  %p = llvm.getelementptr %a[4] : (!llvm.ptr) -> !llvm.ptr, i32
  %r = llvm.icmp "ule" %p, %a : !llvm.ptr
  llvm.return %r : i1
}

// CHECK: @promised_inside = global i1 true
llvm.mlir.global @promised_inside() : i1 {
  %a = llvm.mlir.addressof @a : !llvm.ptr
  %p = llvm.getelementptr inbounds %a[-1] : (!llvm.ptr) -> !llvm.ptr, i32
  %r = llvm.icmp "ult" %p, %a : !llvm.ptr
  llvm.return %r : i1
}

// CHECK: @unequal_outside = global i1 true
llvm.mlir.global @unequal_outside() : i1 {
  %a = llvm.mlir.addressof @a : !llvm.ptr
  %p = llvm.getelementptr %a[-1] : (!llvm.ptr) -> !llvm.ptr, i32
  %r = llvm.icmp "ne" %p, %a : !llvm.ptr
  llvm.return %r : i1
}

// CHECK: @equal_after_wrapping = global i1 true
llvm.mlir.global @equal_after_wrapping() : i1 {
  %a = llvm.mlir.addressof @a : !llvm.ptr
  %i = llvm.mlir.constant(1073741824 : i32) : i32
  %p = llvm.getelementptr %a[%i] : (!llvm.ptr, i32) -> !llvm.ptr, i32
  %r = llvm.icmp "eq" %p, %a : !llvm.ptr
  llvm.return %r : i1
}

// CHECK: @same_signed = global i1 true
llvm.mlir.global @same_signed() : i1 {
  %a = llvm.mlir.addressof @a : !llvm.ptr
  %p = llvm.getelementptr %a[0] : (!llvm.ptr) -> !llvm.ptr, i32
  %r = llvm.icmp "sge" %p, %a : !llvm.ptr
  llvm.return %r : i1
}

// CHECK: @wide_inside = global i64 8
llvm.mlir.global @wide_inside() : i64 {
  %a = llvm.mlir.addressof @a : !llvm.ptr
  %p = llvm.getelementptr %a[2] : (!llvm.ptr) -> !llvm.ptr, i32
  %x = llvm.ptrtoint %p : !llvm.ptr to i64
  %y = llvm.ptrtoint %a : !llvm.ptr to i64
  %r = llvm.sub %x, %y : i64
  llvm.return %r : i64
}

// CHECK: @wide_outside = global i64 sub (
llvm.mlir.global @wide_outside() : i64 {
  %a = llvm.mlir.addressof @a : !llvm.ptr
  %p = llvm.getelementptr %a[-2] : (!llvm.ptr) -> !llvm.ptr, i32
  %x = llvm.ptrtoint %p : !llvm.ptr to i64
  %y = llvm.ptrtoint %a : !llvm.ptr to i64
  %r = llvm.sub %x, %y : i64
  llvm.return %r : i64
}
}
