// RUN: mlir-c-opt --split-input-file --verify-diagnostics --allow-unregistered-dialect %s

// expected-error @below {{expected a symbol, as in @name or @"any text"}}
llvm.func f()

// -----

// expected-error @below {{must be the last parameter}}
llvm.func @f(..., i32)

// -----

// expected-error @below {{expected an argument, as in %name: i32}}
llvm.func @f(%a: i32, i32)

// -----

// expected-error @below {{an LLVM function can't take or return index}}
llvm.func @f(index)

// -----

// expected-error @below {{an LLVM function can't take or return tensor<f32>}}
llvm.func @f() -> tensor<f32>

// -----

// expected-error @below {{an LLVM function has at most one result}}
llvm.func @f() -> (i32, i32)

// -----

// expected-error @below {{has no body, so its linkage must be 'external' or 'extern_weak'}}
llvm.func internal @f()

// -----

// expected-error @below {{can't have 'common' linkage, which is for globals}}
llvm.func common @f() {
  llvm.return
}

// -----

// expected-error @below {{can't be both 'no_inline' and 'always_inline'}}
llvm.func @f() attributes {always_inline, no_inline} {
  llvm.return
}

// -----

// expected-error @below {{needs 'no_inline' along with 'optimize_none'}}
llvm.func @f() attributes {optimize_none} {
  llvm.return
}

// -----

// expected-error @below {{has 1 parameter, but its entry block takes 0}}
llvm.func @f(i32) {
  llvm.return
}

// -----

// expected-error @below {{takes i32 as parameter 0, but its entry block takes i64}}
llvm.func @f(i32) {
^entry(%a: i64):
  llvm.return
}

// -----

// expected-error @below {{takes index, which is no LLVM type}}
"llvm.func"() <{function_type = !llvm.func<void (index)>, sym_name = "f"}> ({
^entry(%a: index):
  llvm.return
}) : () -> ()

// -----

// expected-error @below {{names the comdat @f, which is no llvm.comdat_selector}}
llvm.func @f() comdat(@f)

// -----

// expected-error @below {{has 'signext' on a parameter, where a name needs a dialect's prefix}}
llvm.func @f(i32 {signext})

// -----

// expected-error @below {{has 'llvm.nonnull' on i32, but that needs a pointer}}
llvm.func @f(i32 {llvm.nonnull})

// -----

// expected-error @below {{has 'llvm.zeroext' on f32, but that needs a signless integer}}
llvm.func @f(f32 {llvm.zeroext})

// -----

// expected-error @below {{needs a type as the value of 'llvm.byval'}}
llvm.func @f(!llvm.ptr {llvm.byval})

// -----

// expected-error @below {{needs an integer as the value of 'llvm.align'}}
llvm.func @f(!llvm.ptr {llvm.align = "8"})

// -----

// expected-error @below {{needs the unit attribute as the value of 'llvm.noundef'}}
llvm.func @f(i32 {llvm.noundef = 1})

// -----

// expected-error @below {{can't have 'llvm.sret' on its result}}
llvm.func @f() -> (!llvm.ptr {llvm.sret = i32})

// -----

// expected-error @below {{returns nothing, so can't have attributes on its result}}
llvm.func @f() -> (!llvm.void {llvm.noundef})

// -----

// expected-error @below {{needs 'arg_attrs' to have the length 1, not 2}}
llvm.func @f(i32) attributes {arg_attrs = [{}, {}]}

// -----

// expected-error @below {{needs 'res_attrs' to have the length 1, not 0}}
llvm.func @f() -> i32 attributes {res_attrs = []}

// -----

// expected-error @below {{needs "import" or "export" as its 'llvm.dll_storage'}}
llvm.func @f() attributes {llvm.dll_storage = "both"}

// -----

// expected-error @below {{can't have 'llvm.dll_storage', which is for functions, globals and}}
module attributes {llvm.dll_storage = "export"} {}

// -----

// expected-error @below {{needs a string as its 'llvm.data_layout'}}
module attributes {llvm.data_layout = 64} {}

// -----

// expected-error @below {{has an invalid 'llvm.data_layout': in "p:x", expected a letter and}}
module attributes {llvm.data_layout = "p:x"} {}

