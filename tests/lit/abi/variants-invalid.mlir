// RUN: mlir-c-opt --lower-c-abi --split-input-file --verify-diagnostics %s

module attributes {llvm.target_triple = "riscv64-linux-gnu"} {
  // expected-error @below {{the ABI 'ilp32d' is not supported with this triple, which takes lp64, lp64f, lp64d}}
  llvm.module_flags [#llvm.mlir.module_flag<error, "target-abi", "ilp32d">]
  llvm.func @f() attributes {abi.c}
}

// -----

module attributes {llvm.target_triple = "mips64-linux-gnuabi64"} {
  // expected-error @below {{the ABI 'n32' is not supported with this triple, which takes n64}}
  llvm.module_flags [#llvm.mlir.module_flag<error, "target-abi", "n32">]
  llvm.func @f() attributes {abi.c}
}

// -----

module attributes {llvm.target_triple = "riscv64-linux-gnu"} {
  // expected-error @below {{lacks the feature 'd', which contradicts the module's ABI 'lp64d'}}
  llvm.func @f() attributes {abi.c, target_features = #llvm.target_features<["+v", "-d"]>} { llvm.return }
}

// -----

module attributes {llvm.target_triple = "riscv32-unknown-elf"} {
  llvm.func @f() attributes {abi.c, target_features = #llvm.target_features<["+f"]>} { llvm.return }
  // expected-error @below {{lacks the feature 'f', which contradicts the module's ABI 'ilp32f'}}
  llvm.func @g() attributes {target_cpu = "sifive-e31"} { llvm.return }
}

// -----

module attributes {llvm.target_triple = "thumbv7m-none-eabihf"} {
  // expected-error @below {{lacks the feature 'fpregs'}}
  llvm.func @f() attributes {abi.c, target_cpu = "cortex-m3"} { llvm.return }
}

// -----

module attributes {llvm.target_triple = "armv7-linux-gnueabihf"} {
  // expected-error @below {{has the feature 'soft-float'}}
  llvm.func @f() attributes {abi.c, passthrough = [["use-soft-float", "true"]]} { llvm.return }
}

// -----

module attributes {llvm.target_triple = "powerpc64le-linux-gnu"} {
  llvm.func @takes_unsigned(i32 {llvm.zeroext}) attributes {abi.c}
  // expected-error @below {{argument 0 is extended on this target, so it needs a sign}}
  llvm.func @f(i32) attributes {abi.c}
}

// -----

module attributes {llvm.target_triple = "mips-linux-gnu"} {
  // expected-error @below {{would move a record as over 16384 words; pass its address}}
  llvm.func @f(!llvm.array<100000 x i8>) attributes {abi.c}
}

// -----

module attributes {llvm.target_triple = "armv7-linux-gnueabihf"} {
  llvm.func @alike(!llvm.struct<(vector<2xf32>, vector<2xf32>)>) attributes {abi.c}
  // expected-error @below {{argument 0 is a record of unlike vectors}}
  llvm.func @unlike(!llvm.struct<(vector<2xf32>, vector<8xi8>)>) attributes {abi.c}
}
