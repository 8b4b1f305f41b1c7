// RUN: mlir-c-opt --mem2reg --loop-invariant-code-motion %s | FileCheck %s

eh.tag @Stop
func.func private @take(i32)

// The throw leaves the `scf.if` in its middle, and the handler must see the store.
// CHECK-LABEL: @thrown
// CHECK: memref.alloca
// CHECK: catch @Stop
// CHECK-NEXT: memref.load
func.func @thrown(%c: i1, %a: i32) {
  %x = memref.alloca() : memref<i32>
  eh.try {
    scf.if %c {
      memref.store %a, %x[] : memref<i32>
      eh.throw @Stop
    }
  } catch @Stop {
    %r = memref.load %x[] : memref<i32>
    func.call @take(%r) : (i32) -> ()
  }
  return
}

// A slot from outside the block stays. One from inside is gone once the block is left.
// CHECK-LABEL: @left_early
// CHECK: memref.alloca() : memref<i32>
// CHECK-NOT: memref.alloca
// CHECK: scf.for {{.*}} iter_args
func.func @left_early(%c: i1, %n: index, %a: i32) -> i32 {
  %outer = memref.alloca() : memref<i32>
  eh.block %break {
    %inner = memref.alloca() : memref<index>
    scf.for %i = %n to %n step %n {
      memref.store %i, %inner[] : memref<index>
      memref.store %a, %outer[] : memref<i32>
      scf.if %c { eh.exit %break }
    }
  }
  %r = memref.load %outer[] : memref<i32>
  return %r : i32
}