// -----

// expected-error @below {{a global needs ': type', unless its value is a string}}
llvm.mlir.global @g(1)

// -----

// expected-error @below {{a symbol has only one type}}
llvm.mlir.global @g() : i32, i32

// -----

// expected-error @below {{can't have the type index}}
llvm.mlir.global @g() : index

// -----

// expected-error @below {{can't have the type !llvm.label}}
llvm.mlir.global @g() : !llvm.label

// -----

// expected-error @below {{can't have the type !llvm.target<"opaque">}}
llvm.mlir.global @g() : !llvm.target<"opaque">

// -----

// expected-error @below {{has a target type, so only llvm.mlir.zero can initialize it}}
llvm.mlir.global @g(0) : !llvm.target<"spirv.Event">

// -----

// expected-error @below {{holds a string, so its type must be !llvm.array<3 x i8>}}
llvm.mlir.global @g("abc") : !llvm.array<3 x i16>

// -----

// expected-error @below {{needs a power of two as its alignment}}
llvm.mlir.global @g() {alignment = 12} : i32

// -----

// expected-error @below {{needs an i32 that isn't negative as its 'addr_space', not -1 : i32}}
llvm.mlir.global @g() {addr_space = -1 : i32} : i32

// -----

// expected-error @below {{names the comdat @absent::@g, which is no llvm.comdat_selector}}
llvm.mlir.global @g() comdat(@absent::@g) : i32

// -----

// expected-error @below {{has 'appending' linkage, so must be an array}}
llvm.mlir.global appending @g() : i32

// -----

// expected-error @below {{has 'common' linkage, so its value must be zero}}
llvm.mlir.global common @g(1 : i32) : i32

// -----

// expected-error @below {{has 'common' linkage, so its value must be zero}}
llvm.mlir.global common @g([0.0, dense<[0, 1]> : vector<2xi8>]) : !llvm.struct<(f64, vector<2xi8>)>

// -----

"some.op"() ({
  // expected-error @below {{must stand directly in a module}}
  llvm.mlir.global @g() : i32
}) : () -> ()

// -----

// expected-error @below {{needs an initializer that ends in an llvm.return of a value}}
llvm.mlir.global @g() : i32 {
  llvm.return
}

// -----

// expected-error @below {{needs an initializer that ends in an llvm.return of a value}}
llvm.mlir.global @g() : i32 {
  llvm.unreachable
}

// -----

// expected-error @below {{has the type i32, but its initializer gives i64}}
llvm.mlir.global @g() : i32 {
  %0 = llvm.mlir.zero : i64
  llvm.return %0 : i64
}

// -----

// expected-error @below {{can have a value or an initializer, but not both}}
llvm.mlir.global @g(0) : i64 {
  %0 = llvm.mlir.zero : i64
  llvm.return %0 : i64
}

// -----

llvm.mlir.global @g() : i32 {
  %0 = llvm.mlir.zero : !llvm.ptr
  // expected-error @below {{may have side effects, so can't be in an initializer}}
  %1 = llvm.load %0 : !llvm.ptr -> i32
  llvm.return %1 : i32
}

// -----

// expected-error @below {{needs an initializer that ends in an llvm.return of a value}}
llvm.mlir.alias @a : i32

// -----

// expected-error @below {{needs an initializer that gives a pointer}}
llvm.mlir.alias @a : i32 {
  %0 = llvm.mlir.zero : i64
  llvm.return %0 : i64
}

// -----

// expected-error @below {{can't have the type !llvm.void}}
llvm.mlir.alias @a : !llvm.void {
  %0 = llvm.mlir.zero : !llvm.ptr
  llvm.return %0 : !llvm.ptr
}

// -----

// expected-error @below {{can't have 'common' linkage}}
llvm.mlir.alias common @a : i32 {
  %0 = llvm.mlir.zero : !llvm.ptr
  llvm.return %0 : !llvm.ptr
}

// -----

llvm.mlir.alias @a : i32 {
  %0 = llvm.mlir.zero : !llvm.ptr
  // expected-error @below {{may have side effects, so can't be in an initializer}}
  llvm.intr.trap
  llvm.return %0 : !llvm.ptr
}

// -----

