// RUN: mlir-c-opt --split-input-file --verify-diagnostics %s

// expected-error @below {{unknown attribute 'abi.instance_metod'; did you mean 'abi.instance_method'?}}
llvm.func @f() attributes {abi.c, abi.instance_metod}

// -----

// expected-error @below {{unknown attribute 'abi.non_trivial'}}
llvm.func @f(i32 {abi.non_trivial}) attributes {abi.c}

// -----

// expected-error @below {{'abi.c', which must have no value}}
llvm.func @f() attributes {abi.c = false}

// -----

// expected-error @below {{'abi.type', which must be a string}}
llvm.func @f(i32 {abi.type = i32}) attributes {abi.c}

// -----

// expected-error @below {{'abi.c', which belongs on a function, call or invoke}}
module attributes {abi.c} {}

// -----

// expected-error @below {{'abi.nontrivial', which belongs on an argument or result}}
llvm.func @f() attributes {abi.c, abi.nontrivial}

// -----

// expected-error @below {{'abi.instance_method', which has no effect without 'abi.c'}}
llvm.func @f(!llvm.ptr) attributes {abi.instance_method}

// -----

// expected-error @below {{'abi.type', which has no effect without 'abi.c'}}
llvm.func @f() -> (i32 {abi.type = "int"})

// -----

llvm.func @f(%callee: !llvm.ptr, %x: i32) {
  // expected-error @below {{'abi.nontrivial', which has no effect without 'abi.c'}}
  llvm.call %callee(%x) : !llvm.ptr, (i32 {abi.nontrivial}) -> ()
  llvm.return
}

// -----

llvm.func @f() {
  // expected-error @below {{no effect without 'abi.c' on the function that it calls}}
  llvm.call @f() {abi.c} : () -> ()
  llvm.return
}
