// What an op that states no alignment gets where the layout is unknown.
// RUN: split-file %s %t
// RUN: mlir-c-translate --mlir-to-llvmir %t/slots.mlir | FileCheck %s --check-prefix=SLOTS
// RUN: mlir-c-translate --mlir-to-llvmir %t/accesses.mlir | FileCheck %s --check-prefix=ACCESSES

//--- slots.mlir
// SLOTS: alloca i32, i32 %0, align 4
// SLOTS: alloca { i8, [2 x i128] }, i32 %0, align 16
// SLOTS: alloca i128, i32 %0, align 2
llvm.func @f(%n: i32) {
  %a = llvm.alloca %n x i32 : (i32) -> !llvm.ptr
  %b = llvm.alloca %n x !llvm.struct<(i8, array<2 x i128>)> : (i32) -> !llvm.ptr
  %c = llvm.alloca %n x i128 {alignment = 2} : (i32) -> !llvm.ptr
  llvm.return
}

//--- accesses.mlir
// ACCESSES: load ptr, ptr %0, align 1
// ACCESSES: store i32 %1, ptr %3, align 1
// ACCESSES: store i32 %1, ptr %0, align 2
// ACCESSES: atomicrmw add ptr %0, i32 %1 monotonic, align 4
module attributes {llvm.target_triple = "lanai"} {
  llvm.func @f(%p: !llvm.ptr, %n: i32) {
    %q = llvm.load %p : !llvm.ptr -> !llvm.ptr
    llvm.store %n, %q : i32, !llvm.ptr
    llvm.store %n, %p {alignment = 2} : i32, !llvm.ptr
    %old = llvm.atomicrmw add %p, %n monotonic : !llvm.ptr, i32
    llvm.return
  }
}
