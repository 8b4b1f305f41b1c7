// A throw out of a cleanup that runs for an exception ends the program, and so do a throw out of a
// `drop` and a second taking of one payload.
// RUN: sed 's/CASE/cleanup/' %s > %t.mlir
// RUN: mlir-c-compile %t.mlir -o %t.o && clang++ %t.o -o %t && not --crash %t
// RUN: mlir-c-compile %t.mlir --target=wasm32 -o %t.o && not %run_wasm %t.o 2>&1 | grep -x abort
// RUN: mlir-c-compile %t.mlir --target=x86_64-pc-windows-msvc -o %t.o && not %run_windows %t.o
// RUN: sed 's/CASE/drop/' %s | mlir-c-compile -o %t.o && clang++ %t.o -o %t && not --crash %t
// RUN: sed 's/CASE/twice/' %s | mlir-c-compile -o %t.o && clang++ %t.o -o %t && not --crash %t
// RUN: sed 's/CASE/plain/' %s | mlir-c-compile -o %t.o && clang++ %t.o -o %t && %t
eh.tag @Stop
eh.tag @Stubborn drop @plain

func.func @plain() {
  eh.throw @Stop
  return
}

func.func @cleanup() {
  eh.scope { eh.throw @Stop } cleanup { eh.throw @Stop }
  return
}

func.func @drop() {
  eh.try { eh.throw @Stubborn } catch_all {}
  return
}

func.func @twice() {
  eh.try { eh.throw @Stop } catch_all {
    eh.try { eh.rethrow } catch @Stop {}
    eh.try { eh.rethrow } catch @Stop {}
  }
  return
}

func.func @main() -> i32 {
  eh.try { func.call @CASE() : () -> () } catch_all {}
  %zero = arith.constant 0 : i32
  return %zero : i32
}
