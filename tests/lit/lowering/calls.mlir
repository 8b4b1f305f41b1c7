// C and lowered functions call each other, with memrefs, several results and abi.c.
// RUN: mlir-c-translate --to-llvmir %s -o %t.ll
// RUN: clang -w %t.ll %S/Inputs/caller.c -o %t
// RUN: not --crash %t | FileCheck %s
// CHECK: pair 7 3 2
// CHECK: unranked 1 3 moved
// CHECK: swap 2 1
// CHECK: must hold

// RUN: mlir-c-opt --symbol-dce --convert-func-to-llvm=index-bitwidth=32 %s | FileCheck %s --check-prefix=NARROW
// NARROW-NOT: @unused
// NARROW: llvm.func internal @same(%{{.*}}: i32, %{{.*}}: !llvm.ptr)
!point = !llvm.struct<(f32, f32)>
module attributes {llvm.target_triple = "x86_64-unknown-linux-gnu"} {
  func.func private @unused() { return }
  func.func private @measure(memref<?xi32>) -> (i32, index) attributes {llvm.emit_c_interface}
  func.func @pair(%m: memref<?xi32>) -> (i32, index, memref<?xi32>) attributes {llvm.emit_c_interface} {
    %f = constant @measure : (memref<?xi32>) -> (i32, index)
    %r:2 = call_indirect %f(%m) : (memref<?xi32>) -> (i32, index)
    return %r#0, %r#1, %m : i32, index, memref<?xi32>
  }
  func.func private @same(%m: memref<*xi32>) -> memref<*xi32> { return %m : memref<*xi32> }
  func.func @unranked(%m: memref<*xi32>) -> memref<*xi32> attributes {llvm.emit_c_interface} {
    %r = call @same(%m) : (memref<*xi32>) -> memref<*xi32>
    return %r : memref<*xi32>
  }
  func.func @swap(%p: !point) -> !point attributes {abi.c, no_unwind} {
    %x = llvm.extractvalue %p[0] : !point
    %y = llvm.extractvalue %p[1] : !point
    %q = llvm.insertvalue %y, %p[0] : !point
    %r = llvm.insertvalue %x, %q[1] : !point
    return %r : !point
  }
  func.func @check(%c: i1) {
    scf.execute_region {
      cf.assert %c, "must hold"
      scf.yield
    }
    return
  }
}
