// The export check's rules for calls.
// RUN: mlir-c-opt --verify-export --allow-unregistered-dialect --split-input-file \
// RUN:   --verify-diagnostics %s > /dev/null

// expected-error @+1 {{so can't be variadic}}
llvm.func fastcc @f(...)

// -----

// expected-error @+1 {{so can't return a value}}
llvm.func spir_kernelcc @f() -> i8

// -----

llvm.func @f(%p: !llvm.ptr) {
  // expected-error @+1 {{which no code can call}}
  llvm.call amdgpu_kernelcc %p() : !llvm.ptr, () -> ()
  llvm.return
}

// -----

// expected-note @+1 {{here}}
llvm.func @g(i64)
llvm.func @f(%x: i8) attributes {personality = @f} {
  // expected-error @+1 {{doesn't fit its callee's}}
  llvm.invoke @g(%x) to ^ok unwind ^pad : (i8) -> ()
^ok:
  llvm.return
^pad:
  %e = llvm.landingpad cleanup : !llvm.struct<(ptr, i32)>
  llvm.unreachable
}

// -----

llvm.func @f() attributes {personality = @f} {
  // expected-error @+1 {{calls @absent, which is not declared}}
  llvm.invoke @absent() to ^ok unwind ^pad : () -> ()
^ok:
  llvm.return
^pad:
  %e = llvm.landingpad cleanup : !llvm.struct<(ptr, i32)>
  llvm.unreachable
}

// -----

llvm.func @f(%p: !llvm.ptr) {
  %t = llvm.mlir.none : token
  // expected-error @+1 {{which only an intrinsic may}}
  llvm.call %p(%t) : !llvm.ptr, (token) -> ()
  llvm.return
}

// -----

llvm.func @f(%p: !llvm.ptr) attributes {personality = @f} {
  // expected-note @+1 {{here}}
  %r = llvm.invoke %p() to ^ok unwind ^pad : !llvm.ptr, () -> i8
^ok:
  // expected-error @+1 {{on a path where that call has not returned}}
  llvm.store %r, %p : i8, !llvm.ptr
  llvm.return
^pad:
  %e = llvm.landingpad cleanup : !llvm.struct<(ptr, i32)>
  llvm.br ^ok
}

// -----

llvm.func @f(%p: !llvm.ptr) {
  // expected-error @+1 {{of its result must follow it}}
  llvm.call musttail %p(%p) : !llvm.ptr, (!llvm.ptr) -> ()
  llvm.unreachable
}

// -----

llvm.func @f(%p: !llvm.ptr) {
  // expected-error @+1 {{needs its function's convention}}
  llvm.call fastcc musttail %p(%p) : !llvm.ptr, (!llvm.ptr) -> ()
  llvm.return
}

// -----

llvm.func @f(%p: !llvm.ptr) {
  // expected-error @+1 {{needs its function's type}}
  llvm.call musttail %p() : !llvm.ptr, () -> ()
  llvm.return
}

// -----

llvm.func @f(%p: !llvm.ptr) {
  // expected-error @+1 {{parameter on 'inreg'}}
  llvm.call musttail %p(%p) : !llvm.ptr, (!llvm.ptr {llvm.inreg}) -> ()
  llvm.return
}

// -----

llvm.func @f(%p: !llvm.ptr) {
  // expected-error @+1 {{only one "deopt" bundle}}
  llvm.call %p() ["deopt"(), "deopt"()] : !llvm.ptr, () -> ()
  llvm.return
}

// -----

llvm.func @f(%p: !llvm.ptr) {
  // expected-error @+1 {{needs one i32 constant in its "kcfi"}}
  llvm.call %p() ["kcfi"(%p : !llvm.ptr)] : !llvm.ptr, () -> ()
  llvm.return
}

// -----

llvm.func @f() {
  // expected-error @+1 {{as its 'llvm.metadata_args'}}
  llvm.call_intrinsic "llvm.trap"() {llvm.metadata_args = [[1, "a"]]} : () -> ()
  llvm.return
}

// -----

llvm.func @f(%p: !llvm.ptr) {
  // expected-error @+1 {{needs the result of an llvm.alloca}}
  llvm.intr.lifetime.start %p : !llvm.ptr
  llvm.return
}

// -----

llvm.func @f(%p: !llvm.ptr) {
  // expected-error @+1 {{of a thread_local global}}
  %0 = "llvm.intr.threadlocal.address"(%p) : (!llvm.ptr) -> !llvm.ptr
  llvm.return
}

// -----

llvm.func @f(%p: !llvm.ptr, %c: i1) -> i1 {
  %t = llvm.mlir.none : token
  // expected-error @+1 {{its result can't be used}}
  %0 = llvm.intr.coro.end %p, %c, %t : (!llvm.ptr, i1, token) -> i1
  llvm.return %0 : i1
}

// -----

llvm.func @f(%p: !llvm.ptr, %m: vector<2xi1>) {
  // expected-error @+1 {{has the alignment 3}}
  %0 = llvm.intr.masked.load %p, %m {alignment = 3 : i32} : (!llvm.ptr, vector<2xi1>) -> vector<2xi8>
  llvm.return
}

// -----

llvm.func @f(%p: !llvm.ptr, %c: i1) {
  // expected-error @+1 {{its condition must be the constant true}}
  llvm.intr.assume %c ["nonnull"(%p : !llvm.ptr)] : i1
  llvm.return
}

// -----

llvm.func @f(%p: !llvm.ptr) {
  // expected-error @+1 {{is in a function that is not variadic}}
  llvm.intr.vastart %p : !llvm.ptr
  llvm.return
}

// -----

// expected-note @+1 {{the callee is declared here}}
llvm.func fastcc @callee() { llvm.return }
llvm.func @through_its_address() {
  %p = llvm.mlir.addressof @callee : !llvm.ptr
  // expected-error @+1 {{is 'ccc', but @callee is 'fastcc'}}
  llvm.call %p() : !llvm.ptr, () -> ()
  llvm.return
}

// -----

// expected-note @+1 {{the callee is declared here}}
llvm.func @callee() { llvm.return }
llvm.mlir.alias @other : !llvm.func<void ()> {
  %p = llvm.mlir.addressof @callee : !llvm.ptr
  llvm.return %p : !llvm.ptr
}
llvm.func @through_an_alias() {
  %p = llvm.mlir.addressof @other : !llvm.ptr
  // expected-error @+1 {{is 'fastcc', but @callee is 'ccc'}}
  llvm.call fastcc %p() : !llvm.ptr, () -> ()
  llvm.return
}
