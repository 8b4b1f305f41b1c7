llvm.func @__CxxFrameHandler3(...) -> i32
llvm.func @take(i32)

llvm.func @funclets(%a: i32, %b: i32, %c: i32) attributes {personality = @__CxxFrameHandler3} {
  llvm.invoke @take(%a) to ^done(%b : i32) unwind ^cleanup(%c : i32) ["x"(%a, %b : i32, i32)] : (i32) -> ()
^cleanup(%x: i32):
  %none = llvm.mlir.none : token
  %pad = llvm.cleanuppad within %none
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

llvm.func @wide_case(%a: i128) {
  llvm.switch %a : i128, ^done [18446744073709551617: ^done]
^done:
  llvm.return
}

llvm.func @unreadable(%p: !llvm.ptr) attributes {personality = @take} {
  llvm.landingpad cleanup {note} : i32
  llvm.getelementptr %p[] : (!llvm.ptr) -> !llvm.ptr, i8
  llvm.return
}

llvm.func @flags_in_dictionary(%a: i32) {
  llvm.add %a, %a {overflowFlags = 1 : i32} : i32
  llvm.return
}

llvm.mlir.global @third(0.333 : f128) : !llvm.ppc_fp128
llvm.func @wide_third() {
  llvm.mlir.constant(0.333 : f128) : !llvm.ppc_fp128
  llvm.return
}

llvm.func @marked_addresses(%key: i32, %salt: i64) {
  %f = llvm.no_cfi @take : !llvm.ptr
  llvm.ptrauth %f, %key, %salt, %f : !llvm.ptr, !llvm.ptr
  llvm.mlir.metadata_as_value(["a"])
  llvm.return
}

llvm.func @asm_goto(%a: i32) {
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
llvm.debug_node #scope = #llvm.di_subprogram<name = "records">

llvm.func @records(%a: i32, %p: !llvm.ptr) {
  llvm.intr.dbg.assign #x = %a : i32 by #store at %p : !llvm.ptr
  llvm.intr.dbg.value_list #x #llvm.di_expression<[DW_OP_LLVM_arg(1)]> = (%a, %p : i32, !llvm.ptr)
  llvm.intr.dbg.declare_value #x = %p : !llvm.ptr
  llvm.return
}
