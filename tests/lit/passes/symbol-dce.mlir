// RUN: calc-opt --symbol-dce %s | FileCheck %s --implicit-check-not=dead
// RUN: calc-opt -p 'builtin.module(builtin.module(symbol-dce))' %s | FileCheck %s --check-prefix=INNER

// CHECK: llvm.func @public
llvm.func @public() attributes {uses = [{deep = #calc.box<@boxed>}, @table::@reached]} {
  llvm.call @called() : () -> ()
  llvm.return
}

// CHECK: llvm.func internal @called
// CHECK: llvm.mlir.global internal @addressed
// CHECK: sym_name = "boxed"
llvm.func internal @called() {
  %0 = llvm.mlir.addressof @addressed : !llvm.ptr
  llvm.return
}
llvm.mlir.global internal @addressed(0 : i32) : i32
"calc.symbol"() <{sym_name = "boxed", sym_visibility = "private"}> : () -> ()

llvm.func internal @dead_ping() {
  llvm.call @dead_pong() : () -> ()
  llvm.return
}
llvm.func internal @dead_pong() {
  llvm.call @dead_ping() : () -> ()
  llvm.return
}

// CHECK: module @table
// CHECK-NEXT: sym_name = "reached"
// CHECK-NEXT: {{^ *[}]}}
module @table attributes {sym_visibility = "private"} {
  "calc.symbol"() <{sym_name = "reached", sym_visibility = "nested"}> : () -> ()
  // A reference outside to this name doesn't mean this symbol.
  "calc.symbol"() <{sym_name = "called", sym_visibility = "private"}> : () -> ()
}

// Run on this module alone, the pass can't know that nothing outside uses a nested symbol.
// INNER: module @open
// INNER-NEXT: dead_nested
// INNER-NEXT: {{^ *[}]}}
module @open {
  "calc.symbol"() <{sym_name = "dead_nested", sym_visibility = "nested"}> : () -> ()
  "calc.symbol"() <{sym_name = "dead_private", sym_visibility = "private"}> : () -> ()
}

module @dead_table attributes {sym_visibility = "private"} {
  "calc.symbol"() <{sym_name = "dead_inside"}> : () -> ()
}
