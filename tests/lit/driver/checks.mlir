// The verifier accepts this function, but its handler's call would vanish in LLVM.
// RUN: mlir-c-opt --verify-roundtrip %s 2>&1 | FileCheck %s --check-prefix=WARNING
// RUN: not mlir-c-opt --verify-export %s 2>&1 | FileCheck %s --check-prefix=ERROR
// RUN: mlir-c-opt --verify-export --allow-unsafe-eh %s 2>&1 | FileCheck %s --check-prefix=WARNING

// The checks see the result of the passes.
// RUN: mlir-c-opt --llvm-add-funclet-bundles --verify-export %s 2>&1 >/dev/null | count 0

llvm.func @__CxxFrameHandler3(...) -> i32
llvm.func @g()

llvm.func @f() attributes {personality = @__CxxFrameHandler3} {
  %none = llvm.mlir.none : token
  llvm.invoke @g() to ^done unwind ^cleanup : () -> ()
^cleanup:
  %pad = llvm.cleanuppad within %none
  // WARNING: checks.mlir:[[@LINE+2]]:3: warning:
  // ERROR: checks.mlir:[[@LINE+1]]:3: error:
  llvm.call @g() : () -> ()
  llvm.cleanupret %pad
^done:
  llvm.return
}
