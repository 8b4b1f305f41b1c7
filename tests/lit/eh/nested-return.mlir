// A return would skip the action, however deep it stands.
// RUN: mlir-c-translate %s --to-llvmir --verify-diagnostics

llvm.func @f() {
  eh.scope {
    // expected-error @+1 {{can't stand in 'eh.scope'}}
    scf.execute_region { llvm.return }
  } cleanup {}
  llvm.return
}
