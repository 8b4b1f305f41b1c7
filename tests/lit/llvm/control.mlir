// RUN: bash %S/Inputs/round-trip.sh %s

llvm.func @branches(%c: i1, %a: i32, %wide: i128) -> i32 {
  llvm.cond_br %c weights([9, 1]), ^cases(%a : i32), ^none
^cases(%x: i32):
  llvm.switch %x : i32, ^none [-1: ^done(%x : i32), 4294967294: ^wide, 7: ^cases(%a : i32)]
      {branch_weights = array<i32: 1, 2, 3, 4>}
^none:
  llvm.switch %a : i32, ^done(%a : i32) []
^wide:
  llvm.switch %wide : i128, ^never [-5: ^bit]
^bit:
  llvm.switch %c : i1, ^never [1: ^loop, 0: ^never]
^loop:
  llvm.br ^loop {loop_annotation = #llvm.loop_annotation<mustProgress = true>}
^never:
  llvm.unreachable
^done(%r: i32):
  llvm.return {note} %r : i32
}

llvm.func @computed(%a: i32) {
  %to = llvm.blockaddress <function = @computed, tag = <id = 4>> : !llvm.ptr
  llvm.indirectbr %to : !llvm.ptr, [^tagged(%a : i32), ^nowhere] {note}
^tagged(%x: i32):
  llvm.blocktag <id = 4>
  llvm.return
^nowhere:
  llvm.indirectbr %to : !llvm.ptr, []
}

llvm.func @print(!llvm.ptr, ...) -> i32
llvm.func fastcc @quick(i8) -> i8

llvm.func @calls(%p: !llvm.ptr, %b: i8, %f: f32) {
  llvm.call @print(%p, %f) vararg(!llvm.func<i32 (ptr, ...)>) : (!llvm.ptr, f32) -> i32
  llvm.call fastcc tail @quick(%b) {no_unwind, will_return} : (i8 {llvm.signext}) -> (i8 {llvm.zeroext})
  llvm.call notail %p() [] : !llvm.ptr, () -> ()
  llvm.call %p(%f, %b) {fastmathFlags = #llvm.fastmath<fast>} : !llvm.ptr, (f32, i8 {llvm.inreg}) -> f32
  llvm.call %p(%b) ["empty"(), "a \"tag\""(%p, %f : !llvm.ptr, f32)] : !llvm.ptr, (i8 {}) -> ()
  llvm.call_intrinsic "llvm.donothing"() : () -> ()
  llvm.call_intrinsic "llvm.fabs"(%f) ["x"(%b : i8)] {fastmathFlags = #llvm.fastmath<nnan>} : (f32 {llvm.noundef}) -> f32
  llvm.inline_asm "nop", "" : () -> ()
  llvm.inline_asm has_side_effects is_align_stack tail_call_kind = <tail> asm_dialect = intel
      operand_attrs = [{elementtype = i8}] {note} "inc $1", "=r,*m" %p : (!llvm.ptr) -> i32
  llvm.return
}

llvm.func @landingpads(%p: !llvm.ptr, %b: i8) attributes {personality = @print} {
  %null = llvm.mlir.zero : !llvm.ptr
  %info = llvm.mlir.addressof @print : !llvm.ptr
  %cast = llvm.bitcast %info : !llvm.ptr to !llvm.ptr
  %list = llvm.mlir.zero : !llvm.array<0 x ptr>
  llvm.invoke fastcc @quick(%b) to ^next(%b : i8) unwind ^catch(%p : !llvm.ptr)
      {branch_weights = array<i32: 9, 1>} : (i8 {llvm.signext}) -> i8
^next(%x: i8):
  llvm.invoke %p(%x) to ^done unwind ^clean vararg(!llvm.func<void (...)>) ["x"(%b : i8)] : !llvm.ptr, (i8) -> ()
^catch(%y: !llvm.ptr):
  llvm.landingpad (catch %null : !llvm.ptr) (catch %cast : !llvm.ptr) (filter %list : !llvm.array<0 x ptr>) : i64
  llvm.br ^done
^clean:
  %e = llvm.landingpad cleanup : i64
  llvm.resume %e : i64
^done:
  llvm.return
}
