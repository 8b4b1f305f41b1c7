// What would get a wrong meaning on its target.
// RUN: mlir-c-translate --mlir-to-llvmir --split-input-file --verify-diagnostics %s

// expected-error @below {{has a big-endian data layout, but the triple 'x86_64-linux-gnu' is not}}
module attributes {llvm.target_triple = "x86_64-linux-gnu", llvm.data_layout = "E"} {}

// -----

// expected-error @below {{has a data layout with 64-bit pointers, but those of the triple 'i686-linux-gnu' have 32 bits}}
module attributes {llvm.target_triple = "i686-linux-gnu", llvm.data_layout = "e-i64:64"} {}

// -----

// expected-error @below {{has a little-endian data layout}}
module attributes {llvm.target_triple = "s390x-linux-gnu",
                   dlti.dl_spec = #dlti.dl_spec<"dlti.endianness" = "little">} {}

// -----

module attributes {llvm.target_triple = "lanai"} {
  llvm.func @f(%p: !llvm.ptr) {
    // expected-error @below {{the size of this target's pointers is unknown}}
    %old = llvm.atomicrmw xchg %p, %p monotonic : !llvm.ptr, !llvm.ptr
    llvm.return
  }
}

// -----

// These are the bits of 1.0, and of the pair that is nearest to 0.1.
llvm.mlir.global @one(0x3FF0000000000000 : f128) : !llvm.ppc_fp128
llvm.mlir.global @tenth(0xBC5999999999999A3FB999999999999A : f128) : !llvm.ppc_fp128
// expected-error @below {{a !llvm.ppc_fp128 is the sum of two doubles}}
llvm.mlir.global @value(1.0 : f128) : !llvm.ppc_fp128
// expected-error @below {{a !llvm.ppc_fp128 is the sum of two doubles}}
llvm.mlir.global @values(dense<[0.0, 0.1]> : tensor<2xf128>) : !llvm.array<2 x !llvm.ppc_fp128>