// expected-error @below {{can't have 'available_externally' linkage}}
llvm.mlir.ifunc available_externally @i : !llvm.func<void ()>, !llvm.ptr @r

// -----

// expected-error @below {{needs a function that this module defines as its resolver}}
llvm.mlir.ifunc @i : !llvm.func<void ()>, !llvm.ptr @r
llvm.func @r() -> !llvm.ptr

// -----

// expected-error @below {{needs a resolver that returns a pointer}}
llvm.mlir.ifunc @i : !llvm.func<void ()>, !llvm.ptr @r
llvm.func @r() {
  llvm.return
}

// -----

// expected-error @below {{needs a pointer in its own address space as the resolver's type}}
llvm.mlir.ifunc @i : !llvm.func<void ()>, !llvm.ptr<1> @r
llvm.func @r() -> !llvm.ptr {
  llvm.unreachable
}

// -----

llvm.func @w() {
  // expected-error @below {{names @absent, which is no function, global, alias or ifunc}}
  llvm.mlir.addressof @absent : !llvm.ptr
  llvm.return
}

// -----

llvm.mlir.global @g() : !llvm.ptr<1> {
  // expected-error @below {{must give a pointer in its symbol's address space, 0}}
  %0 = llvm.mlir.addressof @g : !llvm.ptr<1>
  llvm.return %0 : !llvm.ptr<1>
}

// -----

llvm.mlir.alias @a : i8 {
  %0 = llvm.mlir.zero : !llvm.ptr
  // expected-error @below {{must give a pointer in its symbol's address space, 0}}
  llvm.mlir.addressof @a : !llvm.ptr<1>
  llvm.return %0 : !llvm.ptr
}

// -----

llvm.func @w() {
  // expected-error @below {{names @absent, which is no function or alias of one}}
  llvm.dso_local_equivalent @absent : !llvm.ptr
  llvm.return
}

// -----

llvm.func extern_weak @g()
llvm.func @f() {
  // expected-error @below {{can't name a function whose linkage is 'extern_weak'}}
  llvm.dso_local_equivalent @g : !llvm.ptr
  llvm.return
}

// -----

llvm.mlir.alias @a : i8 {
  %0 = llvm.mlir.addressof @g : !llvm.ptr
  llvm.return %0 : !llvm.ptr
}
llvm.mlir.global @g() : !llvm.ptr {
  // expected-error @below {{names @a, which is no function or alias of one}}
  %0 = llvm.dso_local_equivalent @a : !llvm.ptr
  llvm.return %0 : !llvm.ptr
}

// -----

// expected-error @below {{is a symbol table, so it needs exactly one block}}
llvm.comdat @c {}

// -----

llvm.comdat @c {
  // expected-error @below {{can't be in a comdat, which holds only selectors}}
  llvm.func @f()
}

// -----

llvm.comdat @c {
  // expected-error @below {{expected a comdat selection kind: 'any', 'exactmatch', 'largest',}}
  llvm.comdat_selector @s some
}

// -----

// expected-error @below {{needs one priority and one data entry for each function}}
llvm.mlir.global_ctors ctors = [], priorities = [1 : i32], data = []

// -----

// expected-error @below {{lists @f, which is no function with a body}}
llvm.mlir.global_dtors dtors = [@f], priorities = [1 : i32], data = [#llvm.zero]
llvm.func @f()

// -----

// expected-error @below {{expected an array of symbols and #llvm.zero}}
llvm.mlir.global_ctors ctors = [@f], priorities = [1 : i32], data = [0]

// -----

llvm.func @w() {
  // expected-error @below {{must stand directly in a module}}
  llvm.linker_options ["-lm"]
  llvm.return
}

// -----

// expected-error @below {{expected an array of strings}}
llvm.linker_options [1]

// -----

llvm.func @w() {
  // expected-error @below {{must stand directly in a module}}
  llvm.module_flags []
  llvm.return
}

// -----

// expected-error @below {{expected an array of #llvm.mlir.module_flag}}
llvm.module_flags [1]

// -----

// expected-error @below {{returns index, which is no LLVM type}}
"llvm.func"() <{function_type = !llvm.func<index ()>, sym_name = "f"}> ({}) : () -> ()
