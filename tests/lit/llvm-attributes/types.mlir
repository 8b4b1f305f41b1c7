// Every type of the LLVM dialect is read, and printed as MLIR prints it.
// RUN: mlir-c-opt --allow-unregistered-dialect --mlir-print-local-scope %s | FileCheck %s
// RUN: mlir-c-opt --allow-unregistered-dialect %s > %t
// RUN: mlir-opt --allow-unregistered-dialect %s | diff - %t
// RUN: mlir-c-opt --allow-unregistered-dialect %t | diff - %t

// Types with no parameters.
// CHECK: {a = [!llvm.void, !llvm.label, !llvm.metadata, !llvm.x86_amx, !llvm.ppc_fp128, !llvm.token]}
"test.op"() {a = [!llvm.void, !llvm.label, !llvm.metadata, !llvm.x86_amx, !llvm.ppc_fp128, !llvm.token]} : () -> ()

// Pointers and arrays. A nested type drops its prefix.
// CHECK: {a = [!llvm.ptr, !llvm.ptr<4294967295>, vector<2x!llvm.ptr<1>>]}
"test.op"() {a = [!llvm.ptr<0>, !llvm.ptr<4294967295>, vector<2x!llvm.ptr<1>>]} : () -> ()
// CHECK: {a = !llvm.array<16 x array<0 x ptr>>}
"test.op"() {a = !llvm.array<0x10 x !llvm.array<0 x !llvm.ptr>>} : () -> ()
// CHECK: {a = !llvm.array<18446744073709551615 x vector<[4]xi32>>}
"test.op"() {a = !llvm.array<18446744073709551615 x vector<[4]xi32>>} : () -> ()

// It keeps the prefix if it is a float, or holds a type that LLVM lacks.
// CHECK: {a = !llvm.array<1 x !llvm.ppc_fp128>}
"test.op"() {a = !llvm.array<1 x ppc_fp128>} : () -> ()
// CHECK: {a = !llvm.array<1 x !llvm.struct<(!llvm.array<2 x si8>)>>}
"test.op"() {a = !llvm.array<1 x struct<(array<2 x si8>)>>} : () -> ()

// Functions.
// CHECK: {a = [!llvm.func<void ()>, !llvm.func<i32 (...)>, !llvm.func<token (token, label, metadata, ...)>]}
"test.op"() {a = [!llvm.func<void ()>, !llvm.func<i32 (...)>, !llvm.func<token (token, label, metadata, ...)>]} : () -> ()

// Structs.
// CHECK: {a = [!llvm.struct<()>, !llvm.struct<packed (i8, x86_amx)>, !llvm.struct<"", (i8)>]}
"test.op"() {a = [!llvm.struct<()>, !llvm.struct<packed (i8, x86_amx)>, !llvm.struct<"", (i8)>]} : () -> ()
// CHECK: {a = [!llvm.struct<"hidden", opaque>, !llvm.struct<"a\0Ab", packed (i8)>]}
"test.op"() {a = [!llvm.struct<"hidden", opaque>, !llvm.struct<"a\0Ab", packed (i8)>]} : () -> ()
// CHECK: {a = !llvm.struct<"a", (struct<"b", (struct<"a">, struct<"b">)>)>}
"test.op"() {a = !llvm.struct<"a", (struct<"b", (struct<"a">, struct<"b">)>)>} : () -> ()
// CHECK: {a = !llvm.struct<"self", (struct<"self">)>}
"test.op"() {a = !llvm.struct<"self", (!llvm.struct<"self", opaque>)>} : () -> ()

// Target extension types.
// CHECK: {a = [!llvm.target<"t">, !llvm.target<"t", 1, 2>]}
"test.op"() {a = [!llvm.target<"t">, !llvm.target<"t", 1, 2>]} : () -> ()
// CHECK: {a = !llvm.target<"t", i8, !llvm.ptr, 4294967295>}
"test.op"() {a = !llvm.target<"t", i8, ptr, 4294967295>} : () -> ()
