// RUN: mlir-c-opt --allow-unregistered-dialect --split-input-file --verify-diagnostics %s

llvm.func @diamond(%c: i1) -> i32 {
  llvm.cond_br %c, ^left, ^join
^left:
  // expected-note @+1 {{defined here}}
  %v = llvm.mlir.zero : i32
  llvm.br ^join
^join:
  // expected-error @+1 {{uses operand 0 where it isn't defined on every path}}
  llvm.return %v : i32
}
// -----
llvm.func @own_result(%x: i32) {
  // expected-error @+2 {{uses operand 1 where it isn't defined on every path}}
  // expected-note @+1 {{defined here}}
  %v = llvm.add %x, %v : i32
  llvm.return
}
// -----
%outer = llvm.mlir.zero : i32
// expected-note @+1 {{isolated}}
llvm.func @isolated() -> i32 {
  // expected-error @+1 {{takes operand 0 from outside the enclosing 'llvm.func'}}
  llvm.return %outer : i32
}
// -----
llvm.func @unfinished() {
  // expected-error @+1 {{ends its block, but is no terminator}}
  %v = llvm.mlir.zero : i32
}
// -----
llvm.func @early() {
  // expected-error @+1 {{must be the last op of its block}}
  llvm.unreachable
  llvm.unreachable
}
// -----
// expected-error @+1 {{has an empty block}}
llvm.func @empty() {
  llvm.br ^next
^next:
}
// -----
// expected-error @+1 {{has a branch to the entry block}}
llvm.func @loop() {
^entry:
  // expected-note @+1 {{the branch is here}}
  llvm.br ^entry
}
// -----
llvm.func @count() {
  // expected-error @+1 {{passes 0 operands to successor 0, whose block takes 1}}
  llvm.br ^next
^next(%x: i32):
  llvm.return
}
// -----
// An op that is like a valid one still has its own successors checked.
llvm.func @type(%x: i32) {
  llvm.br ^fits(%x : i32)
^fits(%y: i32):
  // expected-error @+1 {{passes i32 as argument 0 of successor 0, whose block takes i64}}
  llvm.br ^next(%y : i32)
^next(%z: i64):
  llvm.return
}
// -----
llvm.func @token_to_block() {
  %t = llvm.mlir.none : token
  // expected-error @+1 {{token}}
  llvm.br ^next(%t : token)
^next(%u: token):
  llvm.return
}
// -----
llvm.func @token_in_select(%c: i1) {
  %t = llvm.mlir.none : token
  // expected-error @+1 {{can't take a token}}
  %u = llvm.select %c, %t, %t : i1, token
  llvm.return
}
// -----
// expected-note @+1 {{first defined here}}
llvm.func @twice()
// expected-error @+1 {{the symbol "twice" is defined twice}}
"t.symbol"() {sym_name = "twice"} : () -> ()
// -----
// expected-error @+1 {{"public", "private" or "nested"}}
module @m attributes {sym_visibility = "secret"} {}
// -----
llvm.func @outer() {
  // expected-error @+1 {{is a symbol, so it can't stand in a 'llvm.func'}}
  llvm.func @inner()
  llvm.return
}
// -----
// expected-error @+1 {{only attributes with a dialect's prefix}}
module attributes {plain} {}
// -----
// expected-error @+1 {{takes no arguments in its region}}
module {
^entry(%x: i32):
}
// -----
// expected-error @+1 {{may have only one block}}
module {
^one:
^two:
}
// -----
// expected-error @+1 {{takes 1 region, not 0}}
"builtin.module"() : () -> ()
// -----
// expected-error @+1 {{needs at least one result}}
"builtin.unrealized_conversion_cast"() : () -> ()
// -----
%x = llvm.mlir.zero : i32
// expected-error @+1 {{takes 2 operands, not 1}}
%y = "llvm.add"(%x) : (i32) -> i32
// -----
%x = llvm.mlir.zero : i32
// expected-error @+1 {{needs one type for all its operands and results}}
%y = "llvm.add"(%x, %x) : (i32, i32) -> i64
// -----
// expected-error @+1 {{needs the property 'value'}}
%x = "llvm.mlir.constant"() : () -> i32
// -----
%p = llvm.mlir.zero : !llvm.ptr
// expected-error @+1 {{as its 'alignment', not "eight"}}
%x = llvm.load %p {alignment = "eight"} : !llvm.ptr -> i32
// -----
llvm.func @segments(%c: i1) {
  // expected-error @+1 {{needs the sizes in 'operandSegmentSizes' to add up to its 1 operand}}
  "llvm.cond_br"(%c)[^next, ^next] <{operandSegmentSizes = array<i32: 1, -1, 1>}> : (i1) -> ()
^next:
  llvm.return
}
