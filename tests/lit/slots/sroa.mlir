// RUN: mlir-c-opt --split-input-file --sroa --mem2reg %s | FileCheck %s

// Members that are named by their types need no layout.
// CHECK-LABEL: @members
// CHECK-NOT: alloca
// CHECK: llvm.return %arg1
llvm.func @members(%a: i8, %b: !llvm.ptr) -> !llvm.ptr {
  %one = llvm.mlir.constant(1 : i32) : i32
  %slot = llvm.alloca %one x !llvm.struct<(i8, array<2 x ptr>)> : (i32) -> !llvm.ptr
  llvm.store %a, %slot : i8, !llvm.ptr
  %array = llvm.getelementptr %slot[0, 1] : (!llvm.ptr) -> !llvm.ptr, !llvm.struct<(i8, array<2 x ptr>)>
  %last = llvm.getelementptr %array[0, %one] : (!llvm.ptr, i32) -> !llvm.ptr, !llvm.array<2 x ptr>
  llvm.store %b, %last : !llvm.ptr, !llvm.ptr
  %r = llvm.load %last : !llvm.ptr -> !llvm.ptr
  llvm.return %r : !llvm.ptr
}

// CHECK-LABEL: @stay
// CHECK-COUNT-3: llvm.alloca {{.*}} x !llvm.array<3 x i32>
llvm.func @stay(%i: i32) {
  %one = llvm.mlir.constant(1 : i32) : i32
  %by_bytes = llvm.alloca %one x !llvm.array<3 x i32> : (i32) -> !llvm.ptr
  %past_the_end = llvm.alloca %one x !llvm.array<3 x i32> : (i32) -> !llvm.ptr
  %by_variable = llvm.alloca %one x !llvm.array<3 x i32> : (i32) -> !llvm.ptr
  %a = llvm.getelementptr %by_bytes[4] : (!llvm.ptr) -> !llvm.ptr, i8
  %b = llvm.getelementptr %past_the_end[0, 7] : (!llvm.ptr) -> !llvm.ptr, !llvm.array<3 x i32>
  %c = llvm.getelementptr %by_variable[0, %i] : (!llvm.ptr, i32) -> !llvm.ptr, !llvm.array<3 x i32>
  llvm.store %i, %a : i32, !llvm.ptr
  llvm.store %i, %b : i32, !llvm.ptr
  llvm.store %i, %c : i32, !llvm.ptr
  llvm.return
}

// CHECK-LABEL: @empty
// CHECK-NOT: alloca
// CHECK: llvm.mlir.undef : !llvm.struct<()>
llvm.func @empty() -> !llvm.struct<()> {
  %one = llvm.mlir.constant(1 : i32) : i32
  %slot = llvm.alloca %one x !llvm.struct<()> : (i32) -> !llvm.ptr
  %v = llvm.load %slot : !llvm.ptr -> !llvm.struct<()>
  llvm.return %v : !llvm.struct<()>
}

// -----

module attributes {llvm.data_layout = "E-ni:1"} {
  // CHECK-LABEL: @first_byte
  // CHECK: %[[BY:.*]] = llvm.mlir.constant(24 : i32)
  // CHECK: %[[HIGH:.*]] = llvm.lshr %arg0, %[[BY]]
  // CHECK: %[[BYTE:.*]] = llvm.trunc %[[HIGH]] : i32 to i8
  // CHECK: llvm.return %[[BYTE]]
  llvm.func @first_byte(%a: i32) -> i8 {
    %one = llvm.mlir.constant(1 : i32) : i32
    %slot = llvm.alloca %one x i32 : (i32) -> !llvm.ptr
    llvm.store %a, %slot : i32, !llvm.ptr
    %r = llvm.load %slot : !llvm.ptr -> i8
    llvm.return %r : i8
  }

  // CHECK-LABEL: @not_a_number
  // CHECK: llvm.alloca
  llvm.func @not_a_number(%p: !llvm.ptr<1>) -> i64 {
    %one = llvm.mlir.constant(1 : i32) : i32
    %slot = llvm.alloca %one x i64 : (i32) -> !llvm.ptr
    llvm.store %p, %slot : !llvm.ptr<1>, !llvm.ptr
    %r = llvm.load %slot : !llvm.ptr -> i64
    llvm.return %r : i64
  }

  // A union may keep data in what its type calls padding.
  // CHECK-LABEL: @padding
  // CHECK-NOT: alloca
  // CHECK: llvm.store {{.*}} : i8, !llvm.ptr
  // CHECK: llvm.store {{.*}} {alignment = 1 : i64} : i24, !llvm.ptr
  // CHECK: llvm.store {{.*}} : i32, !llvm.ptr
  llvm.func @padding(%from: !llvm.ptr, %to: !llvm.ptr) {
    %one = llvm.mlir.constant(1 : i32) : i32
    %size = llvm.mlir.constant(8 : i32) : i32
    %slot = llvm.alloca %one x !llvm.struct<(i8, i32)> : (i32) -> !llvm.ptr
    "llvm.intr.memcpy"(%slot, %from, %size) <{isVolatile = false}> : (!llvm.ptr, !llvm.ptr, i32) -> ()
    "llvm.intr.memcpy"(%to, %slot, %size) <{isVolatile = false}> : (!llvm.ptr, !llvm.ptr, i32) -> ()
    llvm.return
  }
}
