// An attribute that export would drop is an error, which names what was likely meant.
// RUN: mlir-c-opt --verify-export --split-input-file --verify-diagnostics %s > /dev/null

// expected-error @+1 {{'llvm.target_tripel', which export would drop; did you mean 'llvm.target_triple'?}}
module attributes {llvm.target_tripel = "x86_64-linux-gnu"} {}

// -----

// expected-error @+1 {{did you mean 'llvm.data_layout'?}}
module attributes {llvm.datalayout = "e"} {}

// -----

// expected-error @+1 {{'llvm.zeroex' on a parameter or result, which export would drop; did you mean 'llvm.zeroext'?}}
llvm.func @a(i8 {llvm.zeroex})
// expected-error @+1 {{did you mean 'llvm.byval'?}}
llvm.func @b(!llvm.ptr {llvm.by_val = i64})
// expected-error @+1 {{did you mean 'llvm.signext'?}}
llvm.func @c() -> (i8 {llvm.sign_ext})
// expected-error @+1 {{did you mean llvm.passthrough = ["swiftself"]?}}
llvm.func @d(!llvm.ptr {llvm.swiftself})
// expected-error @+1 {{did you mean 'llvm.dll_storage'?}}
llvm.func @e() attributes {llvm.dll_storge = "export"}
// expected-error @+1 {{did you mean passthrough = ["noreturn"]?}}
llvm.func @f() attributes {noreturn}
// expected-error @+1 {{did you mean the property 'no_inline'?}}
llvm.func @g() attributes {llvm.noinline}
// expected-error @+1 {{is only for calls and parameters; a function has 'passthrough'}}
llvm.func @h() attributes {llvm.passthrough = ["cold"]}
// expected-error @+1 {{'llvm.nothing_like_it', which export would drop}}
llvm.mlir.global @i() {llvm.nothing_like_it} : i8
// expected-error @+1 {{did you mean the property 'thread_local_'?}}
llvm.mlir.global @j() {thread_local} : i8
// expected-error @+1 {{'llvm.target_triple', which is only for the module}}
llvm.func @k() attributes {llvm.target_triple = "wasm32"}

// -----

llvm.func @callee(i8)
llvm.func @a(%p: !llvm.ptr) {
  // expected-error @+1 {{did you mean the property 'volatile_'?}}
  %v = llvm.load %p {volatile} : !llvm.ptr -> i32
  llvm.return
}
llvm.func @b(%p: !llvm.ptr) {
  // expected-error @+1 {{did you mean the property 'alignment'?}}
  %v = llvm.load %p {aligment = 1} : !llvm.ptr -> i32
  llvm.return
}
llvm.func @c(%p: !llvm.ptr) {
  // expected-error @+1 {{did you mean the property 'alignment'?}}
  llvm.store %p, %p {align = 1} : !llvm.ptr, !llvm.ptr
  llvm.return
}
llvm.func @d(%x: i8) {
  // expected-error @+1 {{did you mean 'llvm.zeroext'?}}
  llvm.call @callee(%x) : (i8 {zeroext}) -> ()
  llvm.return
}
llvm.func @e(%x: i8) {
  // expected-error @+1 {{did you mean llvm.passthrough = ["returns_twice"]?}}
  llvm.call @callee(%x) {returns_twice} : (i8) -> ()
  llvm.return
}
llvm.func @f(%x: i8) {
  // expected-error @+1 {{'llvm.mmra', which is only for memory accesses}}
  %y = llvm.add %x, %x {llvm.mmra = #llvm.mmra_tag<"a":"b">} : i8
  llvm.return
}
llvm.mlir.global @g() : i8 {
  // expected-error @+1 {{'llvm.swifterror', which is only for llvm.alloca}}
  %0 = llvm.mlir.zero {llvm.swifterror} : i8
  llvm.return %0 : i8
}

// -----

// LLVM would keep only one of two values.
// expected-error @+1 {{gives the attribute 'key' two different values}}
llvm.func @a() attributes {passthrough = [["key", "1"], ["key", "2"]]}
// expected-error @+1 {{gives the attribute 'target-cpu' two different values}}
llvm.func @b() attributes {target_cpu = "znver2", passthrough = [["target-cpu", "x86-64"]]} {
  llvm.return
}
// expected-error @+1 {{gives the attribute 'align' two different values}}
llvm.func @c(!llvm.ptr {llvm.align = 4, llvm.passthrough = [["align", "8"]]})
llvm.func @d() attributes {no_inline, passthrough = ["noinline", ["key", "1"], ["key", "1"]]}

// -----

// A front end's own names are its business.
module attributes {toy.language = "toy"} {
  llvm.func @f(%p: !llvm.ptr {toy.zeroext}) attributes {llvm.emit_c_interface, id = 1, name = "f"} {
    %v = llvm.load %p {toy.volatile, data, line = 3, origin = "x"} : !llvm.ptr -> i32
    llvm.return
  }
}
