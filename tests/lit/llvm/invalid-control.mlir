// RUN: mlir-c-opt --split-input-file --verify-diagnostics %s

llvm.func @w(%c: i1) {
  // expected-error @below {{has 1 branch weight for 2 successors}}
  llvm.cond_br %c weights([1]), ^a, ^a
^a:
  llvm.return
}

// -----

llvm.func @w(%c: i1) {
  // expected-error @below {{needs a branch weight that isn't zero}}
  llvm.cond_br %c weights([0, 0]), ^a, ^a
^a:
  llvm.return
}

// -----

llvm.func @w(%a: i32) {
  // expected-error @below {{passes i32 as argument 0 of successor 0, whose block takes i64}}
  llvm.br ^a(%a : i32)
^a(%x: i64):
  llvm.return
}

// -----

llvm.func @w(%f: f32) {
  // expected-error @below {{needs a signless integer as 'value', not f32}}
  llvm.switch %f : f32, ^a []
^a:
  llvm.return
}

// -----

llvm.func @w(%a: i32) {
  // expected-error @below {{has 1 branch weight for 2 successors}}
  llvm.switch %a : i32, ^a [1: ^a] {branch_weights = array<i32: 1>}
^a:
  llvm.return
}

// -----

llvm.func @w(%h: i128) {
  // expected-error @below {{expected an integer}}
  llvm.switch %h : i128, ^a ["one": ^a]
^a:
  llvm.return
}

// -----

llvm.func @w(%a: i32) {
  // expected-error @below {{has 0 values for 1 case}}
  "llvm.switch"(%a)[^a, ^a] <{case_operand_segments = array<i32: 0>, operandSegmentSizes = array<i32: 1, 0, 0>}> : (i32) -> ()
^a:
  llvm.return
}

// -----

llvm.func @w(%a: i32) {
  // expected-error @below {{needs case values of type i32}}
  "llvm.switch"(%a)[^a, ^a] <{case_operand_segments = array<i32: 0>, case_values = dense<1> : vector<1xi64>, operandSegmentSizes = array<i32: 1, 0, 0>}> : (i32) -> ()
^a:
  llvm.return
}

// -----

llvm.func @w(%a: i32, %p: !llvm.ptr) {
  // expected-error @below {{passes 1 operand to successor 0, whose block takes 0}}
  llvm.indirectbr %p : !llvm.ptr, [^a(%a : i32)]
^a:
  llvm.return
}

// -----

// expected-note @below {{the function is here}}
llvm.func @w(%a: i32) {
  // expected-error @below {{gives i32, but its function returns nothing}}
  llvm.return %a : i32
}

// -----

// expected-note @below {{the function is here}}
llvm.func @f() -> i32 {
  // expected-error @below {{gives nothing, but its function returns i32}}
  llvm.return
}

// -----

// expected-note @below {{the function is here}}
llvm.func @f(%a: i64) -> i32 {
  // expected-error @below {{gives i64, but its function returns i32}}
  llvm.return %a : i64
}

// -----

llvm.func @w() {
  llvm.blocktag <id = 1>
  // expected-error @below {{repeats a tag that its function already has}}
  llvm.blocktag <id = 1>
  llvm.return
}

// -----

llvm.func @w() {
  // expected-error @below {{names a tag that no llvm.blocktag in @w has}}
  llvm.blockaddress <function = @w, tag = <id = 1>> : !llvm.ptr
  llvm.return
}

// -----

llvm.func @w() {
  // expected-error @below {{names @absent, which is no function}}
  llvm.blockaddress <function = @absent, tag = <id = 1>> : !llvm.ptr
  llvm.return
}

// -----

llvm.func @f() {
  // expected-error @below {{needs its function to have a 'personality'}}
  llvm.landingpad cleanup : i32
  llvm.return
}

// -----

llvm.func @w() attributes {personality = @w} {
  // expected-error @below {{needs a clause, or 'cleanup'}}
  llvm.landingpad : i32
  llvm.return
}

// -----

llvm.func @w(%p: !llvm.ptr) attributes {personality = @w} {
  // expected-error @below {{needs llvm.mlir.addressof or llvm.mlir.zero as clause 0}}
  llvm.landingpad (catch %p : !llvm.ptr) : i32
  llvm.return
}

// -----

llvm.func @w(%p: !llvm.ptr) attributes {personality = @w} {
  %x = llvm.bitcast %p : !llvm.ptr to !llvm.ptr
  // expected-error @below {{needs llvm.mlir.addressof or llvm.mlir.zero as clause 0}}
  llvm.landingpad (catch %x : !llvm.ptr) : i32
  llvm.return
}

// -----

llvm.func @w(%p: !llvm.ptr) attributes {personality = @w} {
  // expected-error @below {{expected 'catch' or 'filter'}}
  llvm.landingpad (finally %p : !llvm.ptr) : i32
  llvm.return
}

