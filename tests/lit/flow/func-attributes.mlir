// The passes heed the attributes that `func` hands on to LLVM.
// RUN: mlir-c-opt %s --inline --sccp | tee %t.mlir | FileCheck %s
// RUN: mlir-c-translate --to-llvmir %t.mlir -o %t.ll

func.func private @setjmp(!llvm.ptr) -> i32 attributes {passthrough = ["returns_twice"]}

func.func @seven() -> i32 {
  %seven = arith.constant 7 : i32
  return %seven : i32
}

// CHECK-LABEL: func @jumps(
// CHECK-NEXT: %[[R:.*]] = call @seven
// CHECK-NEXT: return %[[R]]
func.func @jumps() -> i32 {
  %r = call @seven() {TailCallKind = #llvm.tailcallkind<musttail>} : () -> i32
  return %r : i32
}

func.func @twice(%buffer: !llvm.ptr) {
  %0 = call @setjmp(%buffer) : (!llvm.ptr) -> i32
  return
}

// Its assembly returns, though the IR shows no return.
func.func private @naked() -> i1 attributes {passthrough = ["naked"]} {
  llvm.inline_asm has_side_effects "ret", "" : () -> ()
  llvm.unreachable
}

// CHECK-LABEL: func @caller(
// CHECK: call @jumps
// CHECK: call @twice
// CHECK: return %{{[0-9]+}} : i1
func.func @caller(%buffer: !llvm.ptr, %c: i1) -> i1 {
  %true = arith.constant true
  %0 = call @jumps() : () -> i32
  call @twice(%buffer) : (!llvm.ptr) -> ()
  %r = scf.if %c -> i1 {
    %x = func.call @naked() : () -> i1
    scf.yield %x : i1
  } else {
    scf.yield %true : i1
  }
  return %r : i1
}
