// What the generic form can state, but the custom form could not read back.
// RUN: mlir-c-opt --split-input-file --verify-diagnostics %s

llvm.func @f() {
  // expected-error @below {{can't give !llvm.void}}
  %0 = "llvm.call_intrinsic"() <{intrin = "llvm.trap", op_bundle_sizes = array<i32>, operandSegmentSizes = array<i32: 0, 0>}> : () -> !llvm.void
  llvm.return
}

// -----

llvm.func @f(%callee: !llvm.ptr) {
  // expected-error @below {{can't give !llvm.void}}
  %0 = "llvm.call"(%callee) <{op_bundle_sizes = array<i32>, operandSegmentSizes = array<i32: 1, 0>}> : (!llvm.ptr) -> !llvm.void
  llvm.return
}
