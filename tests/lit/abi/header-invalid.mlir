// RUN: mlir-c-translate --to-c-header --split-input-file --verify-diagnostics %s

// expected-error @below {{give the module an 'llvm.target_triple'}}
module {
  llvm.mlir.global @g(0 : i32) : i32
}

// -----

module attributes {llvm.target_triple = "x86_64-pc-windows-msvc"} {
  // expected-error @below {{argument 1 is an aggregate by value; mark the function 'abi.c'}}
  llvm.func @a(%x: i32, %y: !llvm.struct<(i32)>) { llvm.return }
  // expected-error @below {{argument 0 travels another way in C}}
  llvm.func @b(%x: i128) { llvm.return }
  // expected-error @below {{argument 0 has the type 'token', which C lacks}}
  llvm.func @c(%x: !llvm.token) { llvm.return }
  // expected-error @below {{field 1 of argument 0 is a scalable vector}}
  llvm.func @d(%x: !llvm.struct<(i32, vector<[2]xi64>)>) attributes {abi.c} { llvm.return }
  // expected-error @below {{it is an instance method}}
  llvm.func @e(%this: !llvm.ptr) attributes {abi.c, abi.instance_method} { llvm.return }
  // expected-error @below {{argument 0 is a non-trivial C++ class}}
  llvm.func @f(%x: !llvm.struct<(i32)> {abi.nontrivial, abi.movable}) attributes {abi.c} { llvm.return }
  // expected-error @below {{argument 0 has 'llvm.sret'}}
  llvm.func @g(%x: !llvm.ptr {llvm.sret = i32}) { llvm.return }
  // expected-error @below {{it has no argument ahead of '...'}}
  llvm.func @h(...) { llvm.return }
  // expected-error @below {{the result is not extended as C expects}}
  llvm.func @i(%x: i1) -> i1 { llvm.return %x : i1 }
  // expected-error @below {{field 1 of field 0 of its value is at offset 16 in LLVM and 8 in C}}
  llvm.mlir.global @j(#llvm.zero) : !llvm.struct<(struct<(i8, i65)>)>
  // expected-error @below {{it is not in address space 0}}
  llvm.mlir.global @k(0 : i32) {addr_space = 1 : i32} : i32
  // expected-error @below {{its value has 4 bytes in LLVM and 16 in C}}
  llvm.mlir.global @l(0 : i32) {abi.type = "struct { _Alignas(16) int x; }"} : i32
  // expected-error @below {{argument 0 counts on an extension that C doesn't make}}
  llvm.func @extended(%x: i8 {llvm.zeroext}) { llvm.return }
  // expected-error @below {{it is aligned to 4, and C assumes 16; raise its alignment}}
  llvm.mlir.global @loose(#llvm.zero) {alignment = 4 : i64} : !llvm.array<4 x i32>
  // expected-error @below {{it holds an integer that ends within a byte}}
  llvm.mlir.global @seven(0 : i7) : i7
  llvm.mlir.global internal @bytes(#llvm.zero) : !llvm.array<40 x i8>
  // expected-error @below {{it is aligned to 1, and C assumes 16; make it a global}}
  llvm.mlir.alias external @inside : !llvm.array<16 x i8> {
    %0 = llvm.mlir.addressof @bytes : !llvm.ptr
    %1 = llvm.getelementptr %0[3] : (!llvm.ptr) -> !llvm.ptr, i8
    llvm.return %1 : !llvm.ptr
  }

  // What the header doesn't declare may be anything.
  llvm.func internal @m(%x: !llvm.struct<(i32)>) { llvm.return }
  llvm.func @n(!llvm.struct<(i32)>)
}
