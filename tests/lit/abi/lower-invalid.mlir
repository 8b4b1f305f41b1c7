// RUN: mlir-c-opt --lower-c-abi --split-input-file --verify-diagnostics %s

// expected-error @below {{give the module an 'llvm.target_triple'}}
llvm.func @f() attributes {abi.c}

// -----

module attributes {llvm.target_triple = "powerpc64-unknown-linux-gnu"} {
  // expected-error-re @below {{'powerpc64-unknown-linux-gnu' is not supported; the targets are x86_64-windows-msvc, {{.*}}, wasm32}}
  llvm.func @f() attributes {abi.c}
}

// -----

module attributes {llvm.target_triple = "x86_64-pc-windows-msvc"} {
  // expected-error @below {{field 0 of field 1 of argument 0 is a scalable vector}}
  llvm.func @a(!llvm.struct<(i8, struct<(vector<[4]xf32>)>)>) attributes {abi.c}
  // expected-error @below {{the result has the type 'f80', but C on x86_64-windows-msvc has no 80-bit float}}
  llvm.func @b() -> f80 attributes {abi.c}
  // expected-error @below {{a vector must be of integers or floats}}
  llvm.func @c(vector<8xi1>) attributes {abi.c}
  // expected-error @below {{argument 0 is an opaque struct}}
  llvm.func @d(!llvm.struct<"hidden", opaque>) attributes {abi.c}
  // expected-error @below {{argument 0 is a pointer of another size than C's}}
  llvm.func @e(!llvm.ptr<270>) attributes {abi.c}
  // expected-error @below {{argument 0 has 'llvm.byval', but only the C ABI decides how it travels}}
  llvm.func @f(!llvm.ptr {llvm.byval = i32}) attributes {abi.c}
  // expected-error @below {{it has the calling convention}}
  llvm.func fastcc @g() attributes {abi.c}
  // expected-error @below {{first argument must be the pointer 'this'}}
  llvm.func @h(i32) attributes {abi.c, abi.instance_method}
  // expected-error @below {{argument 0 has a faulty 'abi.type': expected ';' at character 16, found '}'}}
  llvm.func @i(i32 {abi.type = "struct { int x }"}) attributes {abi.c}
  // expected-error @below {{argument 0 has 4 bytes in LLVM and 8 in C}}
  llvm.func @j(i32 {abi.type = "union { int i; double d; }"}) attributes {abi.c}
  // expected-error @below {{contradicts the sign of its C type}}
  llvm.func @k(i8 {abi.type = "unsigned char", llvm.signext}) attributes {abi.c}
  // expected-error @below {{argument 0 is too large}}
  llvm.func @l(!llvm.array<4000000000 x array<4000000000 x i64>>) attributes {abi.c}
  // expected-error @below {{too many fields to move one by one}}
  llvm.func @m(!llvm.array<100000 x struct<(i8, i65)>>) attributes {abi.c}
}

// -----

!pair = !llvm.struct<(i32, i32)>
module attributes {llvm.target_triple = "x86_64-unknown-linux-gnu"} {
  llvm.func @unmarked(!pair)
  llvm.func @marked(%pair: !pair) attributes {abi.c} {
    // expected-error @below {{can't be musttail, since the C ABI changes the signature of its caller}}
    llvm.call musttail @unmarked(%pair) : (!pair) -> ()
    llvm.return
  }
  llvm.func @f(%pair: !pair) {
    // expected-error @below {{argument 0 differs from the callee's in 'abi.nontrivial'}}
    llvm.call @marked(%pair) : (!pair {abi.nontrivial}) -> ()
    // expected-error @below {{has 'abi.instance_method', which its callee lacks}}
    llvm.call @marked(%pair) {abi.instance_method} : (!pair) -> ()
    // expected-error @below {{changes the signature of its callee}}
    llvm.call musttail @marked(%pair) : (!pair) -> ()
    llvm.return
  }
}

// -----

module attributes {llvm.target_triple = "x86_64-unknown-linux-gnu"} {
  // expected-error @below {{passes argument 0 on the stack, and it is too large for that}}
  llvm.func @f(!llvm.struct<(array<4294967296 x i8>)>) attributes {abi.c}
}

// -----

