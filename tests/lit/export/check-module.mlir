// The export check's rules for modules, globals, aliases and constants.
// RUN: mlir-c-opt --verify-export --allow-unregistered-dialect --split-input-file \
// RUN:   --verify-diagnostics %s > /dev/null

// expected-error @+1 {{needs a string as its 'llvm.target_triple'}}
module attributes {llvm.target_triple = 1} {}

// -----

// expected-error @+1 {{needs an array of strings}}
module attributes {llvm.module_asm = "nop"} {}

// -----

module {
  module {}
  // expected-error @+1 {{export would leave out its contents}}
  module @inner { llvm.func @lost() { llvm.return } }
}

// -----

// expected-error @+1 {{has no LLVM IR form}}
"other.op"() : () -> ()

// -----

// expected-error @+1 {{must be in a function}}
llvm.fence seq_cst

// -----

// expected-note @+1 {{here}}
llvm.comdat @a { llvm.comdat_selector @s any }
// expected-error @+1 {{selector in another llvm.comdat}}
llvm.comdat @b { llvm.comdat_selector @s any }

// -----

// expected-error @+1 {{repeats the flag "k"}}
llvm.module_flags [#llvm.mlir.module_flag<error, "k", 1 : i32>,
                   #llvm.mlir.module_flag<error, "k", 1 : i32>]

// -----

// expected-error @+1 {{doesn't suit 'max'}}
llvm.module_flags [#llvm.mlir.module_flag<max, "k", "text">]

// -----

// expected-error @+1 {{has a NUL byte in its 'sym_name'}}
llvm.func @"a\00b"()

// -----

// expected-error @+1 {{can't be hidden or protected}}
llvm.mlir.global internal hidden @g(0) : i64

// -----

// expected-error @+1 {{can't have DLL storage}}
llvm.mlir.global private @g(0) {llvm.dll_storage = "export"} : i64

// -----

// expected-error @+1 {{so can't be hidden}}
llvm.mlir.global external hidden @g(0) {llvm.dll_storage = "export"} : i64

// -----

// expected-error @+1 {{so can't be defined here}}
llvm.mlir.global @g(0) {llvm.dll_storage = "import"} : i64

// -----

// expected-error @+1 {{hidden, protected or dso_local}}
llvm.func @f() attributes {dso_local, llvm.dll_storage = "import"}

// -----

// expected-error @+1 {{as its 'llvm.tls_model'}}
llvm.mlir.global thread_local @g(0) {llvm.tls_model = "fast"} : i64

// -----

// expected-error @+1 {{but is not thread_local}}
llvm.mlir.global @g(0) {llvm.tls_model = "localexec"} : i64

// -----

// expected-error @+1 {{address space below 2^24}}
llvm.mlir.global @g(0) {addr_space = 16777216 : i32} : i64

// -----

llvm.comdat @c { llvm.comdat_selector @g any }
// expected-error @+1 {{not defined here, so can't be in a comdat}}
llvm.func @g() comdat(@c::@g)

// -----

llvm.comdat @c { llvm.comdat_selector @g any }
// expected-error @+1 {{'common' linkage, so can't be in a comdat}}
llvm.mlir.global common @g(0) comdat(@c::@g) : i64

// -----

module attributes {llvm.target_triple = "x86_64-pc-windows-msvc"} {
  llvm.comdat @c { llvm.comdat_selector @g any }
  // expected-error @+1 {{which COFF can't express}}
  llvm.mlir.global private @g(0) comdat(@c::@g) : i64
}

// -----

// expected-error @+1 {{so can't be constant}}
llvm.mlir.global common constant @g(0) : i64

// -----

// expected-error @+1 {{its initializer must give zero}}
llvm.mlir.global common @g() : i64 {
  %0 = llvm.mlir.constant(1) : i64
  llvm.return %0 : i64
}

// -----

// expected-error @+1 {{is defined elsewhere and can't have a value}}
llvm.mlir.global extern_weak @g(1) : i64
// expected-error @+1 {{has 'internal' linkage, so needs a value}}
llvm.mlir.global internal @a() : i32
// expected-error @+1 {{has 'weak' linkage, so needs a value}}
llvm.mlir.global weak @b() : i32

// -----

// expected-error @+1 {{needs 'appending' linkage}}
llvm.mlir.global internal @llvm.used() : !llvm.array<0 x ptr>

// -----

// expected-error @+1 {{must be an array of pointers}}
llvm.mlir.global appending @llvm.used() : !llvm.array<0 x i8>

// -----

// expected-error @+1 {{must list only the addresses of symbols}}
llvm.mlir.global appending @llvm.used(#llvm.zero) : !llvm.array<1 x ptr>

// -----

// expected-error @+1 {{must be an array of !llvm.struct}}
llvm.mlir.global appending @llvm.global_ctors() : !llvm.array<0 x i8>

// -----

llvm.mlir.global @llvm.global_ctors() : i8
// expected-error @+1 {{has that symbol already}}
llvm.mlir.global_ctors ctors = [], priorities = [], data = []

// -----

// expected-error @+1 {{must be a power of two}}
llvm.func @f() attributes {alignment = 3}

// -----

// expected-error @+1 {{can't have 'extern_weak' linkage}}
llvm.func extern_weak @f() { llvm.return }

// -----

// expected-error @+1 {{is for intrinsics, so can't have a body}}
llvm.func @llvm.mine() { llvm.return }

// -----

// expected-error @+1 {{can't have a 'function_entry_count'}}
llvm.func @f() attributes {function_entry_count = 1}

// -----

// expected-error @+1 {{which is no function, global}}
llvm.func @f() attributes {personality = @absent} { llvm.return }

// -----

llvm.func @llvm.trap()
// expected-error @+1 {{which is LLVM's own}}
llvm.mlir.global @g(@llvm.trap) : !llvm.ptr

// -----

module attributes {llvm.data_layout = "P1"} {
  llvm.func @f() -> !llvm.ptr {
    // expected-error @+1 {{in address space 1, where its target is}}
    %0 = llvm.mlir.addressof @f : !llvm.ptr
    llvm.return %0 : !llvm.ptr
  }
}

// -----

llvm.mlir.global @g() : i8
llvm.mlir.alias @a : i8 {
  // expected-error @+1 {{which is not defined here}}
  %0 = llvm.mlir.addressof @g : !llvm.ptr
  llvm.return %0 : !llvm.ptr
}

// -----

llvm.mlir.global @g(0 : i8) : i8
llvm.mlir.alias weak @a : i8 {
  %0 = llvm.mlir.addressof @g : !llvm.ptr
  llvm.return %0 : !llvm.ptr
}
llvm.mlir.alias @b : i8 {
  // expected-error @+1 {{an alias that the linker may replace}}
  %0 = llvm.mlir.addressof @a : !llvm.ptr
  llvm.return %0 : !llvm.ptr
}

// -----

// expected-error @+1 {{a circle of aliases}}
llvm.mlir.alias @a : i8 {
  %0 = llvm.mlir.addressof @a : !llvm.ptr
  llvm.return %0 : !llvm.ptr
}

// -----

llvm.mlir.global @g(0 : i8) : i8
// expected-error @+1 {{must name a symbol that is too}}
llvm.mlir.alias available_externally @a : i8 {
  %0 = llvm.mlir.addressof @g : !llvm.ptr
  llvm.return %0 : !llvm.ptr
}

// -----

// expected-error @+1 {{must give the address of a symbol}}
llvm.mlir.alias @a : i8 {
  %0 = llvm.mlir.zero : !llvm.ptr
  llvm.return %0 : !llvm.ptr
}

// -----

// expected-error @+1 {{doesn't fit the type f64}}
llvm.mlir.global @g(1.0 : f32) : f64

// -----

// expected-error @+1 {{doesn't fit the type}}
llvm.mlir.global @g(dense<[1, 2]> : tensor<2xi8>) : !llvm.array<3 x i8>

// -----

// expected-error @+1 {{doesn't fit the type}}
llvm.mlir.global @g([1, 2]) : !llvm.struct<(i64)>

// -----

// expected-error @+1 {{has no form in LLVM IR}}
llvm.mlir.global @g(unit) : i8

// -----

// expected-error @+1 {{would expand to more than}}
llvm.mlir.global @g(dense<1> : tensor<9000000000xi8>) : !llvm.array<9000000000 x i8>

// -----

// expected-error @+1 {{that resource has 2 bytes}}
llvm.mlir.global @g(dense_resource<r> : tensor<3xi8>) : !llvm.array<3 x i8>
{-# dialect_resources: {builtin: {r: "0x010000000102"}} #-}

// -----

llvm.mlir.global @g() : i8 {
  %0 = llvm.mlir.undef : i8
  // expected-error @+1 {{has no constant form}}
  %1 = llvm.freeze %0 : i8
  llvm.return %1 : i8
}

// -----

// expected-error @+1 {{doesn't suit 'min'}}
llvm.module_flags [#llvm.mlir.module_flag<min, "k", -1 : i32>]
