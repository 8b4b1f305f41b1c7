// C++ must not read a payload with more alignment than the runtime gives an exception.
// RUN: mlir-c-translate %s --to-c-header --split-input-file --verify-diagnostics -o /dev/null

module attributes {llvm.target_triple = "x86_64-linux-gnu"} {
  eh.tag @Fits(vector<4xf32>)
  // expected-error @below {{aligned to 32 bytes, but an exception may be aligned to only 16}}
  eh.tag @Wide(vector<8xf32>)
}

// -----

module attributes {llvm.target_triple = "wasm32"} {
  eh.tag @Fits(i64)
  // expected-error @below {{aligned to 16 bytes, but an exception may be aligned to only 8}}
  eh.tag @Wide(vector<4xf32>)
}
