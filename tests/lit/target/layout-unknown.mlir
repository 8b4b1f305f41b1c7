// With no layout the offset stays symbolic, so the program reads the right field.
// RUN: mlir-c-translate --to-llvmir %s -o %t.ll
// RUN: FileCheck %s < %t.ll
// RUN: clang -w %t.ll -o %t
// RUN: %t || status=$?; test "$status" = 42
// CHECK-NOT: datalayout
// CHECK: @field = global ptr getelementptr ({ i32, i64 }, ptr @s, i32 0, i32 1)

llvm.mlir.global @s() : !llvm.struct<(i32, i64)> {
  %z = llvm.mlir.constant([1 : i32, 42 : i64]) : !llvm.struct<(i32, i64)>
  llvm.return %z : !llvm.struct<(i32, i64)>
}
llvm.mlir.global @field() : !llvm.ptr {
  %a = llvm.mlir.addressof @s : !llvm.ptr
  %p = llvm.getelementptr %a[0, 1] : (!llvm.ptr) -> !llvm.ptr, !llvm.struct<(i32, i64)>
  llvm.return %p : !llvm.ptr
}
llvm.func @main() -> i32 {
  %f = llvm.mlir.addressof @field : !llvm.ptr
  %p = llvm.load %f : !llvm.ptr -> !llvm.ptr
  %v = llvm.load %p : !llvm.ptr -> i32
  llvm.return %v : i32
}
