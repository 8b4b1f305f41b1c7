// RUN: mlir-c-translate --to-llvmir --split-input-file --verify-diagnostics %s

// The order of an address outside its global depends on where the global is.
module attributes {llvm.target_triple = "x86_64-linux"} {
llvm.mlir.global @a(dense<0> : tensor<4xi32>) : !llvm.array<4 x i32>
llvm.mlir.global @before() : i1 {
  %a = llvm.mlir.addressof @a : !llvm.ptr
  %p = llvm.getelementptr %a[-1] : (!llvm.ptr) -> !llvm.ptr, i32
  // expected-error @below {{has no constant form in LLVM IR}}
  %r = llvm.icmp "ult" %p, %a : !llvm.ptr
  llvm.return %r : i1
}
}

// -----

module attributes {llvm.target_triple = "x86_64-linux"} {
llvm.mlir.global @a(dense<0> : tensor<4xi32>) : !llvm.array<4 x i32>
llvm.mlir.global @after() : i1 {
  %a = llvm.mlir.addressof @a : !llvm.ptr
  %p = llvm.getelementptr %a[5] : (!llvm.ptr) -> !llvm.ptr, i32
  // expected-error @below {{has no constant form in LLVM IR}}
  %r = llvm.icmp "ugt" %p, %a : !llvm.ptr
  llvm.return %r : i1
}
}

// -----

// A global may lie across the sign boundary.
module attributes {llvm.target_triple = "i686-linux"} {
llvm.mlir.global @a(dense<0> : tensor<4xi32>) : !llvm.array<4 x i32>
llvm.mlir.global @signed() : i1 {
  %a = llvm.mlir.addressof @a : !llvm.ptr
  %p = llvm.getelementptr %a[1] : (!llvm.ptr) -> !llvm.ptr, i32
  // expected-error @below {{has no constant form in LLVM IR}}
  %r = llvm.icmp "sgt" %p, %a : !llvm.ptr
  llvm.return %r : i1
}
}

// -----

// A pointer here is no plain number.
module attributes {llvm.target_triple = "amdgcn-amd-amdhsa"} {
llvm.mlir.global @a(dense<0> : tensor<4xi32>) {addr_space = 7 : i32} : !llvm.array<4 x i32>
llvm.mlir.global @fat() : i1 {
  %a = llvm.mlir.addressof @a : !llvm.ptr<7>
  %p = llvm.getelementptr %a[1] : (!llvm.ptr<7>) -> !llvm.ptr<7>, i32
  // expected-error @below {{has no constant form in LLVM IR}}
  %r = llvm.icmp "ugt" %p, %a : !llvm.ptr<7>
  llvm.return %r : i1
}
}

// -----

// With no layout, a size is no number.
llvm.mlir.global @square() : i64 {
  %z = llvm.mlir.zero : !llvm.ptr
  %p = llvm.getelementptr %z[1] : (!llvm.ptr) -> !llvm.ptr, !llvm.ptr
  %n = llvm.ptrtoint %p : !llvm.ptr to i64
  // expected-error @below {{is a constant only where the data layout is known}}
  %r = llvm.mul %n, %n : i64
  llvm.return %r : i64
}

// -----

module attributes {llvm.target_triple = "z80-none-elf"} {
llvm.mlir.global @square() : i64 {
  %z = llvm.mlir.zero : !llvm.ptr
  %p = llvm.getelementptr %z[1] : (!llvm.ptr) -> !llvm.ptr, !llvm.ptr
  %n = llvm.ptrtoint %p : !llvm.ptr to i64
  // expected-error @below {{is a constant only where the data layout is known}}
  %r = llvm.mul %n, %n : i64
  llvm.return %r : i64
}
}

// -----

module attributes {dlti.dl_spec = #dlti.dl_spec<"dlti.endianness" = "little">} {
llvm.mlir.global @square() : i64 {
  %z = llvm.mlir.zero : !llvm.ptr
  %p = llvm.getelementptr %z[1] : (!llvm.ptr) -> !llvm.ptr, !llvm.ptr
  %n = llvm.ptrtoint %p : !llvm.ptr to i64
  // expected-error @below {{is a constant only where the data layout is known}}
  %r = llvm.mul %n, %n : i64
  llvm.return %r : i64
}
}

// -----

// Nor is the byte order known.
llvm.mlir.global @bytes() : i32 {
  %v = llvm.mlir.constant(dense<[1, 2]> : vector<2xi16>) : vector<2xi16>
  %n = llvm.bitcast %v : vector<2xi16> to i32
  // expected-error @below {{is a constant only where the data layout is known}}
  %r = llvm.mul %n, %n : i32
  llvm.return %r : i32
}
