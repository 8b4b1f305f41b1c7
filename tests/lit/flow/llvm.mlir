// The rules of LLVM's addresses and aggregates. Those of its integers are checked with the algebra.
// RUN: mlir-c-opt %s --canonicalize | FileCheck %s
// RUN: env PYTHONPATH=%root/tests/support %python %S/Inputs/run_rules.py %s \
// RUN:   %root/dialects/llvm/ops/simplify.c -- --canonicalize
// RUN: env PYTHONPATH=%root/tests/support %python %S/Inputs/run_rules.py %s -- --sccp

!grid = !llvm.array<4 x array<3 x i32>>
!nested = !llvm.struct<(i32, struct<(i32, i32)>)>

// An index is signed, however narrow it is.
// CHECK-LABEL: @getelementptr_takes_constants(
// CHECK: llvm.getelementptr %{{.*}}[-2, %arg0, -1]
// CHECK: llvm.getelementptr %{{.*}}[%{{.*}}, 1]
llvm.func @getelementptr_takes_constants(%a: i32, %b: i32) -> i32 {
  %back = llvm.mlir.constant(254 : i8) : i8
  %true = llvm.mlir.constant(true) : i1
  %one = llvm.mlir.constant(1 : i64) : i64
  %far = llvm.mlir.constant(268435456 : i64) : i64
  %base = llvm.inttoptr %b : i32 to !llvm.ptr
  %p = llvm.getelementptr %base[%back, %a, %true] : (!llvm.ptr, i8, i32, i1) -> !llvm.ptr, !grid
  %q = llvm.getelementptr %p[%far, %one] : (!llvm.ptr, i64, i64) -> !llvm.ptr, !llvm.array<3 x i8>
  %r = llvm.ptrtoint %q : !llvm.ptr to i32
  llvm.return %r : i32
}

// CHECK-LABEL: @getelementptr_of_zeros(
// CHECK: llvm.getelementptr %{{.*}}[0, 0, %arg0]
// CHECK-NOT: llvm.getelementptr
llvm.func @getelementptr_of_zeros(%a: i32, %b: i32) -> i32 {
  %zero = llvm.mlir.zero : i64
  %base = llvm.inttoptr %b : i32 to !llvm.ptr
  %p = llvm.getelementptr %base[0, %zero, %a] : (!llvm.ptr, i64, i32) -> !llvm.ptr, !grid
  %q = llvm.getelementptr %p[%zero, 0] : (!llvm.ptr, i64) -> !llvm.ptr, !grid
  %r = llvm.ptrtoint %q : !llvm.ptr to i32
  llvm.return %r : i32
}

// CHECK-LABEL: @addrspacecast_to_itself(
// CHECK-COUNT-2: llvm.addrspacecast
// CHECK-NOT: llvm.addrspacecast
llvm.func @addrspacecast_to_itself(%a: i32, %b: i32) -> i32 {
  %p = llvm.inttoptr %a : i32 to !llvm.ptr
  %same = llvm.addrspacecast %p : !llvm.ptr to !llvm.ptr
  %away = llvm.addrspacecast %same : !llvm.ptr to !llvm.ptr<1>
  %back = llvm.addrspacecast %away : !llvm.ptr<1> to !llvm.ptr
  %r = llvm.ptrtoint %back : !llvm.ptr to i32
  llvm.return %r : i32
}

// The last insertion that overlaps a member decides, be it of the member, a part or the whole.
// CHECK-LABEL: @extractvalue_of_insertions(
// CHECK-COUNT-2: llvm.extractvalue
// CHECK-NEXT: llvm.sub %{{.*}}, %arg1
// CHECK-NEXT: llvm.return
llvm.func @extractvalue_of_insertions(%a: i32, %b: i32) -> i32 {
  %zeros = llvm.mlir.zero : !nested
  %0 = llvm.insertvalue %a, %zeros[1, 0] : !nested
  %zero = llvm.extractvalue %0[1, 1] : !nested
  %pair = llvm.extractvalue %0[1] : !nested
  %1 = llvm.insertvalue %b, %0[1, 0] : !nested
  %2 = llvm.insertvalue %pair, %1[1] : !nested
  %3 = llvm.insertvalue %b, %2[0] : !nested
  %x = llvm.extractvalue %3[1, 0] : !nested
  %y = llvm.extractvalue %3[0] : !nested
  %difference = llvm.sub %x, %y : i32
  %r = llvm.add %difference, %zero : i32
  llvm.return %r : i32
}

llvm.func @first(%s: !nested) -> i32 {
  %r = llvm.extractvalue %s[0] : !nested
  llvm.return %r : i32
}

llvm.func @make(%a: i32, %b: i32) -> !nested {
  %zeros = llvm.mlir.zero : !nested
  %0 = llvm.insertvalue %a, %zeros[0] : !nested
  %1 = llvm.insertvalue %b, %0[1, 0] : !nested
  llvm.return %1 : !nested
}

// Only a member that goes back to its own place changes nothing.
// CHECK-LABEL: @insertvalue_of_a_member(
// CHECK-COUNT-2: llvm.insertvalue
// CHECK-NOT: llvm.insertvalue
llvm.func @insertvalue_of_a_member(%a: i32, %b: i32) -> i32 {
  %s = llvm.call @make(%a, %b) : (i32, i32) -> !nested
  %t = llvm.call @make(%b, %a) : (i32, i32) -> !nested
  %own = llvm.extractvalue %s[0] : !nested
  %other = llvm.extractvalue %s[1, 0] : !nested
  %same = llvm.insertvalue %own, %s[0] : !nested
  %moved = llvm.insertvalue %other, %same[0] : !nested
  %copied = llvm.insertvalue %own, %t[0] : !nested
  %x = llvm.call @first(%moved) : (!nested) -> i32
  %y = llvm.call @first(%copied) : (!nested) -> i32
  %r = llvm.sub %x, %y : i32
  llvm.return %r : i32
}