// -----

// expected-error @below {{needs one type for all its landingpads and resumes, but has i32 and}}
llvm.func @w() attributes {personality = @w} {
  llvm.landingpad cleanup : i32
  // expected-note @below {{the second type is here}}
  llvm.landingpad cleanup : i64
  llvm.return
}

// -----

// expected-error @below {{needs one type for all its landingpads and resumes, but has i64 and}}
llvm.func @w(%a: i32) attributes {personality = @w} {
  llvm.landingpad cleanup : i64
  // expected-note @below {{the second type is here}}
  llvm.resume %a : i32
}

// -----

llvm.func @w() {
  // expected-error @below {{calls @absent, which is not declared}}
  llvm.call @absent() : () -> ()
  llvm.return
}

// -----

llvm.mlir.global @g() : i32
llvm.func @f() {
  // expected-error @below {{calls @g, which is no function or ifunc}}
  llvm.call @g() : () -> ()
  llvm.return
}

// -----

llvm.mlir.ifunc @g : i32, !llvm.ptr @f
llvm.func @f() -> !llvm.ptr {
  // expected-error @below {{calls @g, whose type is no function's}}
  llvm.call @g() : () -> ()
  llvm.unreachable
}

// -----

// expected-note @below {{the callee is here}}
llvm.func @f(%a: i32) {
  // expected-error @below {{passes 0 arguments, but its callee takes 1}}
  llvm.call @f() : () -> ()
  llvm.return
}

// -----

// expected-note @below {{the callee is here}}
llvm.func @f(%a: i32) {
  // expected-error @below {{gives i32, but its callee returns nothing}}
  llvm.call @f(%a) : (i32) -> i32
  llvm.return
}

// -----

// expected-note @below {{the callee is here}}
llvm.func @f() -> i32 {
  // expected-error @below {{gives nothing, but its callee returns i32}}
  llvm.call @f() : () -> ()
  llvm.unreachable
}

// -----

// expected-note @below {{the callee is here}}
llvm.func @g(i64)
llvm.func @f(%a: i32) {
  // expected-error @below {{passes i32 as argument 0, but its callee takes i64}}
  llvm.call @g(%a) : (i32) -> ()
  llvm.return
}

// -----

llvm.func @pers(...) -> i32
llvm.func @w() {
  // expected-error @below {{calls a variadic function, so needs 'vararg(!llvm.func<i32 (...)>)'}}
  llvm.call @pers() : () -> i32
  llvm.return
}

// -----

llvm.func @w(%a: i32) {
  // expected-error @below {{can only call through a pointer, but has i32}}
  llvm.call %a() : i32, () -> ()
  llvm.return
}

// -----

llvm.func @w(%p: !llvm.ptr) {
  // expected-error @below {{an indirect call's types begin with '!llvm.ptr,'}}
  llvm.call %p() : () -> ()
  llvm.return
}

// -----

llvm.func @w(%p: !llvm.ptr) {
  // expected-error @below {{write '-> ()' for a call that gives nothing}}
  llvm.call %p() : !llvm.ptr, () -> !llvm.void
  llvm.return
}

// -----

llvm.func @w(%p: !llvm.ptr) {
  // expected-error @below {{an LLVM function has at most one result}}
  llvm.call %p() : !llvm.ptr, () -> (i32, i32)
  llvm.return
}

// -----

llvm.func @w(%a: i32, %p: !llvm.ptr) {
  // expected-error @below {{the op has 1 operand type for 2 operands}}
  llvm.call %p(%a) : !llvm.ptr, () -> ()
  llvm.return
}

// -----

llvm.func @w(%p: !llvm.ptr) {
  // expected-error @below {{the op has 2 operand types for 1 operand}}
  llvm.call %p() : !llvm.ptr, (i32) -> ()
  llvm.return
}

// -----

llvm.func @w(%p: !llvm.ptr) {
  // expected-error @below {{needs an LLVM function type as its 'var_callee_type', not i32}}
  llvm.call %p() vararg(i32) : !llvm.ptr, () -> ()
  llvm.return
}

// -----

llvm.func @w(%p: !llvm.ptr) {
  // expected-error @below {{needs a variadic function type in 'vararg'}}
  llvm.call %p() vararg(!llvm.func<void ()>) : !llvm.ptr, () -> ()
  llvm.return
}

// -----

llvm.func @w(%p: !llvm.ptr) {
  // expected-error @below {{passes 0 arguments, but its 'vararg' type takes at least 1}}
  llvm.call %p() vararg(!llvm.func<void (i32, ...)>) : !llvm.ptr, () -> ()
  llvm.return
}

// -----

llvm.func @w(%l: i64, %p: !llvm.ptr) {
  // expected-error @below {{passes i64 as argument 0, but its 'vararg' type takes i32}}
  llvm.call %p(%l) vararg(!llvm.func<void (i32, ...)>) : !llvm.ptr, (i64) -> ()
  llvm.return
}

