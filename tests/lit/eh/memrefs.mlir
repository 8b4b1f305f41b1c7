// Memrefs and indices work in the regions and payloads of `eh`, however they are lowered.
// RUN: mlir-c-run %s | FileCheck %s
// RUN: mlir-c-opt %s --emit-bytecode | mlir-c-run | FileCheck %s
// RUN: mlir-c-opt %s --mem2reg --inline --sccp --canonicalize --cse | mlir-c-run | FileCheck %s
// RUN: mlir-c-opt %s --convert-to-llvm=index-bitwidth=32 | mlir-c-run | FileCheck %s
// RUN: mlir-c-opt %s --convert-scf-to-cf --convert-cf-to-llvm --convert-arith-to-llvm \
// RUN:   --convert-func-to-llvm --finalize-memref-to-llvm | mlir-c-run | FileCheck %s
// RUN: sed 's/^module/& attributes {llvm.target_triple = "x86_64-linux-gnu"}/' %s \
// RUN:   | mlir-c-opt --convert-scf-to-cf --convert-cf-to-llvm --convert-arith-to-llvm \
// RUN:     --convert-func-to-llvm --finalize-memref-to-llvm --lower-eh --reconcile-unrealized-casts \
// RUN:   | FileCheck %s --check-prefix=LOWERED --implicit-check-not=unrealized_conversion_cast

// CHECK: AB
// LOWERED: llvm.landingpad
module {
  eh.tag @Buffer(memref<?xi32>, index) drop @release
  func.func private @putchar(i32) -> i32

  func.func private @release(%buffer: memref<?xi32>, %i: index) {
    %letter = memref.load %buffer[%i] : memref<?xi32>
    call @putchar(%letter) : (i32) -> i32
    memref.dealloc %buffer : memref<?xi32>
    return
  }

  func.func private @unranked(%buffer: memref<?xi32>) -> memref<*xi32> {
    %result = memref.cast %buffer : memref<?xi32> to memref<*xi32>
    return %result : memref<*xi32>
  }

  func.func private @fail(%letter: i32) {
    %one = arith.constant 1 : index
    %two = arith.constant 2 : index
    %buffer = memref.alloc(%two) : memref<?xi32>
    %any = call @unranked(%buffer) : (memref<?xi32>) -> memref<*xi32>
    %same = memref.cast %any : memref<*xi32> to memref<?xi32>
    memref.store %letter, %same[%one] : memref<?xi32>
    eh.throw @Buffer(%buffer, %one : memref<?xi32>, index)
    return
  }

  func.func @use(%buffer: memref<?xi8>) attributes {no_inline} { return }

  // Each of these two needs more stack than there is, if any is kept from turn to turn.
  func.func @breaks(%n: index) attributes {no_inline} {
    %zero = arith.constant 0 : index
    %one = arith.constant 1 : index
    scf.for %i = %zero to %n step %one {
      eh.block %break {
        scf.for %j = %zero to %n step %one {
          %buffer = memref.alloca(%n) : memref<?xi8>
          func.call @use(%buffer) : (memref<?xi8>) -> ()
          eh.exit %break
        }
      }
    }
    return
  }

  func.func @measures(%n: index) attributes {no_inline} {
    %zero = arith.constant 0 : index
    %one = arith.constant 1 : index
    %two = arith.constant 2 : index
    %square = memref.alloca(%two, %two) : memref<?x?xi8>
    scf.for %i = %zero to %n step %one {
      eh.block %continue {
        %side = arith.andi %i, %one : index
        %size = memref.dim %square, %side : memref<?x?xi8>
      }
    }
    return
  }

  func.func @main() {
    %a = arith.constant 65 : i32
    %b = arith.constant 66 : i32
    %taken:2 = eh.block %done -> (memref<?xi32>, index) {
      eh.try { func.call @fail(%a) : (i32) -> () } catch @Buffer(%buffer: memref<?xi32>, %i: index) {
        eh.exit %done(%buffer, %i : memref<?xi32>, index)
      }
      llvm.unreachable
    }
    call @release(%taken#0, %taken#1) : (memref<?xi32>, index) -> ()
    eh.try { func.call @fail(%b) : (i32) -> () } catch_all {}
    %many = arith.constant 30000 : index
    call @breaks(%many) : (index) -> ()
    %more = arith.constant 3000000 : index
    call @measures(%more) : (index) -> ()
    return
  }
}
