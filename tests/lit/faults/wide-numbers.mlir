// A number that is too wide for its place is never cut in silence.
// RUN: mlir-c-opt --split-input-file --verify-diagnostics --verify-export %s | FileCheck %s

// CHECK: @wider_type() vscale_range(1, -2147483648)
llvm.func @wider_type() attributes {
  vscale_range = #llvm.vscale_range<minRange = 1 : i8, maxRange = 2147483648 : i65>
} { llvm.return }

llvm.func @either_sign(%x: i8) {
  // CHECK: -128: ^bb1,
  // CHECK-NEXT: -1: ^bb1
  llvm.switch %x : i8, ^end [-128: ^end, 255: ^end]
^end:
  %0 = llvm.mlir.constant(-9223372036854775808 : i200) : i64
  %1 = llvm.mlir.constant(18446744073709551615 : i200) : i64
  %2 = llvm.mlir.constant(-1 : i128) : i1
  %3 = llvm.mlir.constant(-1 : i129) : i128
  llvm.return
}

// -----

// expected-error @below {{doesn't fit the type i64}}
llvm.mlir.global @a(18446744073709551616 : i128) : i64
// expected-error @below {{doesn't fit the type i64}}
llvm.mlir.global @b(-9223372036854775809 : i65) : i64
// expected-error @below {{doesn't fit the type i8}}
llvm.mlir.global @c(0x100000000000000000000000000000001 : i200) : i8
// expected-error @below {{doesn't fit the type i8}}
llvm.mlir.global @d(65535 : ui16) : i8

// -----

llvm.func @f(%x: i8) {
  // expected-error @below {{doesn't fit in i8}}
  llvm.switch %x : i8, ^end [256: ^end]
^end:
  llvm.return
}

// -----

func.func @f(%x: i8) {
  // expected-error @below {{doesn't fit in i8}}
  cf.switch %x : i8, [default: ^end, -129: ^end]
^end:
  return
}

// -----

// expected-error @below {{expected an integer from 0 to 4294967295}}
llvm.func @f() vscale_range(1, 4294967300) { llvm.return }

// -----

// expected-error @below {{an integer that fits in 32 bits}}
#range = #llvm.vscale_range<minRange = 1, maxRange = 4294967300>

// -----

// expected-error @below {{an integer that fits in 32 bits}}
#unroll = #llvm.loop_unroll<count = 4294967300>

// -----

// expected-error @below {{must be within 64 bits}}
llvm.func @f(!llvm.ptr {llvm.dereferenceable = 18446744073709551624 : i128})

// -----

// expected-error @below {{whose value doesn't fit in 32 bits}}
llvm.module_flags [#llvm.mlir.module_flag<error, "size", 4294967300 : i64>]

// -----

// expected-error @below {{a bound that doesn't fit in 64 bits}}
llvm.mlir.global @g() {dbg_exprs = [#llvm.di_global_variable_expression<var = <file = <"a" in "">, line = 1,
  type = #llvm.di_composite_type<tag = DW_TAG_union_type, elements =
    #llvm.di_subrange<count = 18446744073709551624 : i128>>>>]} : i8