// -----

llvm.func @w(%p: !llvm.ptr) {
  // expected-error @below {{gives i32, but its 'vararg' type returns i8}}
  llvm.call %p() vararg(!llvm.func<i8 (...)>) : !llvm.ptr, () -> i32
  llvm.return
}

// -----

llvm.func @w(%a: i32, %p: !llvm.ptr) {
  // expected-error @below {{expected a type for each of these 2 values, but found 1}}
  llvm.call %p() ["x"(%a, %a : i32)] : !llvm.ptr, () -> ()
  llvm.return
}

// -----

llvm.func @w() {
  // expected-error @below {{needs a 'callee', or an address as its first operand}}
  "llvm.call"() <{op_bundle_sizes = array<i32>, operandSegmentSizes = array<i32: 0, 0>}> : () -> ()
  llvm.return
}

// -----

llvm.func @w(%p: !llvm.ptr) {
  // expected-error @below {{has 0 tags for 1 bundle}}
  "llvm.call"(%p) <{op_bundle_sizes = array<i32: 0>, operandSegmentSizes = array<i32: 1, 0>}> : (!llvm.ptr) -> ()
  llvm.return
}

// -----

llvm.func @w(%p: !llvm.ptr) {
  // expected-error @below {{needs an array of strings as its 'op_bundle_tags', not [1]}}
  "llvm.call"(%p) <{op_bundle_sizes = array<i32: 0>, op_bundle_tags = [1], operandSegmentSizes = array<i32: 1, 0>}> : (!llvm.ptr) -> ()
  llvm.return
}

// -----

llvm.func @w(%p: !llvm.ptr) {
  // expected-error @below {{needs the token of one cleanuppad or catchpad in its "funclet" bundle}}
  llvm.call %p() ["funclet"()] : !llvm.ptr, () -> ()
  llvm.return
}

// -----

llvm.func @w(%p: !llvm.ptr) {
  %x = llvm.mlir.none : !llvm.token
  // expected-error @below {{needs the token of one cleanuppad or catchpad in its "funclet" bundle}}
  llvm.call %p() ["funclet"(%x : !llvm.token)] : !llvm.ptr, () -> ()
  llvm.return
}

// -----

llvm.func @w(%p: !llvm.ptr) attributes {personality = @w} {
  %x = llvm.mlir.none : token
  %y = llvm.cleanuppad within %x
  // expected-error @below {{can have only one "funclet" bundle}}
  llvm.call %p() ["funclet"(%y : token), "funclet"(%y : token)] : !llvm.ptr, () -> ()
  llvm.return
}

// -----

llvm.func @w(%c: i1) {
  %x = llvm.mlir.none : !llvm.token
  // expected-error @below {{can't take a token, which operand 1 is}}
  llvm.select %c, %x, %x : i1, !llvm.token
  llvm.return
}

// -----

#line = loc(fused<#llvm.di_subprogram<name = "f">>["a.c":1:1])
llvm.func @f() {
  // expected-error @below {{needs a location, since both its callee and its function, "f", have}}
  llvm.call @f() : () -> () loc(unknown)
  llvm.return
} loc(#line)

// -----

llvm.func @w(%p: !llvm.ptr) {
  // expected-error @below {{must unwind to a block that begins with a landingpad, a cleanuppad or}}
  llvm.invoke %p() to ^a unwind ^a : !llvm.ptr, () -> ()
^a:
  // expected-note @below {{that block begins with this}}
  llvm.return
}

// -----

llvm.func @w(%p: !llvm.ptr) attributes {personality = @w} {
  // expected-error @below {{must unwind to a block that begins with a landingpad, a cleanuppad or}}
  llvm.invoke %p() to ^a unwind ^a : !llvm.ptr, () -> ()
^a:
  // expected-note @below {{that block begins with this}}
  %x = llvm.mlir.zero : !llvm.ptr
  llvm.landingpad (catch %x : !llvm.ptr) : i32
  llvm.return
}

// -----

llvm.func @w(%p: !llvm.ptr) attributes {personality = @w} {
  // expected-error @below {{has 1 branch weight for 2 successors}}
  llvm.invoke %p() to ^a unwind ^a {branch_weights = array<i32: 1>} : !llvm.ptr, () -> ()
^a:
  llvm.landingpad cleanup : i32
  llvm.return
}

// -----

llvm.func @w() {
  // expected-error @below {{needs a name that begins with 'llvm.'}}
  llvm.call_intrinsic "sqrt"() : () -> ()
  llvm.return
}

// -----

llvm.func @w() {
  // expected-error @below {{can't be a 'musttail' call}}
  llvm.inline_asm tail_call_kind = <musttail> "", "" : () -> ()
  llvm.return
}
