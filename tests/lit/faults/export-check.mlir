// What once passed the export check, and was then refused by LLVM or made it abort.
// RUN: mlir-c-opt --split-input-file --verify-diagnostics --verify-export --allow-unsafe-eh %s

llvm.func @__CxxFrameHandler3(...) -> i32
llvm.func @work()
llvm.func @f() attributes {personality = @__CxxFrameHandler3} {
  %none = llvm.mlir.none : token
  llvm.invoke @work() to ^done unwind ^cleanup : () -> ()
^cleanup:
  %pad = llvm.cleanuppad within %none // expected-note {{it runs in this cleanuppad}}
  // expected-warning @+2 {{bundle}}
  // expected-error @below {{takes the token of a pad that its "funclet" bundle doesn't name}}
  llvm.invoke @work() to ^leave unwind ^cleanup ["other"(%pad : token)] : () -> ()
^leave:
  llvm.cleanupret %pad
^done:
  llvm.return
}
