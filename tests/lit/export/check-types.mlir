// The export check's rules for types.
// RUN: mlir-c-opt --verify-export --allow-unregistered-dialect --split-input-file \
// RUN:   --verify-diagnostics %s > /dev/null

// expected-error @+1 {{which LLVM doesn't have}}
llvm.mlir.global @g() : !llvm.struct<(index)>

// -----

// expected-error @+1 {{width must be from 1 to 2^23}}
llvm.func @f(i8388609)

// -----

// expected-error @+1 {{address space must be below 2^24}}
llvm.func @f(!llvm.ptr<16777216>)

// -----

// expected-error @+1 {{length must be from 1 to 2^20}}
llvm.func @f(vector<1048577xi8>)

// -----

// expected-error @+1 {{which contains itself}}
llvm.mlir.global @g() : !llvm.struct<"s", (struct<"s">)>

// -----

// expected-error @+1 {{can't put in a row}}
llvm.mlir.global @g() : !llvm.array<2 x x86_amx>

// -----

// expected-error @+1 {{which takes a label}}
llvm.func @f(!llvm.label)

// -----

// expected-error @+1 {{parameters are not those of the target}}
llvm.func @f(!llvm.target<"aarch64.svcount", 1>)

// -----

llvm.func @f() {
  // expected-error @+1 {{which no value can have}}
  %0 = llvm.mlir.undef : !llvm.metadata
  llvm.return
}

// -----

llvm.func @f(%n: i32) {
  // expected-error @+1 {{needs the size of}}
  %0 = llvm.alloca %n x !llvm.struct<"o", opaque> : (i32) -> !llvm.ptr
  llvm.return
}

// -----

llvm.func @f(%p: !llvm.ptr) {
  // expected-error @+1 {{needs the size of}}
  %0 = llvm.load %p : !llvm.ptr -> !llvm.struct<(vector<[1]xi8>, i8)>
  llvm.return
}

// -----

// expected-error @+1 {{which no global can have}}
llvm.mlir.global @g() : vector<[2]xi8>

// -----

// expected-error @+1 {{which only an intrinsic may}}
llvm.func @f(!llvm.metadata)

// -----

llvm.func @f() {
  // expected-error @+1 {{which has none}}
  %0 = llvm.mlir.zero : !llvm.x86_amx
  llvm.return
}

// -----

// expected-error @+1 {{which takes an opaque struct}}
llvm.func @f(!llvm.struct<"o", opaque>)
