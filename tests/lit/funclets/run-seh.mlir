// A hardware fault passes a filter that declines it and a __finally, and ends in an __except.
// RUN: mlir-c-translate --to-llvmir %s -o %t.ll
// RUN: %run_windows %t.ll %S/Inputs/throwers.cpp | FileCheck %s --match-full-lines

// Filters run first, and see the code of an access violation.
// CHECK: note 1
// CHECK-NEXT: note -1073741819
// CHECK-NEXT: note 2
// CHECK-NEXT: note 3

module attributes {llvm.target_triple = "x86_64-pc-windows-msvc"} {
llvm.func @__C_specific_handler(...) -> i32
llvm.func @note(i32)

llvm.func @crash() {
  %null = llvm.mlir.zero : !llvm.ptr
  %c0 = llvm.mlir.constant(0 : i32) : i32
  llvm.store volatile %c0, %null : i32, !llvm.ptr
  llvm.return
}

llvm.func @decline(%pointers: !llvm.ptr, %frame: !llvm.ptr) -> i32 {
  %c0 = llvm.mlir.constant(0 : i32) : i32
  %c1 = llvm.mlir.constant(1 : i32) : i32
  llvm.call @note(%c1) : (i32) -> ()
  llvm.return %c0 : i32
}

llvm.func @accept(%pointers: !llvm.ptr, %frame: !llvm.ptr) -> i32 {
  %record = llvm.load %pointers : !llvm.ptr -> !llvm.ptr
  %code = llvm.load %record : !llvm.ptr -> i32
  llvm.call @note(%code) : (i32) -> ()
  %c1 = llvm.mlir.constant(1 : i32) : i32
  llvm.return %c1 : i32
}

llvm.func @main() -> i32 attributes {personality = @__C_specific_handler} {
  %none = llvm.mlir.none : token
  %c0 = llvm.mlir.constant(0 : i32) : i32
  %c2 = llvm.mlir.constant(2 : i32) : i32
  %c3 = llvm.mlir.constant(3 : i32) : i32
  llvm.invoke @crash() to ^done(%c0 : i32) unwind ^inner : () -> ()
^inner:
  %inner_cs = llvm.catchswitch within %none [^declined] unwind ^finally
^declined:
  %decline = llvm.mlir.addressof @decline : !llvm.ptr
  %d = llvm.catchpad within %inner_cs [%decline : !llvm.ptr]
  llvm.catchret from %d to ^done(%c0 : i32)
^finally:
  %f = llvm.cleanuppad within %none
  llvm.call @note(%c2) ["funclet"(%f : token)] : (i32) -> ()
  llvm.cleanupret %f unwind ^outer
^outer:
  %outer_cs = llvm.catchswitch within %none [^accepted] unwind to caller
^accepted:
  %accept = llvm.mlir.addressof @accept : !llvm.ptr
  %a = llvm.catchpad within %outer_cs [%accept : !llvm.ptr]
  llvm.catchret from %a to ^done(%c3 : i32)
^done(%result: i32):
  llvm.call @note(%result) : (i32) -> ()
  llvm.return %c0 : i32
}
}
