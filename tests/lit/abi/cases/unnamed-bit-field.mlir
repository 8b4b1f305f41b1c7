// RUN: mlir-c-translate --to-llvmir %s | FileCheck %s
// As with GCC, an eightbyte that holds only an unnamed bit-field takes an integer register.
// CHECK: declare i64 @gap(i64, i64)
// CHECK: declare { i64, i64 } @wide()
module attributes {llvm.target_triple = "x86_64-unknown-linux-gnu"} {
  llvm.func @gap(!llvm.array<16 x i8> {abi.type = "struct { long long : 64; long long v; }"}) -> (i64) attributes {abi.c}
  llvm.func @wide() -> (!llvm.array<16 x i8> {abi.type = "struct { unsigned __int128 : 120; unsigned __int128 top : 8; }"}) attributes {abi.c}
}
