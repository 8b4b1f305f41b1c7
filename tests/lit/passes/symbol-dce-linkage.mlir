// RUN: mlir-c-opt --symbol-dce %s | FileCheck %s --implicit-check-not=@dead
// RUN: mlir-c-opt -p 'builtin.module(builtin.module(symbol-dce))' %s | FileCheck %s --check-prefix=INNER

// Export makes this public, whatever its visibility says.
// CHECK: llvm.func @exported
llvm.func @exported() attributes {sym_visibility = "private"} {
  llvm.call @inline() : () -> ()
  llvm.return
}

// CHECK: llvm.func weak @replaceable
llvm.func weak @replaceable() { llvm.return }
llvm.func internal @dead_internal() { llvm.return }
llvm.func linkonce @dead_linkonce() { llvm.return }
llvm.mlir.global private @dead_global(0 : i32) : i32
llvm.func @dead_declaration() attributes {sym_visibility = "private"}

// CHECK: llvm.func internal @held
// CHECK: @llvm.used
llvm.func internal @held() { llvm.return }
llvm.mlir.global appending @llvm.used() {section = "llvm.metadata", sym_visibility = "private"} : !llvm.array<1 x ptr> {
  %u = llvm.mlir.undef : !llvm.array<1 x ptr>
  %a = llvm.mlir.addressof @held : !llvm.ptr
  %r = llvm.insertvalue %a, %u[0] : !llvm.array<1 x ptr>
  llvm.return %r : !llvm.array<1 x ptr>
}

// The members of a comdat stay or go together, with what they need.
llvm.comdat @comdats {
  llvm.comdat_selector @called any
  llvm.comdat_selector @strong any
  llvm.comdat_selector @idle any
}
// CHECK: @companion
// CHECK: @inline
// CHECK: @needed
// CHECK: @beside_strong
// CHECK: @strong
llvm.func linkonce_odr @companion() comdat(@comdats::@called) {
  llvm.call @needed() : () -> ()
  llvm.return
}
llvm.func linkonce_odr @inline() comdat(@comdats::@called) { llvm.return }
llvm.func internal @needed() { llvm.return }
llvm.mlir.global internal @beside_strong(0 : i32) comdat(@comdats::@strong) : i32
llvm.func weak_odr @strong() comdat(@comdats::@strong) { llvm.return }
llvm.func linkonce_odr @dead_first() comdat(@comdats::@idle) { llvm.return }
llvm.func linkonce_odr @dead_second() comdat(@comdats::@idle) { llvm.return }

// Run on this module alone, the pass can't know that nothing outside names the function.
// INNER: module @open
// INNER-NEXT: @dead_inside
module @open {
  llvm.func internal @dead_inside() { llvm.return }
}
