// RUN: mlir-c-translate --to-llvmir --split-input-file --verify-diagnostics %s | FileCheck %s

// A front end may call an intrinsic that is overloaded and variadic by its plain name.
// CHECK: call i32 (...) @llvm.experimental.deoptimize.i32(i32 %0)
llvm.func @variadic(%x: i32) -> i32 {
  %0 = llvm.call_intrinsic "llvm.experimental.deoptimize"(%x) ["deopt"()] : (i32) -> i32
  llvm.return %0 : i32
}

// -----

// Version 0.1 printed a ppc_fp128 as a hexadecimal f128.
// CHECK: @released = global ppc_fp128 0xM3FB999999999999ABC5999999999999A
// CHECK: @pair = global ppc_fp128 0xM3FF80000000000000000000000000000
// CHECK: ret ppc_fp128 0xM3FB999999999999ABC5999999999999A
llvm.mlir.global @released(0xBC5999999999999A3FB999999999999A : f128) : !llvm.ppc_fp128
llvm.mlir.global @pair(#llvm.ppc_fp128<1.5, 0.0>) : !llvm.ppc_fp128
llvm.func @tenth() -> !llvm.ppc_fp128 {
  %0 = llvm.mlir.constant(0xBC5999999999999A3FB999999999999A : f128) : !llvm.ppc_fp128
  llvm.return %0 : !llvm.ppc_fp128
}

// -----

// expected-error @below {{a !llvm.ppc_fp128 is the sum of two doubles}}
llvm.mlir.global @third(0.333 : f128) : !llvm.ppc_fp128
// expected-error @below {{needs pairs of a kind and a node}}
llvm.mlir.global @list(0 : i8) {llvm.metadata = ["nonnull"]} : i8
// expected-error @below {{needs a node for !custom, such as ["text"]}}
llvm.mlir.global @leaf(0 : i8) {llvm.metadata = [["custom", "text"]]} : i8
// expected-error @below {{names @absent in its metadata}}
llvm.mlir.global @symbol(0 : i8) {llvm.metadata = [["associated", [@absent]]]} : i8
// expected-error @below {{which has no form in LLVM IR}}
llvm.mlir.global @type(0 : i8) {llvm.metadata = [["custom", [i8]]]} : i8
// expected-error @below {{which is not the shape that LLVM gives that}}
llvm.mlir.global @shape(0 : i8) {llvm.metadata = [["absolute_symbol", [unit, unit]]]} : i8
// expected-error @below {{can't have !dbg as general metadata}}
llvm.mlir.global @debug(0 : i8) {llvm.metadata = [["dbg", []]]} : i8
// expected-error @below {{as its 'llvm.code_model'}}
llvm.mlir.global @model(0 : i8) {llvm.code_model = "huge"} : i8
// expected-error @below {{as its 'llvm.sanitizer_marks'}}
llvm.mlir.global @marks(0 : i8) {llvm.sanitizer_marks = ["section \"text\""]} : i8
// expected-error @below {{takes data from @prefix, which is no global with a value}}
llvm.func @prefix() attributes {llvm.prefix_data = @prefix}
// expected-error @below {{needs a behavior's number, a key and a value}}
llvm.module_flags [] {llvm.other_flags = [["key"]]}

llvm.func @escape() -> !llvm.ptr {
  %0 = llvm.mlir.asm "", "" : !llvm.ptr
  // expected-error @below {{uses an llvm.mlir.asm, which can only be called}}
  llvm.return %0 : !llvm.ptr
}

llvm.func @jump(%p: !llvm.ptr) {
  // expected-error @below {{can only call an llvm.mlir.asm}}
  llvm.callbr %p() [^next] : !llvm.ptr, () -> ()
^next:
  llvm.return
}

// -----

// expected-error @+2 {{is refused by LLVM's verifier: Range types must match}}
// expected-note @+1 {{in LLVM IR}}
llvm.func @range(%p: !llvm.ptr) {
  %0 = llvm.load %p {llvm.metadata = [["range", [0 : i8, 2 : i8]]]} : !llvm.ptr -> i32
  llvm.return
}
