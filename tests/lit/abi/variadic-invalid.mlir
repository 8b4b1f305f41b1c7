// RUN: mlir-c-opt --lower-c-abi --split-input-file --verify-diagnostics %s
// A call is refused where C's va_arg would misread it.

module attributes {llvm.target_triple = "arm64-apple-macosx"} {
  llvm.func @log(i32, ...) attributes {abi.c}
  llvm.func @f(%n: i32, %half: f16) {
    // expected-error @below {{such a float has no fixed place in a va_list on aarch64-apple}}
    llvm.call @log(%n, %half) vararg(!llvm.func<void (i32, ...)>) : (i32, f16) -> ()
    llvm.return
  }
}

// -----

module attributes {llvm.target_triple = "x86_64-pc-windows-msvc"} {
  llvm.func @log(i32, ...) attributes {abi.c}
  llvm.func @f(%n: i32, %short: vector<2xf32>, %full: vector<4xf32>) {
    llvm.call @log(%n, %full) vararg(!llvm.func<void (i32, ...)>) : (i32, vector<4xf32>) -> ()
    // expected-error @below {{such a vector has no fixed place}}
    llvm.call @log(%n, %short) vararg(!llvm.func<void (i32, ...)>) : (i32, vector<2xf32>) -> ()
    llvm.return
  }
}

// -----

module attributes {llvm.target_triple = "i686-pc-windows-msvc"} {
  // expected-error @below {{LLVM misplaces argument 0 of such a variadic function}}
  llvm.func @f(vector<4xf32>, ...) attributes {abi.c}
}

// -----

module attributes {llvm.target_triple = "hexagon-linux-musl"} {
  // expected-error @below {{LLVM misplaces argument 0 of such a variadic function}}
  llvm.func @f(!llvm.array<3 x i32>, ...) attributes {abi.c}
}
