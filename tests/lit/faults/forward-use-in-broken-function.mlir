// The use outside waits for a definition, and meets one in a function that is then left out.
// RUN: mlir-c-opt %s --verify-diagnostics

module {
  // expected-note @+1 {{it is used here}}
  %outer = llvm.ptrtoint %r : !llvm.ptr to i64
  llvm.mlir.global @square() : i64 {
    %n = llvm.ptrtoint %r : !llvm.ptr to i64
    // expected-error @+1 {{'%r' has the type i64, but is used above as !llvm.ptr}}
    %r = llvm.mul %n, %n : i64
    llvm.return %r : i64
  }
}
