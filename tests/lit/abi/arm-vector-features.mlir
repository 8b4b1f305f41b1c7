// On ARM, a vector travels whole with NEON or MVE, and otherwise lane by lane.
// RUN: mlir-c-opt %s --lower-c-abi --split-input-file --verify-diagnostics -o /dev/null

#neon = #llvm.target_features<["+neon"]>
module attributes {llvm.target_triple = "arm-linux-gnueabihf"} {
  llvm.func @take(vector<4xi32>) attributes {abi.c, target_features = #neon}
  llvm.func @lacks_neon(%v: vector<4xi32>) {
    // expected-error @below {{the caller and callee may differ in NEON or MVE}}
    llvm.call @take(%v) : (vector<4xi32>) -> ()
    llvm.return
  }
}

// -----

!record = !llvm.struct<(vector<4xi32>)>
module attributes {llvm.target_triple = "thumbv8.1m.main-none-eabihf"} {
  llvm.func @give() -> !record attributes {abi.c, target_cpu = "cortex-m33"}
  llvm.func @may_have_mve() attributes {target_cpu = "cortex-m55"} {
    // expected-error @below {{the caller and callee may differ in NEON or MVE}}
    llvm.call @give() : () -> !record
    llvm.return
  }
}

// -----

#neon = #llvm.target_features<["+neon"]>
module attributes {llvm.target_triple = "arm-linux-gnueabihf"} {
  llvm.func @take(vector<4xi32>) attributes {abi.c, target_features = #neon}
  llvm.func @scalar(f32) attributes {abi.c}
  llvm.func @agrees(%v: vector<4xi32>, %x: f32)
      attributes {target_cpu = "cortex-a9", target_features = #neon} {
    llvm.call @take(%v) : (vector<4xi32>) -> ()
    llvm.call @scalar(%x) : (f32) -> ()
    llvm.return
  }
}
