// What MLIR 22 can't read, or gets wrong.
// RUN: mlir-c-opt %s | mlir-c-opt | FileCheck %s
// RUN: mlir-c-opt --mlir-print-op-generic %s | mlir-c-opt | FileCheck %s

llvm.func @__CxxFrameHandler3(...) -> i32
llvm.func @take(i32)

// CHECK-LABEL: @funclets
llvm.func @funclets(%a: i32, %b: i32, %c: i32) attributes {personality = @__CxxFrameHandler3} {
  // CHECK: llvm.invoke @take(%arg0) to ^bb5(%arg1 : i32) unwind ^bb1(%arg2 : i32) ["x"(%arg0, %arg1 : i32, i32)]
  llvm.invoke @take(%a) to ^done(%b : i32) unwind ^cleanup(%c : i32) ["x"(%a, %b : i32, i32)] : (i32) -> ()
^cleanup(%x: i32):
  %none = llvm.mlir.none : token
  %pad = llvm.cleanuppad within %none
  // CHECK: llvm.call @take(%{{.*}}) ["funclet"(%{{.*}} : token)] : (i32) -> ()
  llvm.call @take(%x) ["funclet"(%pad : token)] : (i32) -> ()
  llvm.cleanupret %pad unwind ^dispatch
^dispatch:
  %null = llvm.mlir.zero : !llvm.ptr
  %any = llvm.mlir.constant(64 : i32) : i32
  %switch = llvm.catchswitch within %none [^handler] unwind to caller
^handler:
  %catch = llvm.catchpad within %switch [%null, %any, %null : !llvm.ptr, i32, !llvm.ptr]
  llvm.catchret from %catch to ^caught
^caught:
  llvm.br ^done(%a : i32)
^done(%y: i32):
  llvm.return
}

// CHECK-LABEL: @wide_case
llvm.func @wide_case(%a: i128) {
  // CHECK: 18446744073709551617: ^bb1
  llvm.switch %a : i128, ^done [18446744073709551617: ^done]
^done:
  llvm.return
}

// MLIR prints these two, and then can't read them.
// CHECK-LABEL: @unreadable
llvm.func @unreadable(%p: !llvm.ptr) attributes {personality = @take} {
  // CHECK: llvm.landingpad cleanup {note}: i32
  llvm.landingpad cleanup {note} : i32
  // CHECK: llvm.getelementptr %arg0[] :
  llvm.getelementptr %p[] : (!llvm.ptr) -> !llvm.ptr, i8
  llvm.return
}

// MLIR keeps these as attributes that mean nothing.
// CHECK-LABEL: @flags_in_dictionary
llvm.func @flags_in_dictionary(%a: i32) {
  // CHECK: llvm.add %arg0, %arg0 overflow<nsw> : i32
  llvm.add %a, %a {overflowFlags = 1 : i32} : i32
  llvm.return
}

// An f128 that prints in hexadecimal would be read back as the bits of two doubles.
// CHECK: llvm.mlir.global external @third() {{.*}}value = 0x3FFD{{.*}} : f128} : !llvm.ppc_fp128
llvm.mlir.global @third(0.333 : f128) : !llvm.ppc_fp128
llvm.func @wide_third() {
  // CHECK: llvm.mlir.constant() {value = 0x3FFD{{.*}} : f128} : !llvm.ppc_fp128
  llvm.mlir.constant(0.333 : f128) : !llvm.ppc_fp128
  llvm.return
}

// CHECK-LABEL: @marked_addresses
llvm.func @marked_addresses(%key: i32, %salt: i64) {
  // CHECK-NEXT: %[[F:.*]] = llvm.no_cfi @take : !llvm.ptr
  // CHECK-NEXT: llvm.ptrauth %[[F]], %arg0, %arg1, %[[F]] : !llvm.ptr, !llvm.ptr
  // CHECK-NEXT: llvm.mlir.metadata_as_value(["a"])
  %f = llvm.no_cfi @take : !llvm.ptr
  llvm.ptrauth %f, %key, %salt, %f : !llvm.ptr, !llvm.ptr
  llvm.mlir.metadata_as_value(["a"])
  llvm.return
}

// CHECK-LABEL: @asm_goto
llvm.func @asm_goto(%a: i32) {
  // CHECK-NEXT: %[[ASM:.*]] = llvm.mlir.asm has_side_effects "jmp $1", "r,!i" : !llvm.ptr
  // CHECK-NEXT: llvm.callbr %[[ASM]](%arg0) [
  // CHECK-NEXT: ^bb1,
  // CHECK-NEXT: ^bb2(%arg0 : i32)
  %asm = llvm.mlir.asm has_side_effects "jmp $1", "r,!i" : !llvm.ptr
  llvm.callbr %asm(%a) [^next, ^far(%a : i32)] : !llvm.ptr, (i32) -> ()
^next:
  llvm.return
^far(%b: i32):
  llvm.return
}

#scope = #llvm.di_ref<id = distinct[0]<>>
#x = #llvm.di_local_variable<scope = #scope, name = "x">
#store = #llvm.di_assign_id<id = distinct[1]<>>
// CHECK: llvm.debug_node #di_ref = #di_subprogram
llvm.debug_node #scope = #llvm.di_subprogram<name = "records">

// CHECK-LABEL: @records
llvm.func @records(%a: i32, %p: !llvm.ptr) {
  // CHECK-NEXT: dbg.assign #di_local_variable = %arg0 : i32 by #di_assign_id at %arg1 : !llvm.ptr
  // CHECK-NEXT: dbg.value_list #di_local_variable {{.*}}arg(1)]> = (%arg0, %arg1 : i32, !llvm.ptr)
  // CHECK-NEXT: dbg.declare_value #di_local_variable = %arg1 : !llvm.ptr
  llvm.intr.dbg.assign #x = %a : i32 by #store at %p : !llvm.ptr
  llvm.intr.dbg.value_list #x #llvm.di_expression<[DW_OP_LLVM_arg(1)]> = (%a, %p : i32, !llvm.ptr)
  llvm.intr.dbg.declare_value #x = %p : !llvm.ptr
  llvm.return
}
