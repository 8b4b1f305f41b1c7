// An alloca that varies in size or repeats is freed with its action or `catch_all`, on every target.
// DEFINE: %{refuse} = mlir-c-opt --split-input-file --verify-diagnostics --convert-to-llvm --lower-eh
// RUN: split-file %s %t
// RUN: sed s/TRIPLE/x86_64-linux-gnu/ %t/refused.mlir | %{refuse}
// RUN: sed s/TRIPLE/x86_64-pc-windows-msvc/ %t/refused.mlir | %{refuse}
// RUN: sed s/TRIPLE/wasm32-wasip1/ %t/refused.mlir | %{refuse}
// RUN: mlir-c-run %t/freed.mlir
// RUN: mlir-c-run %t/freed.mlir -O2
// RUN: mlir-c-opt %t/freed.mlir --canonicalize | mlir-c-run
// RUN: mlir-c-translate %t/freed.mlir --to-llvmir | FileCheck %s

// Only the action whose alloca is in a loop of its own needs a function.
// CHECK:     define internal void @main.eh
// CHECK-NOT: define

//--- refused.mlir
module attributes {llvm.target_triple = "TRIPLE"} {
  func.func private @work()
  func.func @yielded(%old: memref<?xf32>, %n: index) -> memref<?xf32> {
    %r = eh.try -> memref<?xf32> {
      func.call @work() : () -> ()
      eh.yield %old : memref<?xf32>
    } catch_all {
      // expected-error @+1 {{is freed when its action or 'catch_all' ends}}
      %new = memref.alloca(%n) : memref<?xf32>
      // expected-note @+1 {{leaves the region here}}
      eh.yield %new : memref<?xf32>
    }
    return %r : memref<?xf32>
  }
}

// -----
module attributes {llvm.target_triple = "TRIPLE"} {
  func.func @exited(%old: !llvm.ptr, %n: i32, %c: i1) {
    %r = eh.block %done -> !llvm.ptr {
      eh.scope {} finally {
        // expected-error @+1 {{allocate it ahead of}}
        %new = llvm.alloca %n x i32 : (i32) -> !llvm.ptr
        %either = scf.if %c -> !llvm.ptr { scf.yield %new : !llvm.ptr } else { scf.yield %old : !llvm.ptr }
        // expected-note @+1 {{leaves the region here}}
        eh.exit %done(%either : !llvm.ptr)
      }
      eh.yield %old : !llvm.ptr
    }
    return
  }
}

// -----
module attributes {llvm.target_triple = "TRIPLE"} {
  func.func @stored(%n: i32) -> !llvm.ptr {
    %one = arith.constant 1 : i32
    %variable = llvm.alloca %one x !llvm.ptr : (i32) -> !llvm.ptr
    scf.for %i = %one to %n step %one : i32 {
      eh.scope {} cleanup {
        // expected-error @+1 {{allocate it ahead of}}
        %new = llvm.alloca %one x i32 : (i32) -> !llvm.ptr
        // expected-note @+1 {{leaves the region here}}
        llvm.store %new, %variable : !llvm.ptr, !llvm.ptr
      }
    }
    %last = llvm.load %variable : !llvm.ptr -> !llvm.ptr
    return %last : !llvm.ptr
  }
}

// -----
module attributes {llvm.target_triple = "TRIPLE"} {
  eh.tag @Error(!llvm.ptr)
  func.func @thrown(%n: i32) {
    eh.scope {} finally {
      // expected-error @+1 {{allocate it ahead of}}
      %new = llvm.alloca %n x i32 : (i32) -> !llvm.ptr
      // expected-note @+1 {{leaves the region here}}
      eh.throw @Error(%new : !llvm.ptr)
    }
    return
  }
}

//--- freed.mlir
// Unless each turn's memory is freed, this needs 4 GB of stack. Its address stays in the action.
func.func @main() -> i32 {
  %zero = arith.constant 0 : i32
  %one = arith.constant 1 : i32
  %many = arith.constant 65536 : i32
  %variable = llvm.alloca %one x !llvm.ptr : (i32) -> !llvm.ptr
  scf.for %i = %zero to %many step %one : i32 {
    eh.scope {} cleanup {
      %new = llvm.alloca %many x i8 : (i32) -> !llvm.ptr
      llvm.store %new, %variable : !llvm.ptr, !llvm.ptr
      %address = llvm.load %variable : !llvm.ptr -> !llvm.ptr
      llvm.store volatile %i, %address : i32, !llvm.ptr
    }
    eh.scope {} cleanup {
      scf.for %j = %zero to %one step %one : i32 {
        %new = llvm.alloca %many x i8 : (i32) -> !llvm.ptr
        llvm.store volatile %i, %new : i32, !llvm.ptr
      }
    }
  }
  return %zero : i32
}
