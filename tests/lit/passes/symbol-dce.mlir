// RUN: calc-opt --symbol-dce %s | FileCheck %s --implicit-check-not=dead
// RUN: calc-opt -p 'builtin.module(builtin.module(symbol-dce))' %s | FileCheck %s --check-prefix=INNER

// CHECK: llvm.func @public
llvm.func @public() attributes {uses = [{deep = #calc.box<@boxed>}, @table::@reached]} {
  llvm.call @called() : () -> ()
  llvm.return
}

// CHECK: llvm.func @called
// CHECK: llvm.mlir.global external @addressed
// CHECK: sym_name = "boxed"
llvm.func @called() attributes {sym_visibility = "private"} {
  %0 = llvm.mlir.addressof @addressed : !llvm.ptr
  llvm.return
}
llvm.mlir.global @addressed(0 : i32) {sym_visibility = "private"} : i32
"calc.symbol"() <{sym_name = "boxed", sym_visibility = "private"}> : () -> ()

llvm.func @dead_ping() attributes {sym_visibility = "private"} {
  llvm.call @dead_pong() : () -> ()
  llvm.return
}
llvm.func @dead_pong() attributes {sym_visibility = "private"} {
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