module attributes {llvm.target_triple = "x86_64-unknown-linux-gnu"} {
  // expected-error @below {{the result is extended on this target, so it needs a sign}}
  llvm.func @a() -> i16 attributes {abi.c}
  // expected-error @below {{argument 0 has padding at byte 10}}
  llvm.func @b(f80 {abi.type = "__int128"}) attributes {abi.c}
  // expected-error @below {{argument 0 has padding at byte 0}}
  llvm.func @c(i1 {abi.type = "char"}) attributes {abi.c}
  // expected-error @below {{argument 0 has padding at byte 11}}
  llvm.func @d(!llvm.array<3 x struct<(i16, i8)>> {abi.type =
      "struct { struct { short a; char b; } x[2]; int y; }"}) attributes {abi.c}
  // expected-error @below {{depend on the unknown processor "future"}}
  llvm.func @e(vector<8xf32>) attributes {abi.c, target_cpu = "future"}

  // Nothing is lost or unknown in these.
  llvm.func @f(!llvm.struct<(i8, i32)> {abi.type = "struct { char a; int : 24; int b; }"}) attributes {abi.c}
  llvm.func @g(i8 {abi.type = "unsigned char"}, i1, vector<4xf32>) attributes {abi.c, target_cpu = "future"}
}

// -----

module attributes {llvm.target_triple = "x86_64-unknown-linux-gnu"} {
  // expected-error @below {{its value has padding at byte 1}}
  llvm.mlir.global @g(#llvm.zero) {abi.type = "long"} : !llvm.struct<(i8, i32)>
}

// -----

!pair = !llvm.struct<(i32, i32)>
module attributes {llvm.target_triple = "x86_64-unknown-linux-gnu"} {
  llvm.func @unsigned(i8 {llvm.zeroext}, ...) attributes {abi.c}
  llvm.func @pointer(!llvm.ptr) attributes {abi.c}
  llvm.func @narrow() -> vector<8xf32> attributes {abi.c}
  llvm.func @unmarked(%pair: !pair) { llvm.return }
  llvm.func @f(%byte: i8, %pair: !pair, %p: !llvm.ptr) attributes {target_cpu = "haswell"} {
    // expected-error @below {{argument 0 has 'llvm.signext', but the callee's is unsigned}}
    llvm.call @unsigned(%byte) vararg(!llvm.func<void (i8, ...)>) : (i8 {llvm.signext}) -> ()
    // expected-error @below {{argument 1 is extended on this target, so it needs a sign}}
    llvm.call @unsigned(%byte, %byte) vararg(!llvm.func<void (i8, ...)>) : (i8, i8) -> ()
    // expected-error @below {{argument 0 has 'llvm.byval'}}
    llvm.call @pointer(%p) : (!llvm.ptr {llvm.byval = i32}) -> ()
    // expected-error @below {{in registers that the callee lacks; give both the feature '+avx'}}
    llvm.call @narrow() : () -> vector<8xf32>
    %unmarked = llvm.mlir.addressof @unmarked : !llvm.ptr
    // expected-error @below {{has 'abi.c', which the function that it calls lacks}}
    llvm.call %unmarked(%pair) {abi.c} : !llvm.ptr, (!pair) -> ()
    llvm.return
  }
}

// -----

!pair = !llvm.struct<(i32, i32)>
module attributes {llvm.target_triple = "x86_64-unknown-linux-gnu"} {
  llvm.func @in_table(!pair) attributes {abi.c}
  llvm.func @extends(i8 {llvm.zeroext}) attributes {abi.c}
  llvm.func @same(i32) attributes {abi.c}
  llvm.mlir.global @table() : !llvm.ptr {
    %0 = llvm.mlir.addressof @in_table : !llvm.ptr
    llvm.return %0 : !llvm.ptr
  }
  llvm.func @f(%p: !llvm.ptr, %pair: !pair, %byte: i8, %int: i32) {
    %extends = llvm.mlir.addressof @extends : !llvm.ptr
    %same = llvm.mlir.addressof @same : !llvm.ptr
    llvm.call %p(%extends, %same) : !llvm.ptr, (!llvm.ptr, !llvm.ptr) -> ()
    // expected-error @below {{may reach 'in_table'}}
    llvm.call %p(%pair) : !llvm.ptr, (!pair) -> ()
    // expected-error @below {{may reach 'extends'}}
    llvm.call %p(%byte) : !llvm.ptr, (i8) -> ()

    // These pass what C expects, or can't reach C.
    llvm.call %p(%byte) : !llvm.ptr, (i8 {llvm.zeroext}) -> ()
    llvm.call %p(%int) : !llvm.ptr, (i32) -> ()
    llvm.call fastcc %p(%pair) : !llvm.ptr, (!pair) -> ()
    llvm.return
  }
}
