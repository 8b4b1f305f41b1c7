// RUN: mlir-c-translate --to-llvmir %s | FileCheck %s
// Big-endian structs that don't fill their registers.
// CHECK: declare { i64, i64 } @ten([2 x i64])
// CHECK: declare i24 @three(i24)
module attributes {llvm.target_triple = "powerpc64-unknown-linux-musl"} {
  llvm.func @ten(!llvm.struct<(array<5 x i16>)>) -> (!llvm.struct<(array<5 x i16>)>) attributes {abi.c}
  llvm.func @three(!llvm.struct<(array<3 x i8>)>) -> (!llvm.struct<(array<3 x i8>)>) attributes {abi.c}
}
