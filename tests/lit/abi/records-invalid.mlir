// RUN: mlir-c-opt --lower-c-abi --split-input-file --verify-diagnostics %s

!pair = !llvm.struct<(i32, i32)>
module attributes {llvm.target_triple = "aarch64-linux-gnu"} {
  // expected-error @below {{argument 0 is a non-trivial class, which as a value would be moved as bytes}}
  llvm.func @a(!pair {abi.nontrivial}) attributes {abi.c}
  // expected-error @below {{the result is a non-trivial class}}
  llvm.func @b() -> (!pair {abi.nontrivial}) attributes {abi.c}
  // expected-error @below {{has no effect without 'abi.nontrivial'}}
  llvm.func @c(!pair {abi.movable}) attributes {abi.c}
  // expected-error @below {{so it must be an '!llvm.ptr'}}
  llvm.func @d(i64 {abi.byval = !pair}) attributes {abi.c}
  // expected-error @below {{points to no record}}
  llvm.func @e(!llvm.ptr {abi.byval = i32}) attributes {abi.c}
  // expected-error @below {{belongs on the first argument of a function with no result}}
  llvm.func @f(i32, !llvm.ptr {abi.sret = !pair}) attributes {abi.c}
  // expected-error @below {{belongs on the first argument of a function with no result}}
  llvm.func @g(!llvm.ptr {abi.sret = !pair}) -> i32 attributes {abi.c}
  // expected-error @below {{the result can't be in memory}}
  llvm.func @h() -> (!llvm.ptr {abi.sret = !pair}) attributes {abi.c}
  // expected-error @below {{field 1 of argument 0 is at offset 32 in LLVM and 16 in C}}
  llvm.func @i(!llvm.ptr {abi.byval = !llvm.struct<(i8, vector<8xf32>)>}) attributes {abi.c}
}

// -----

!pair = !llvm.struct<(i32, i32)>
module attributes {llvm.target_triple = "i686-pc-windows-msvc"} {
  // expected-error @below {{a non-trivial class, which LLVM would copy as bytes on this target}}
  llvm.func @f(!llvm.ptr {abi.byval = !pair, abi.nontrivial}) attributes {abi.c}
}
